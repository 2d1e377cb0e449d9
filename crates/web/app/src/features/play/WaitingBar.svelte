<!-- @component Keeps this device's challenge in the lobby while its player looks around, and calls them to the game. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { ApiError } from '../../api/problem';
  import { playSound } from '../../board/sound';
  import { ownChallenge } from '../../game/seats';
  import { router } from '../../shell/router.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import { fetchInvitation, Meeting } from './invitation.svelte';

  let { id }: { id: string } = $props();

  let meeting = $state.raw<Meeting>();
  let isShown = true;
  const dismiss = (): void => void (ownChallenge.value === id && (ownChallenge.value = null));

  untrack(() => fetchInvitation(id)).then(
    (first) => (first.status === 'open' ? isShown && (meeting = new Meeting(first)) : dismiss()),
    (error) => error instanceof ApiError && !error.passing && dismiss(),
  );
  onDestroy(() => {
    isShown = false;
    meeting?.close();
  });

  const status = $derived(meeting?.invitation.status ?? 'open');
  const isTaken = $derived(status === 'started' || status === 'choosing');

  $effect(() => {
    if (status === 'open') return;
    untrack(() => {
      if (!isTaken) return dismiss();
      playSound('notice');
      // Nobody is pulled away from another game.
      if (!router.path.startsWith('/game/')) router.go(`/join/${id}`);
    });
  });
</script>

{#if meeting}
  <div class="bar row nowrap small no-print" role="status">
    {#if isTaken}
      <strong>Your challenge was accepted.</strong>
      <a class="button primary small" href="/join/{id}">Go to the game</a>
    {:else}
      <span><a href="/join/{id}">Your challenge</a> is waiting in the lobby.</span>
      <button class="button small" onclick={() => meeting?.command({ type: 'cancel' }).catch(toastError)}>
        Withdraw
      </button>
    {/if}
  </div>
{/if}

<style>
  .bar {
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
    background: var(--accent-soft);
  }
</style>
