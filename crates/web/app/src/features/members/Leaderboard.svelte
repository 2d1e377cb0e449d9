<script lang="ts">
  import medal from 'art:icon/medal';
  import { account } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import { challengeLink } from '../../game/kinds';
  import { ratingText } from '../../game/words';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';

  let { game }: { game: string } = $props();
</script>

{#snippet table(leaders: Schema<'Leader'>[], provisional: boolean)}
  <table class="table" aria-label={provisional ? 'Provisional ratings' : 'Ranking'}>
    <thead>
      <tr>
        {#if !provisional}<th class="place">Place</th>{/if}
        <th>Name</th><th class="numeric">Rating</th><th class="numeric">Games</th>
      </tr>
    </thead>
    <tbody>
      {#each leaders as { name, rating, games } (name)}
        <tr class={{ highlight: name === account.member?.name }}>
          {#if !provisional}<td>{leaders.findIndex((other) => other.rating === rating) + 1}</td>{/if}
          <th scope="row"><a class="truncate" href="/members/{name}?game={game}">{name}</a></th>
          <td class="numeric"><strong>{ratingText({ points: rating, provisional })}</strong></td>
          <td class="numeric">{games}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<Load from={() => call(api.GET('/api/leaderboards/{game}', { params: { path: { game } } }))}>
  {#snippet children({ ranked, provisional })}
    {#if ranked.length > 0}<div class="panel">{@render table(ranked, false)}</div>{/if}
    {#if provisional.length > 0}
      <section class="panel stack tight">
        <h2>Not ranked yet</h2>
        <p class="muted small">A rating loses its question mark, and gets a place, after about a dozen games.</p>
        {@render table(provisional, true)}
      </section>
    {:else if ranked.length === 0}
      <Empty art={medal} title="The first place is free" text="Nobody has played a rated game of this kind yet.">
        <a class="button primary" href={challengeLink(game)}>Post a challenge</a>
      </Empty>
    {/if}
  {/snippet}
</Load>

<style>
  table {
    table-layout: fixed;
  }
  .place {
    width: 3.25rem;
  }
  .numeric {
    width: 4.25rem;
  }
  a.truncate {
    display: block;
  }
</style>
