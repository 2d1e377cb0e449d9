<!-- @component A study: one of its chapters on the board, for an editor, a reader or somebody who follows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError } from '../../api/problem';
  import { router } from '../../routing/router.svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ErrorState from '../../ui/ErrorState.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';
  import ChapterBoard from './ChapterBoard.svelte';
  import Chapters from './Chapters.svelte';
  import NewChapter from './NewChapter.svelte';
  import { Presentation } from './presentation.svelte';
  import { openChapter, SharedStudy } from './shared.svelte';
  import Sharing from './Sharing.svelte';

  let { id }: { id: string } = $props();

  const shared = new SharedStudy(untrack(() => id));
  const presentation = new Presentation(shared);
  const view = $derived(shared.view);
  const chapterId = $derived(
    (view?.chapters.find(({ id }) => id === router.query('chapter')) ?? view?.chapters[0])?.id,
  );
  const ledTo = $derived(presentation.followed?.chapter);
  $effect(() => void (ledTo && untrack(() => open(ledTo))));
  let dialog = $state<'chapters' | 'sharing'>();

  function open(chapter: string): void {
    dialog = undefined;
    router.go(`/studies/${id}?chapter=${encodeURIComponent(chapter)}`, { replace: true });
  }
</script>

{#if shared.isGone}
  <ErrorState error={new ApiError(404, t('studies-gone'))} />
{:else if !view}
  <Spinner />
{:else}
  <ConnectionNotice state={shared.live.state} />
  {#if chapterId}
    <Load from={() => openChapter(shared, chapterId)}>
      {#snippet children({ study, chapter })}
        {#key study}<ChapterBoard {view} {study} {chapter} {presentation} ondialog={(name) => (dialog = name)} />{/key}
      {/snippet}
    </Load>
  {:else}
    <Page
      title={view.title}
      lead={t('studies-no-chapters')}
      width="narrow"
      parent={{ href: '/studies', label: t('menu-studies') }}
    >
      {#snippet actions()}<button class="button" onclick={() => (dialog = 'sharing')}>
          {t('studies-share')}
        </button>{/snippet}
      {#if view.may_edit}<div class="panel"><NewChapter {id} onadded={open} /></div>{/if}
    </Page>
  {/if}
  {#if dialog === 'chapters'}
    <Dialog title={view.title} onclose={() => (dialog = undefined)}>
      <Chapters {id} {view} current={chapterId} onopen={open} />
    </Dialog>
  {:else if dialog === 'sharing'}
    <Dialog title={t('studies-share')} onclose={() => (dialog = undefined)}><Sharing {id} {view} /></Dialog>
  {/if}
{/if}
