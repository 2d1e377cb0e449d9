<!-- @component A player's own page: where to be, when, and what is at stake. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { moment, score } from '../../../lib/format';
  import { waitFor } from '../../../person/waits.svelte';
  import { router } from '../../../routing/router.svelte';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import ErrorState from '../../../ui/ErrorState.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import GuideButton from '../../../guide/GuideButton.svelte';
  import type { PlayerPage } from '../../../api/events';
  import ArmyField from '../ArmyField.svelte';
  import { Feed } from '../../../api/event-feed.svelte';
  import { forgetPlayer } from '../../../person/event-links';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import { Outbox } from '../outbox.svelte';
  import { legInWords } from '../formats';
  import { planOf, pointsInWords, share } from '../words';
  import MySession from '../session/MySession.svelte';
  import Attendance from './Attendance.svelte';
  import MyBoard from './MyBoard.svelte';
  import OtherPlayers from './OtherPlayers.svelte';

  let { id, token, first }: { id: string; token: string; first: PlayerPage } = $props();

  const feed = untrack(() => new Feed(id, first, token));
  const outbox = untrack(() => new Outbox(id, token, String(first.player.no)));
  const card = $derived(feed.page);
  const { settings, format, player, survival, appointments, rounds_paired: round } = $derived(card);
  /** The round of a fixture that the player has picked, to see or to report. */
  let picked = $state<number>();
  const isSession = $derived(format.course === 'session');
  const seat = $derived.by(() => {
    if (isSession) return undefined;
    const open = appointments.filter((seat) => seat.round > card.closed);
    const waiting = open.filter(({ table }) => table.black && !table.result);
    const next = format.course === 'fixtures' && !settings.online ? waiting[0] : undefined;
    const current =
      waiting.find((seat) => seat.round === round) ?? next ?? open.findLast((seat) => seat.round === round);
    return waiting.find(({ table }) => table.online) ?? open.find((seat) => seat.round === picked) ?? current;
  });
  const mustCheckIn = $derived(
    settings.check_in && !player.checked_in && card.status === 'playing' && card.stage !== 'finished',
  );
  const next = $derived(
    card.stage !== 'finished' && !isSession && round < card.rounds_planned ? planOf(settings, round + 1) : undefined,
  );

  const isOnline = $derived(settings.online && card.stage !== 'finished');
  $effect(() => {
    if (isOnline) waitFor({ kind: 'event', id, token });
  });

  const standing = $derived.by(() => {
    if (card.status === 'disqualified') {
      const reason = player.disqualified_for;
      return reason ? t('events-you-disqualified-for', { reason }) : t('events-you-disqualified');
    }
    if (card.stage === 'finished') return t('events-thanks');
    if (card.status === 'waiting') return t('events-you-wait', { place: card.waiting_place ?? 0 });
    if (card.status === 'cut')
      return t(format.course === 'bracket' ? 'formats-you-are-out' : 'events-you-cut', { round: card.cut_in ?? 0 });
    if (isSession && !mustCheckIn) return '';
    if (card.status === 'withdrawn')
      return t(card.player.withdrawn ? 'events-you-withdrew' : 'events-you-missed-start');
    if (mustCheckIn) return t(format.course === 'nights' ? 'formats-you-check-in' : 'events-you-check-in');
    if (seat) return '';
    if (card.stage === 'playing' && player.byes.some((bye) => bye.round === round))
      return t('events-you-sit-out', { round });
    return card.stage === 'playing' ? t('events-you-unpaired', { round }) : t('events-you-seated');
  });

  async function forget(): Promise<void> {
    const text = t('events-forget-text');
    if (
      !(await confirm({
        title: t('events-forget-question', { name: player.person.name }),
        text,
        yes: t('events-forget'),
      }))
    )
      return;
    forgetPlayer({ event: id, token });
    router.go(`/events/${id}`, { replace: true });
  }
</script>

