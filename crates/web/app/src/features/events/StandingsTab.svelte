<script lang="ts">
  import download from 'art:icon/download';
  import printer from 'art:icon/printer';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { LiveEvent } from '../../api/event-feed.svelte';
  import { t } from '../../words';
  import ReportDialog from './ReportDialog.svelte';
  import SectionPicker from './SectionPicker.svelte';
  import { SHEETS, tablesOf, type TableName } from './sheets/names';
  import Table from './sheets/Table.svelte';

  let { event }: { event: LiveEvent } = $props();

  const { settings, rounds } = $derived(event.page);
  const tables = $derived(tablesOf(event.page));
  let chosen = $state<TableName>();
  const sheet = $derived(tables.find((name) => name === chosen) ?? tables[0] ?? 'standings');
  let section = $state(0);
  let category = $state<number>();
  let isReporting = $state(false);
  const hasGames = $derived(rounds.some((round) => round.boards.some((board) => board.game)));
  const files = $derived([
    ['CSV', `csv/${sheet === 'crosstable' || sheet === 'teams' ? sheet : 'standings'}`],
    [t('events-games-csv'), 'csv/games'],
    [t('formats-web-page'), 'results.html'],
    ...(hasGames ? [['PGN', 'pgn']] : []),
  ]);
  const filter = $derived(sheet === 'standings' && category !== undefined ? `?category=${category}` : '');
</script>

<div class="row choices">
  {#if tables.length > 1}
    <Choice
      label={t('events-show')}
      options={tables.map((value) => ({ value, label: t(SHEETS[value]) }))}
      bind:value={() => sheet, (name) => (chosen = name)}
    />
  {/if}
  <SectionPicker {settings} bind:section />
  {#if sheet === 'standings' && settings.categories.length}
    <select aria-label={t('formats-category')} bind:value={category}>
      <option value={undefined}>{t('formats-everybody')}</option>
      {#each settings.categories as { name }, place (name)}<option value={place}>{name}</option>{/each}
    </select>
  {/if}
</div>
<Table {event} name={sheet} {section} {category} />
<div class="row">
  <a class="button small" href="/events/{event.id}/print/{sheet}{filter}">
    <Icon art={printer} />{t('events-print')}
  </a>
  {#each files as [label, path] (path)}
    <a class="button small" href="/api/events/{event.id}/{path}" download><Icon art={download} />{label}</a>
  {/each}
  {#if event.page.format.course !== 'session'}<button class="button small" onclick={() => (isReporting = true)}>
      <Icon art={download} />TRF
    </button>{/if}
</div>
{#if isReporting}<ReportDialog {event} {section} onclose={() => (isReporting = false)} />{/if}

<style>
  .choices {
    align-items: flex-end;
  }
  select {
    width: auto;
  }
</style>
