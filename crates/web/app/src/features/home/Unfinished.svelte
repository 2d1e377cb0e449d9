<!-- @component The way back into the games that this device is in the middle of. -->
<script lang="ts">
  import { fetchMyGames } from '../../game/summaries';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';

  // The home page is of use without this list, so a failure shows nothing.
  const games = fetchMyGames(0, 10).then(
    ({ playing }) => playing.slice(0, 2),
    () => [],
  );
</script>

{#await games then playing}
  {#if playing.length > 0}
    <section class="stack" aria-labelledby="unfinished">
      <h2 id="unfinished">{t('home-unfinished')}</h2>
      <div class="grid" style:--column="24rem">
        <Load from={() => import('../../game/GameRow.svelte')}>
          {#snippet children({ default: GameRow })}
            {#each playing as { game, side } (game.id)}<GameRow {game} {side} mine />{/each}
          {/snippet}
        </Load>
      </div>
    </section>
  {/if}
{/await}
