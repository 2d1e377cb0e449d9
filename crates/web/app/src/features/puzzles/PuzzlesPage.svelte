<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { Latest } from '../../api/latest.svelte';
  import PuzzleFields from '../../study/exercise/PuzzleFields.svelte';
  import { fetchOverview, fetchPuzzle } from '../../study/exercise/puzzles';
  import Thumbnail from '../../study/exercise/Thumbnail.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import Import from './Import.svelte';
  import { openNext, wish } from './wish';

  let imports = $state(0);
  const overview = new Latest(
    () => ({ game: wish.value.game, imports }),
    ({ game }) => fetchOverview(game),
  );
  const task = new Task();
  const change = (part: Partial<typeof wish.value>): void => void (wish.value = { ...wish.value, ...part });
</script>

{#snippet picture(id: string)}
  <Load from={() => fetchPuzzle(id)}>
    {#snippet children({ board, fen, last })}<Thumbnail {board} {fen} {last} />{/snippet}
  </Load>
{/snippet}

<Page title={t('menu-puzzles')} lead={t('puzzles-lead')}>
  <Fault text={overview.error} />
  {#if overview.value}
    {const { daily, rating, solved, failed, counts, of_the_club } = $derived(overview.value)}
    <div class="split">
      <section class="panel stack">
        <div class="row spread">
          <h2>{t('puzzles-your-rating', { rating })}</h2>
          <span class="muted">{t('puzzles-solved', { count: solved })}</span>
        </div>
        <div class="grid" style:--column="9rem">
          <PuzzleFields
            {counts}
            bind:game={() => wish.value.game, (game) => change({ game, ofTheClub: false })}
            bind:theme={() => wish.value.theme, (theme) => change({ theme })}
          />
        </div>
        {#if of_the_club > 0}
          <Toggle
            label={t('puzzles-of-the-club', { count: of_the_club })}
            bind:checked={() => wish.value.ofTheClub, (ofTheClub) => change({ ofTheClub })}
          />
        {/if}
        <button class="button primary" disabled={task.busy} onclick={() => task.run(() => openNext(wish.value.game))}>
          {t('puzzles-start')}
        </button>
        <Fault text={task.error} />
      </section>
      {#if daily}
        <a class="panel stack tight" href="/puzzles/{daily}">
          <h2>{t('puzzles-daily')}</h2>
          <div>{@render picture(daily)}</div>
        </a>
      {/if}
    </div>
    {#if failed.length > 0}
      <section class="stack tight">
        <h2>{t('puzzles-failed')}</h2>
        <div class="grid" style:--column="9rem">
          {#each failed as id, index (id)}
            <a href="/puzzles/{id}" aria-label={t('puzzles-number', { number: index + 1 })}>{@render picture(id)}</a>
          {/each}
        </div>
      </section>
    {/if}
    {#if account.mayCoach}<Import onimport={() => imports++} />{/if}
  {:else if !overview.error}
    <Spinner />
  {/if}
</Page>