{#if feed.refusal}
  <ErrorState error={feed.refusal} />
{:else}
  <Page
    title={player.person.name}
    lead={t('events-as-of', {
      what: [card.team, settings.sections[card.section]?.name, pointsInWords(card.points)].filter(Boolean).join(' · '),
      time: moment(feed.asOf),
    })}
    width="narrow"
    parent={{ href: `/events/${id}`, label: settings.name }}
  >
    <OtherPlayers {id} {token} />
    <ConnectionNotice state={feed.connection} />
    {#if card.announcement}<p class="notice info">{card.announcement}</p>{/if}
    <div class="stack" aria-live="polite">
      {#if standing}<p class="panel">{standing}</p>{/if}
      {#if mustCheckIn && format.course === 'nights'}
        <button
          class="button primary"
          onclick={() => outbox.tell({ command: 'check-in', players: [player.no], present: true })}
        >
          {t('formats-i-am-here')}
        </button>
      {/if}
      {#if card.status === 'playing' && player.kept_in?.includes(card.closed)}
        <p class="notice info">{t('formats-you-are-kept', { round: card.closed })}</p>
      {/if}
      {#if card.place && card.stage === 'finished' && !format.teams && card.status !== 'disqualified'}
        <p class="notice good">
          <strong>
            {t(card.place.shared ? 'events-place-shared' : 'events-place', {
              rank: card.place.rank,
              of: card.place.of,
            })}
          </strong>
        </p>
      {/if}
      {#if settings.online && !card.opens_games && card.status === 'playing' && card.stage !== 'finished'}
        <p class="notice warning">
          {t('events-lesser-link')}
        </p>
      {/if}
      {#if seat}<MyBoard {feed} {outbox} {seat} />{/if}
    </div>
    {#if isSession}<MySession {feed} {outbox} />{/if}
    {#if survival}
      <p class={['notice', { warning: survival.round <= round || !survival.is_possible }]}>
        <Marked
          code={survival.is_possible ? 'events-to-stay-in' : 'events-to-stay-in-impossible'}
          data={{ points: pointsInWords(survival.cutoff), round: survival.round, needed: score(survival.needed) }}
        />
      </p>
    {/if}
    {#if card.status === 'playing' && next?.starts}<p>
        <Marked code="events-round-planned" data={{ round: round + 1, time: moment(next.starts) }} />
      </p>{/if}
    {#if settings.online && settings.game === 'war' && settings.own_armies && !appointments.length}
      <ArmyField
        label={t('events-your-army')}
        army={player.army ?? settings.army}
        onpick={(army) => outbox.tell({ command: 'choose-army', player: player.no, army })}
      />
    {/if}
    {#if appointments.some((past) => past !== seat)}
      <table class="table">
        <thead>
          <tr>
            <th>{isSession ? t('events-board') : t('events-round')}</th><th>{t('events-colour')}</th><th>
              {t('events-opponent')}
            </th><th class="numeric">
              {t('events-result')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each appointments as { round, colour, opponent, table, ruling } (`${round} ${table.board}`)}
            <tr>
              <th>{isSession ? table.board : round}</th>
              <td>{opponent ? (colour === 'white' ? t('common-white') : t('common-black')) : ''}</td>
              <td class="person">
                {#if table.game}<a href="/game/{id}-{table.game}">{opponent}</a>{:else}{opponent ??
                    t('events-bye')}{/if}
                <span class="muted small">{legInWords(table)}</span>
              </td>
              <td class="numeric">
                {#if table.result}
                  {share(table.result, colour === 'white')}
                {:else if opponent && !isSession && round > card.closed && round !== seat?.round}
                  <button class="button small" onclick={() => ((picked = round), scrollTo({ top: 0 }))}>
                    {t('formats-open')}
                  </button>
                {/if}
              </td>
            </tr>
            {#if ruling && round !== seat?.round}
              <tr><td></td><td colspan="3" class="muted small ruling">{t('events-ruling', { ruling })}</td></tr>
            {/if}
          {/each}
        </tbody>
      </table>
    {/if}
    <div class="row fill">
      <a class="button" href="/events/{id}">{t('events-public-page')}</a>
      <a class="button" href="/api/events/{id}/calendar.ics?player={player.no}" download>{t('events-calendar')}</a>
      <GuideButton topic="tournaments" label={t('events-guide')} />
    </div>
    {#if (next || (format.course === 'fixtures' && card.stage !== 'finished')) && card.status !== 'disqualified'}
      <details>
        <summary>{t('events-attendance')}</summary>
        <Attendance {outbox} {settings} {format} paired={round} planned={card.rounds_planned} {player} />
      </details>
    {/if}
    <button class="button quiet small" onclick={forget}>{t('events-forget-button')}</button>
  </Page>
{/if}

<style>
  .ruling {
    overflow-wrap: anywhere;
  }
</style>
