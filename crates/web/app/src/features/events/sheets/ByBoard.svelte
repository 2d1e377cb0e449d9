<script lang="ts">
  import { moment } from '../../../lib/format';
  import type { Round } from '../../../api/events';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import { boardGroups, inListedOrder, legInWords, matchScore } from '../formats';
  import { matches } from '../../../lib/names';
  import { absenceInWords, RESULTS } from '../words';
  import { listed, seatsOf } from './seats';

  let { event, round, search = '' }: { event: LiveEvent; round: Round; search?: string } = $props();

  const boards = new Gradual(() =>
    inListedOrder(event.page, round.boards).filter(({ white, black }) =>
      [white, black].some((no) => matches(event.name(no), search)),
    ),
  );
  const seats = $derived(seatsOf(round));
  const resting = $derived(
    listed(event, round).filter(
      ({ no, name, byes }) => !seats.has(no) && byes.some((bye) => bye.round === round.round) && matches(name, search),
    ),
  );
  const teamOf = $derived(new Map(event.page.teams.flatMap(({ name, players }) => players.map((no) => [no, name]))));
</script>

<!-- Colours alternate down a match's boards, so a column is not one team's. -->
{#snippet person(no: number)}
  {event.name(no)}
  {#if teamOf.has(no)}<span class="team muted small">{teamOf.get(no)}</span>{/if}
{/snippet}

<table class="table">
  <thead>
    <tr>
      <th>{t('events-board')}</th><th>{t('common-white')}</th><th class="result">{t('events-result')}</th><th>
        {t('common-black')}
      </th>
    </tr>
  </thead>
  {#each boardGroups(event, round, boards.rows) as { key, section, match, boards: tables } (key)}
    <tbody>
      {#if section}<tr><th colspan="4" class="section">{section}</th></tr>{/if}
      {#if match}
        <tr class="match">
          <th colspan="4">
            {event.sideName(match.white)}
            <span class="score">{matchScore(match) || '–'}</span>
            {match.black ? event.sideName(match.black) : t('events-bye')}
          </th>
        </tr>
      {/if}
      {#each tables as table (table.board)}
        {const { board, white, black, result, game, starts, leg } = $derived(table)}
        <tr>
          <th>{black ? board : ''}</th>
          <td>{@render person(white)}</td>
          <td class="result">
            <strong>{result ? RESULTS[result] : ''}</strong>
            {#if legInWords(table)}<span class="small muted">{legInWords(table)}</span>{/if}
            {#if black && !result && !leg && starts !== round.starts}<span class="small">
                {t('sheets-at', { time: moment(starts) })}
              </span>{/if}
            {#if game}<a class="small no-print" href="/game/{event.id}-{game}">
                {result ? t('sheets-replay') : t('sheets-watch')}
              </a>{/if}
          </td>
          <td>
            {#if black}{@render person(black)}{:else}{match ? t('formats-empty-seat') : t('events-bye')}{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  {/each}
  <tbody>
    {#each resting as { no, byes } (no)}
      <tr>
        <td></td><td>{event.name(no)}</td><td></td><td>{absenceInWords(byes, round.round, event.page.format)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  thead th:first-child {
    width: 4.25rem;
  }
  .table .result {
    width: 5.5rem;
    text-align: center;
  }
  .table .section {
    padding-top: var(--space-4);
    font: 600 1.15rem var(--font-display);
  }
  .team {
    display: block;
  }
  .match {
    background: var(--sunken);
  }
  .score {
    margin-inline: 0.5em;
    color: var(--accent);
    white-space: nowrap;
  }
</style>
