<!-- @component Holds a game's session open while it is shown, and follows the game into its rematch. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { isOwned, keepSeats } from '../../game/seats';
  import { GameSession } from '../../game/session.svelte';
  import type { GameView } from '../../game/types';
  import { router } from '../../shell/router.svelte';

  let { view, tokens, children }: { view: GameView; tokens: string[]; children: Snippet<[GameSession]> } = $props();

  const session = untrack(() => new GameSession(view, tokens));
  onDestroy(() => session.close());

  const rematch = $derived(session.view.rematch);
  $effect(() => {
    if (!rematch || tokens.length === 0) return;
    untrack(() => {
      keepSeats(rematch, tokens, isOwned(view.id));
      // Whoever opens an old game wants to see that one.
      if (!view.rematch) router.go(`/game/${rematch}`);
    });
  });
</script>

{@render children(session)}
