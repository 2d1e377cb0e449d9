<script lang="ts">
  import flame from 'art:icon/flame';
  import { plural } from '../../../lib/format';
  import { settings } from '../../../lib/settings';
  import Icon from '../../../ui/Icon.svelte';
  import NameField from '../../../ui/NameField.svelte';
  import type { Results } from '../api';

  interface Props {
    results: Results | undefined;
    /** Why the table may be out of date. */
    status: string;
    solved: boolean;
    /** The name that results are sent under. */
    name: string;
  }
  let { results, status, solved, name = $bindable() }: Props = $props();

  function sign(event: SubmitEvent): void {
    event.preventDefault();
    name = settings.name.value;
  }
</script>

<section class="panel stack tight">
  <div class="row spread">
    <h2>Leaderboard</h2>
    {#if results?.streak}<span class="badge good">
        <Icon art={flame} />Streak: {plural(results.streak, 'day')}
      </span>{/if}
  </div>
  {#if status}<p class="notice warning small" role="status">{status}</p>{/if}
  {#if results?.solvers === 0}
    <p class="muted small">Nobody has solved this one yet.</p>
  {:else if results}
    <table class="table">
      <thead><tr><th class="slim">Rank</th><th>Name</th><th class="numeric">Turns</th></tr></thead>
      <tbody>
        {#each results.rows as row, index (index)}
          <tr class={{ highlight: row.you }}>
            <td>{row.rank}</td>
            <td class="name">
              <bdi>{row.name ?? 'Anonymous'}</bdi>
              {#if row.you}<span class="badge">you</span>{/if}
              {#if row.helped}<span class="badge warning">with help</span>{/if}
            </td>
            <td class="numeric">{row.turns}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if results.solvers > results.rows.length}<p class="muted small">{results.solvers} have solved it.</p>{/if}
  {/if}
  {#if solved}
    <form class="row nowrap" onsubmit={sign}>
      <div class="grow"><NameField /></div>
      <button class="button" disabled={name === settings.name.value}>Save</button>
    </form>
  {/if}
</section>

<style>
  h2 {
    font-size: 1.1rem;
  }
  .name {
    width: 100%;
    overflow-wrap: anywhere;
  }
  form {
    align-items: end;
  }
</style>
