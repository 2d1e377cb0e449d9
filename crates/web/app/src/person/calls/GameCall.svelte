<!-- @component The call to a game that has begun, with which a wait ends. The game may be over by the time it is heard of. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, call, type Schema } from '../../api/client';
  import { untilAnswered } from '../../api/retry';
  import { router } from '../../routing/router.svelte';
  import { stopWaiting } from '../waits.svelte';
  import Call from './Call.svelte';
  import type { ListenerProps } from './listener.svelte';

  let { wait, route, game, text }: ListenerProps & { game: string; text: string } = $props();

  let running = $state.raw<Schema<'GameSummary'>>();
  /** A game by days can wait, so it takes nobody away from anything but its own invitation. */
  const canWait = $derived(running?.time?.white.per_move && !router.path.includes(wait.id));

  onMount(() => {
    const ended = new AbortController();
    const params = { query: { ids: game } };
    const own = wait;
    untilAnswered((signal) => call(api.GET('/api/games', { params, signal })), { signal: ended.signal }).then(
      ({ games }) => (running = games.find(({ status }) => status !== 'over')) ?? stopWaiting(own),
      () => {},
    );
    return () => ended.abort();
  });
</script>

{#if running}<Call {wait} {route} to="/game/{game}" {text} asks={canWait} onanswer={() => stopWaiting(wait)} />{/if}
