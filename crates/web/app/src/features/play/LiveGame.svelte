<!-- @component Holds a game's session open while it is shown, and follows the game into its rematch. -->
<script lang="ts">
  import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
  import { GameSession } from '../../game/session.svelte';
  import type { GameView } from '../../game/types';
  import { keepRematch, seatsIn } from '../../person/seats';
  import { arrive, onlooking, waitFor } from '../../person/waits.svelte';
  import { router } from '../../routing/router.svelte';

  interface Props {
    view: GameView;
    tokens: string[];
    /** The tokens no longer open the seats. */
    onrevoked: () => void;
    children: Snippet<[GameSession]>;
  }
  let { view, tokens, onrevoked, children }: Props = $props();

  const first = untrack(() => view);
  const session = untrack(() => new GameSession(view, tokens));
  onMount(() => arrive(first.id, 'invitation', 'challenge'));
  onDestroy(() => session.close());

  const { status, rematch, info } = $derived(session.view);
  const isSeated = $derived(session.side !== null);
  const hasOpponent = $derived(isSeated && !session.bothSeats && info.mode !== 'bot' && info.mode !== 'event');

  $effect(() => {
    // Signing out in another tab takes the seats from this one at once.
    if (session.isRevoked || (first.you && !seatsIn(first.id))) untrack(onrevoked);
  });

  $effect(() => {
    if (status !== 'over' && isSeated && !info.time?.white.per_move) return;
    onlooking.game = first.id;
    return () => void (onlooking.game = '');
  });

  $effect(() => {
    if (status === 'over' && hasOpponent && !rematch) waitFor({ kind: 'rematch', id: first.id });
  });

  $effect(() => {
    if (!rematch || !isSeated) return;
    untrack(() => {
      keepRematch(first.id, rematch);
      // Whoever opens an old game wants to see that one.
      if (first.rematch) return;
      arrive(first.id, 'rematch');
      router.go(`/game/${rematch}`);
    });
  });
</script>

{@render children(session)}
