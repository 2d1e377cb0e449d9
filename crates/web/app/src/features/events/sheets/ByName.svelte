<!-- @component Players in alphabetical order: with their seats in a round and their points before it, or else as the list of entries. -->
<script lang="ts">
  import { moment, score } from '../../../lib/format';
  import type { Round } from '../../../api/events';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import Status from '../Status.svelte';
  import { matches } from '../../../lib/names';
  import { absenceInWords } from '../words';
  import { listed, seatsOf } from './seats';

  interface Props {
    event: LiveEvent;
    round: Round | undefined;
    search?: string;
  }
  let { event, round, search = '' }: Props = $props();

  const seats = $derived(seatsOf(round));
  const everybody = $derived(listed(event, search ? undefined : round));
  const shown = new Gradual(() => everybody.filter(({ name }) => matches(name, search)));
</script>

<table class="table">
  <thead>
    <tr>
      <th>{t('common-name')}</th>
      {#if round}
        <th class="numeric">{t('events-board')}</th><th>{t('events-colour')}</th><th>{t('events-opponent')}</th><th
          class="numeric"
        >
          {t('events-points-column')}
        </th>
      {:else}
        <th>{t('sheets-club')}</th><th class="numeric">{t('sheets-rating')}</th><th class="numeric">
          {t('events-points-column')}
        </th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each shown.rows as player (player.no)}
      {const seat = $derived(seats.get(player.no))}
      <tr>
        <th class="person">
          {event.name(player.no)}
          {#if !round}<span class="muted small">{event.page.settings.sections[player.section]?.name}</span>{/if}
          {#if !round || round === event.latest}<Status {player} />{/if}
        </th>
        {#if !round}
          <td class="person">{player.club}</td><td class="numeric">{player.rating}</td>
        {:else if seat?.opponent}
          <td class="numeric"><strong>{seat.board.board}</strong></td>
          <td>{seat.white ? t('common-white') : t('common-black')}</td>
          <td class="person">
            {#if seat.board.starts !== round.starts}<strong>{moment(seat.board.starts)}</strong>{/if}
            {event.name(seat.opponent)}
          </td>
        {:else}
          <td></td><td colspan="2" class="muted">
            {seat ? t('events-bye') : absenceInWords(player.byes, round.round, event.page.format)}
          </td>
        {/if}
        <td class="numeric">{score(round ? (player.points_before[round.round - 1] ?? 0) : player.points)}</td>
      </tr>
    {/each}
  </tbody>
</table>
