<!-- @component For somebody with many games at once, by correspondence or as a simul's host: the way to the next that waits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { opposite } from '../board/types';
  import { stored } from '../lib/storage.svelte';
  import { router } from '../routing/router.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';
  import type { GameSession } from './session.svelte';
  import { byUrgency, fetchHeldGames, fetchMyGames, isMyTurn, type MyGame } from './summaries';
  import { playerName } from './words';

  interface Props {
    session: GameSession;
    /** A host's running games, in the order of the boards. */
    simul?: string[];
  }
  let { session, simul }: Props = $props();

  const ASK_EVERY_MS = { simul: 1000, days: 10_000 };
  /** Time to see one's move land, or the game's end. */
  const LINGER_MS = { move: 500, end: 2500 };

  const goesOn = stored('auto-next', true);
  const { id, status, turn } = $derived(session.view);
  const isDue = $derived(status === 'playing' && turn === session.side);

  let boards = $state.raw<MyGame[]>([]);
  async function fetchBoards(): Promise<MyGame[]> {
    if (simul) return fetchHeldGames(simul);
    return (await fetchMyGames()).playing.filter(({ game }) => game.time?.white.per_move).sort(byUrgency);
  }
  $effect(() => {
    void isDue;
    // Without an answer the last list stands, and the page says already that the hall is away.
    const ask = (): void =>
      void fetchBoards().then(
        (found) => (boards = found),
        () => {},
      );
    const asking = setInterval(ask, untrack(() => simul) ? ASK_EVERY_MS.simul : ASK_EVERY_MS.days);
    untrack(ask);
    return () => clearInterval(asking);
  });

  /** A host walks on down the row, and comes round to its start. */
  const waiting = $derived.by(() => {
    const from = simul ? boards.findIndex(({ game }) => game.id === id) + 1 : 0;
    return [...boards.slice(from), ...boards.slice(0, from)].filter((other) => other.game.id !== id && isMyTurn(other));
  });
  const next = $derived(waiting[0]?.game.id);

  /** Whoever has only come to look at a game is left there. */
  let hasBusiness = $state(untrack(() => simul !== undefined && router.query('look') === null));
  $effect(() => void (isDue && (hasBusiness = true)));
  const mayLeave = $derived(
    hasBusiness && !isDue && (status === 'playing' || (simul !== undefined && status === 'over')),
  );
  $effect(() => {
    if (!next || !mayLeave || !goesOn.value) return;
    const leaving = setTimeout(
      () => router.go(`/game/${next}`, { replace: simul !== undefined }),
      status === 'over' ? LINGER_MS.end : LINGER_MS.move,
    );
    return () => clearTimeout(leaving);
  });
</script>

{#if boards.some(({ game }) => game.id !== id)}
  <nav class="stack tight small" aria-label={t('table-other-boards')}>
    {#if simul}
      <div class="boards row">
        {#each boards as board (board.game.id)}
          {const { game, side } = $derived(board)}
          {const name = $derived(playerName(game.players, opposite(side ?? 'white'), game.notation))}
          {const waits = $derived(game.id === id ? isDue : isMyTurn(board))}
          <a
            class={['button small', { primary: waits }]}
            href="/game/{game.id}?look=1"
            aria-current={game.id === id ? 'page' : undefined}
            aria-label={waits ? t('table-board-waits', { name }) : name}
          >
            <span class="truncate">{name}</span>
          </a>
        {/each}
      </div>
    {:else if next}
      <a class={['button small', { primary: !isDue }]} href="/game/{next}">
        {t('table-next-game', { count: waiting.length })}
      </a>
    {:else}
      <p class="muted">{t('table-no-game-waits')}</p>
    {/if}
    <Toggle label={t('table-auto-next')} bind:checked={goesOn.value} />
  </nav>
{/if}

<style>
  nav {
    margin-top: var(--space-2);
  }
  .boards {
    gap: var(--space-1);
    max-height: 7.5rem;
    padding: 3px;
    overflow-y: auto;
  }
  .boards a {
    max-width: 8rem;
  }
  [aria-current] {
    box-shadow: 0 0 0 2px var(--text);
  }
</style>
