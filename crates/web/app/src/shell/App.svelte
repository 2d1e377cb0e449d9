<script lang="ts">
  import { account } from '../api/account.svelte';
  import { ApiError } from '../api/problem';
  import { openAudio } from '../lib/audio';
  import { settings } from '../lib/settings';
  import { syncBelongings } from '../person/belongings.svelte';
  import { outbox } from '../person/outbox.svelte';
  import Unsaved from '../person/Unsaved.svelte';
  import { waits } from '../person/waits.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import MessageList from '../ui/MessageList.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { t } from '../words';
  import { routes } from './features';
  import Header from './Header.svelte';
  import { matchRoute } from '../routing/match';
  import { followLink, router } from '../routing/router.svelte';
  import { dropSecondTap } from './taps';

  const match = $derived(matchRoute(routes, router.path));
  const reload = (): void => location.reload();

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme.value;
    document.documentElement.dataset.board = settings.boardColours.value;
  });
  $effect(() => outbox.flush());
  const member = $derived(account.member?.name);
  $effect(() => {
    void member;
    void syncBelongings();
  });
</script>

<svelte:window
  onclickcapture={dropSecondTap}
  onclick={followLink}
  ontouchend={openAudio}
  onpopstate={() => router.sync()}
/>

{#if !match?.route.bare}<Header />{/if}

{#if member}
  {#await import('../person/calls/Challenges.svelte') then { default: Challenges }}
    {#key member}<Challenges isQuiet={match?.route.bare === true} />{/key}
  {/await}
{/if}
{#if waits().length > 0}
  {#await import('../person/calls/Calls.svelte') then { default: Calls }}
    <Calls route={match?.route} />
  {/await}
{/if}

<main>
  {#key match}
    {#if match}
      {const { route, params } = $derived(match)}
      {#await route.page()}
        <Spinner />
      {:then { default: Page }}
        <svelte:boundary onerror={(error) => reportError(error)}>
          <Page {...params} />
          {#snippet failed(error)}<ErrorState {error} retry={reload} />{/snippet}
        </svelte:boundary>
      {:catch}
        <ErrorState error={new ApiError(0, t('shell-page-not-fetched'))} retry={reload} />
      {/await}
    {:else}
      <ErrorState error={new ApiError(404, t('shell-no-such-page'))} />
    {/if}
  {/key}
</main>

<Unsaved />
<MessageList />
