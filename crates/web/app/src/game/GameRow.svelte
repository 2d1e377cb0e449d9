<!-- @component One game in a list, as a link to its page. -->
<script lang="ts">
  import { SIDES, type Side } from '../board/types';
  import { capitalise, moment, plural } from '../lib/format';
  import Gain from './Gain.svelte';
  import type { GameSummary } from './summaries';
  import { timeName } from './time';
  import { playerName, ratingText, score } from './words';

  /** `side` is that of the member whose list it is, and `gain` is what the game added to their rating. */
  let { game, side = null, gain = null }: { game: GameSummary; side?: Side | null; gain?: number | null } = $props();

  const { title, time, plies, created, players, outcome } = $derived(game);
  const facts = $derived([
    game.rated && 'Rated',
    title,
    timeName(time),
    plural(Math.ceil(plies / 2), 'move'),
    moment(created),
  ]);
  const result = $derived(side && outcome?.winner ? (outcome.winner === side ? 'Won' : 'Lost') : score(game.result));
</script>

<a class="panel" href="/game/{game.id}">
  <span class="players">
    {#each SIDES as seat (seat)}
      {const { rating } = $derived(players[seat])}
      {#if seat === 'black'}<strong>–</strong>{/if}
      <strong class="truncate">{playerName(players, seat)}</strong>
      {#if rating}<span class="muted small">{ratingText(rating)}</span>{/if}
    {/each}
  </span>
  <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
  {#if outcome}
    <span class="result">
      {#if game.result !== '*'}<strong>
          {#if gain !== null}<Gain {gain} />{/if}
          {result}
        </strong>{/if}
      <span class="muted small">{outcome.reason.replaceAll('-', ' ')}</span>
    </span>
  {:else}
    <span class="result badge good">
      {capitalise(game.status === 'playing' ? `${game.turn} to move` : game.status)}
    </span>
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
    .players {
      grid-column: 1 / 3;
    }
    .result {
      grid-area: 2 / 2;
    }
  }
</style>
