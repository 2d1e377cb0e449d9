<!-- @component An event's rules and schedule, in words. -->
<script lang="ts">
  import { moment, score } from '../../../lib/format';
  import { range } from '../../../lib/lists';
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import { t } from '../../../words';
  import { hasCutoffs, limitsInWords } from '../formats';
  import { CLAIMS, clockInWords, planOf, seriesOf } from '../words';

  let { event }: { event: LiveEvent } = $props();

  const { settings, format, rounds, round, rounds_planned } = $derived(event.page);
  const { win = 1, draw = 0.5, loss = 0, bye = 1 } = $derived(settings.scoring);
  const hasCuts = $derived(settings.rounds.slice(0, -1).some(({ cutoff }) => cutoff));
  const claims = $derived(CLAIMS.filter((claim) => settings.rules.claims.includes(claim)));
</script>

<div class="split">
  <ul class="stack tight">
    <li>
      {#if format.course !== 'nights' && format.course !== 'session'}
        {t(settings.online ? 'sheets-format-online' : 'sheets-format-boards', { rounds: rounds_planned })}
      {/if}
      {t(`formats-about-${settings.system}`)}
    </li>
    {#if format.course === 'nights'}
      <li>{t('formats-ranked-nights')} {t('formats-excused-hint', { count: settings.half_point_byes })}</li>
    {:else if format.course === 'bracket'}
      <li>
        {t('formats-rules-tie', { count: settings.knockout.games })}
        {t(`formats-rules-level-${settings.knockout.play_off}`, {
          clock: clockInWords({
            minutes: settings.knockout.play_off_minutes,
            increment: settings.knockout.play_off_increment,
          }),
        })}
      </li>
    {:else if format.course === 'session'}
      <li>{t('sheets-scoring', { win: score(win), draw: score(draw), loss: score(loss) })}</li>
      {#if settings.system === 'arena'}
        <li>{t('session-rules-arena', { minutes: settings.arena.minutes })}</li>
        {#if settings.arena.streaks}<li>{t('session-streaks-hint')}</li>{/if}
        {#if settings.online}<li>{t('session-rules-idle')}</li>{/if}
      {:else if settings.online}
        <li>{t('session-rules-simul', { minutes: settings.simul.extra_minutes })}</li>
      {/if}
    {:else if format.teams}
      {const { boards, match_points: points } = $derived(settings.teams)}
      <li>{t('formats-rules-teams', { boards, win: score(points.win ?? 2), draw: score(points.draw ?? 1) })}</li>
    {:else}
      <li>
        {t('sheets-scoring', { win: score(win), draw: score(draw), loss: score(loss) })}
        {hasCutoffs(format) ? t('sheets-bye-scores', { points: score(bye) }) : t('sheets-free-round')}
      </li>
    {/if}
    {#each settings.sections as section (section.name)}
      <li><strong>{section.name}:</strong> {limitsInWords(section, settings.age_year)}</li>
    {/each}
    {#if hasCuts}
      <li>{t('sheets-cut-offs')} {settings.keep_rounds ? t('event-setup-keep-rounds-hint') : ''}</li>
    {/if}
    {#if settings.late_rounds}
      <li>
        {t('sheets-lateness', { round: settings.late_rounds, minutes: settings.late_minutes })}
      </li>
    {/if}
    {#if settings.rules.flag === 'claimed'}
      <li>
        {t('sheets-flag-claimed')}
      </li>
    {:else}
      <li>{t('sheets-flag-ends')}</li>
    {/if}
    {#if claims.length}
      <li>
        {t('sheets-claims', { claims: seriesOf(claims.map((claim) => t(`events-claim-${claim}`))) })}
      </li>
    {/if}
    {#if !settings.online}
      <li>{t('sheets-press')}</li>
    {/if}
    <li>
      {t('sheets-onlookers')}
    </li>
  </ul>
  <div class="stack">
    <table class="table">
      <thead>
        <tr>
          <th>{t('events-round')}</th><th>{t('sheets-start')}</th><th>{t('sheets-clock')}</th>{#if hasCuts}<th
              class="numeric"
            >
              {t('sheets-cut-off')}
            </th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each range(rounds_planned) as index (index)}
          {const plan = $derived(planOf(settings, index + 1))}
          {const starts = $derived(index < round ? rounds[index]?.starts : plan.starts)}
          <tr>
            <th>{index + 1}</th><td>{starts ? moment(starts) : ''}</td><td>{clockInWords(plan)}</td>
            {#if hasCuts}<td class="numeric">{plan.cutoff == null ? '' : score(plan.cutoff)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
    <a class="no-print" href="/api/events/{event.id}/calendar.ics" download>{t('sheets-calendar')}</a>
  </div>
</div>
