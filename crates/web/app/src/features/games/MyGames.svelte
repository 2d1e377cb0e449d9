<script lang="ts">
  import box from 'art:icon/archive';
  import GameRow from '../../game/GameRow.svelte';
  import { myGameIds } from '../../game/seats';
  import { fetchMyGames, PAGE_SIZE, type GameSummary } from '../../game/summaries';
  import { moment } from '../../lib/format';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';

  let skip = $state(0);
</script>

{#snippet list(title: string, games: GameSummary[])}
  {#if games.length > 0}
    <section class="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {#each games as game (game.id)}<GameRow {game} />{/each}
    </section>
  {/if}
{/snippet}

<Page title="My games" lead="The games that you have played in this browser." width="narrow">
  {#snippet actions()}<a class="button" href="/pgn">Open a PGN</a>{/snippet}

  <Load from={() => fetchMyGames(skip)}>
    {#snippet children({ waiting, playing, finished })}
      {#if waiting.length > 0}
        <section class="stack tight" aria-label="Invitations">
          <h2>Invitations</h2>
          {#each waiting as { id, title, created } (id)}
            <a class="panel row spread" href="/join/{id}">
              <strong class="grow truncate">{title}</strong><span class="muted small">{moment(created)}</span>
              <span class="badge warning">Waiting</span>
            </a>
          {/each}
        </section>
      {/if}
      {@render list('In progress', playing)}
      {@render list('Finished', finished)}
      {#if waiting.length + playing.length + finished.length === 0}
        <Empty art={box} title="No games yet" text="Every game that you play is kept, and is listed here.">
          <a class="button primary" href="/play">Play a game</a>
        </Empty>
      {/if}
      <div class="row spread">
        {#if skip > 0}<button class="button" onclick={() => (skip -= PAGE_SIZE)}>Newer</button>{/if}
        {#if myGameIds().length > skip + PAGE_SIZE}
          <button class="button" onclick={() => (skip += PAGE_SIZE)}>Older</button>
        {/if}
      </div>
    {/snippet}
  </Load>
</Page>
