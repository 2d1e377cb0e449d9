<!-- @component One game in a list, as a link to its page. -->
<script lang="ts">
  import { theSide } from '../board/sides';
  import { SIDES, type Side } from '../board/types';
  import { clockFace, moment } from '../lib/format';
  import { t, type PlainCode } from '../words';
  import Gain from './Gain.svelte';
  import type { GameSummary } from './summaries';
  import { timeName } from './time';
  import { playerName, ratingText, score } from './words';

  interface Props {
    game: GameSummary;
    /** The colour of the player whose list it is, and whether that is the reader. */
    side?: Side | null;
    mine?: boolean;
    /** What the game added to their rating. */
    gain?: number | null;
  }
  let { game, side = null, mine = false, gain = null }: Props = $props();

  const { title, notation, time, plies, created, players, outcome } = $derived(game);
  const facts = $derived([
    game.rated && t('summary-rated'),
    title,
    timeName(time, notation),
    t('summary-moves', { count: notation === 'shogi' ? plies : Math.ceil(plies / 2) }),
    typeof game.left_ms === 'number' ? t('summary-time-left', { time: clockFace(game.left_ms) }) : moment(created),
  ]);
  const ownResult = $derived.by(() => {
    if (!side) return null;
    if (!outcome?.winner) return t('summary-drawn');
    return outcome.winner === side ? t('summary-won') : t('summary-lost');
  });
  const isTheirs = $derived(mine && side !== null && game.turn !== side);
  const standing = $derived.by(() => {
    if (game.status !== 'playing') return t(`summary-status-${game.status}`);
    if (!mine || !side) return t('summary-to-move', { side: theSide(game.turn, notation) });
    return isTheirs ? t('summary-their-move') : t('summary-your-move');
  });
</script>

<a class="panel" href="/game/{game.id}">
  <span class="players">
    {#each SIDES as seat (seat)}
      {const { rating } = $derived(players[seat])}
      {#if seat === 'black'}<strong>–</strong>{/if}
      <strong class="truncate">{playerName(players, seat, notation)}</strong>
      {#if rating}<span class="muted small">{ratingText(rating)}</span>{/if}
    {/each}
  </span>
  <span class="facts muted small">{facts.filter(Boolean).join(' · ')}</span>
  {#if outcome}
    {const reason = $derived(t(`summary-reason-${outcome.reason}` as PlainCode))}
    <span class="result">
      {#if game.result !== '*'}<strong>
          {#if gain !== null}<Gain {gain} />{/if}
          {ownResult ?? score(game.result)}
        </strong>{/if}
      <span class="muted small">
        {ownResult && game.result !== '*'
          ? t('summary-score-and-reason', { score: score(game.result), reason })
          : reason}
      </span>
    </span>
  {:else}
    <span class={['result badge', { good: !isTheirs }]}>{standing}</span>
  {/if}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-3);
    padding-block: var(--space-3);
  }
  /* A long name gives way before a short one. */
  .players {
    display: grid;
    grid-auto-columns: minmax(auto, max-content);
    grid-auto-flow: column;
    align-items: baseline;
    gap: 0.3em;
    white-space: nowrap;
  }
  .result strong {
    display: block;
  }
  .result {
    grid-area: 1 / 2 / 3;
    text-align: right;
  }
  @media (max-width: 30rem) {
    a {
      display: flex;
      flex-wrap: wrap;
    }
    .players {
      width: 100%;
    }
    .facts {
      flex: 1 1 8rem;
    }
    .result {
      margin-left: auto;
    }
  }
</style>
