<!-- @component One game in a list, as a link to its page. -->
<script lang="ts">
  import { capitalise, moment, plural } from '../lib/format';
  import type { GameSummary } from './summaries';
  import { timeName } from './time';
  import { playerName, score } from './words';

  let { game }: { game: GameSummary } = $props();
</script>

<a class="panel row nowrap" href="/game/{game.id}">
  <span class="grow">
    <strong class="truncate">{playerName(game.players, 'white')} – {playerName(game.players, 'black')}</strong>
    <span class="muted small">
      {[game.title, timeName(game.time), plural(Math.ceil(game.plies / 2), 'move'), moment(game.created)].join(' · ')}
    </span>
  </span>
  {#if game.outcome}
    <span class="result">
      {#if game.result !== '*'}<strong>{score(game.result)}</strong>{/if}
      <span class="muted small">{game.outcome.reason.replaceAll('-', ' ')}</span>
    </span>
  {:else}
    <span class="badge good">{capitalise(game.status === 'playing' ? `${game.turn} to move` : game.status)}</span>
  {/if}
</a>

<style>
  a {
    gap: var(--space-3);
    padding-block: var(--space-3);
  }
  strong {
    display: block;
  }
  .result {
    text-align: right;
  }
</style>
