<script lang="ts">
  import down from 'art:icon/chevron-down';
  import cast from 'art:icon/presentation';
  import share from 'art:icon/share-2';
  import { getAbortSignal, onDestroy, untrack } from 'svelte';
  import type { Schema } from '../../api/client';
  import type { Side } from '../../board/types';
  import { stored } from '../../lib/storage.svelte';
  import Analysis from '../../study/Analysis.svelte';
  import { wordsOf } from '../../study/comment';
  import type { Study } from '../../study/study.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import type { Presentation } from './presentation.svelte';
  import type { SharedChapter } from './shared.svelte';

  interface Props {
    view: Schema<'Study'>;
    study: Study;
    chapter: SharedChapter;
    presentation: Presentation;
    ondialog: (name: 'chapters' | 'sharing') => void;
  }
  let { view, study, chapter, presentation, ondialog }: Props = $props();

  // Off at first: it would answer the coach's questions, and a class's phones would all ask at once.
  const engineOn = stored('studies.engine', false);
  let orientation = $state<Side>('white');
  const title = $derived(view.chapters.find(({ id }) => id === chapter.id)?.title ?? '');
  const words = $derived(wordsOf(study.comment));

  $effect(() => chapter.follow(getAbortSignal()));
  const flush = untrack(() => chapter.flush.bind(chapter));
  onDestroy(flush);

  const place = $derived(JSON.stringify({ chapter: chapter.id, moves: study.path().moves, orientation }));
  $effect(() => void (presentation.isLeading && presentation.lead(JSON.parse(place))));

  const followed = $derived(JSON.stringify(presentation.followed ?? null));
  $effect(() => {
    const showing: Schema<'Showing'> | null = JSON.parse(followed);
    if (showing?.chapter !== chapter.id) return;
    study.show(showing.moves.map((move) => ({ move })));
    orientation = showing.orientation;
    untrack(() => presentation.resume());
  });
</script>

<svelte:window onpagehide={flush} />

<Analysis {study} title="{view.title}: {title}" bind:orientation {engineOn} annotates={view.may_edit}>
  {#snippet links()}
    <button
      class="chapter button small"
      aria-label={t('studies-chapter-named', { title })}
      onclick={() => ondialog('chapters')}
    >
      <span class="truncate">{title}</span><Icon art={down} />
    </button>
  {/snippet}
  {#snippet notices()}
    {#if words}<p class="note notice small" role="status">{words}</p>{/if}
    {#if presentation.offered}
      <Toggle label={t('studies-follow')} bind:checked={() => presentation.follows, (on) => presentation.follow(on)} />
    {:else if presentation.isLeading}
      <p class="notice good small">{t('studies-presenting')}</p>
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if view.may_edit}
      <button
        class="button small"
        aria-pressed={presentation.isLeading}
        onclick={() => (presentation.isLeading ? presentation.stop() : presentation.start())}
      >
        <Icon art={cast} />{t('studies-present')}
      </button>
    {/if}
    <IconButton art={share} label={t('studies-share')} onclick={() => ondialog('sharing')} />
  {/snippet}
</Analysis>

<style>
  .chapter {
    max-width: 60%;
  }
  .note {
    max-height: 7rem;
    margin-bottom: var(--space-1);
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
