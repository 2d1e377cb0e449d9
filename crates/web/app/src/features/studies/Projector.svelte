<!-- @component A study on the wall: the presenter's position and note, and the code by which phones follow. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shareLink } from '../../api/hall';
  import { ApiError } from '../../api/problem';
  import { stayAwake } from '../../lib/awake';
  import LanguageChoice from '../../shell/LanguageChoice.svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import ErrorState from '../../ui/ErrorState.svelte';
  import Load from '../../ui/Load.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';
  import ProjectedChapter from './ProjectedChapter.svelte';
  import { openChapter, SharedStudy } from './shared.svelte';

  let { id }: { id: string } = $props();

  const shared = new SharedStudy(untrack(() => id));
  const view = $derived(shared.view);
  const head = $derived(view?.chapters.find(({ id }) => id === view.showing?.chapter) ?? view?.chapters[0]);
  const chapterId = $derived(head?.id);
  $effect(() => stayAwake());
</script>

<svelte:head><title>{view?.title} · chesshall</title></svelte:head>

{#if shared.isGone}
  <ErrorState error={new ApiError(404, t('studies-gone'))} />
{:else if view && chapterId}
  <ConnectionNotice state={shared.live.state} />
  <Load from={() => openChapter(shared, chapterId)}>
    {#snippet children({ study, chapter })}
      <ProjectedChapter {study} {chapter} title={head?.title ?? ''} showing={view.showing}>
        {#if !view.showing}<p class="muted">{t('studies-nobody-presents')}</p>{/if}
        {#await shareLink(`/studies/${id}`) then { url }}
          <div class="row nowrap">
            <div><QrCode text={url} size="9rem" /></div>
            <p class="muted grow">{t('studies-scan')}</p>
            <LanguageChoice />
          </div>
        {/await}
      </ProjectedChapter>
    {/snippet}
  </Load>
{:else}
  <Spinner />
{/if}
