<!-- @component The way back into the games that this device is in the middle of. Those that wait for a move come first. -->
<script lang="ts">
  import { byUrgency, fetchMyGames } from '../../game/summaries';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';

  const MOST_SHOWN = 4;

  // The home page is of use without this list, so a failure shows nothing.
  const games = fetchMyGames(0, 10).then(
    ({ playing }) => playing.sort(byUrgency),
    () => [],
  );
</script>

{#await games then playing}
  {#if playing.length > 0}
    <section class="stack" aria-labelledby="unfinished">
      <div class="row spread">
        <h2 id="unfinished">{t('home-unfinished')}</h2>
        {#if playing.length > MOST_SHOWN}<a href="/games">{t('home-all-games')}</a>{/if}
      </div>
      <div class="grid" style:--column="24rem">
        <Load from={() => import('../../game/GameRow.svelte')}>
          {#snippet children({ default: GameRow })}
            {#each playing.slice(0, MOST_SHOWN) as { game, side } (game.id)}<GameRow {game} {side} mine />{/each}
          {/snippet}
        </Load>
      </div>
    </section>
  {/if}
{/await}
