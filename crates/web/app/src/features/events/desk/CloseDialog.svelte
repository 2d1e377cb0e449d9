<script lang="ts">
  import { untrack } from 'svelte';
  import { Latest } from '../../../api/latest.svelte';
  import Field from '../../../ui/Field.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import TimeInput from '../TimeInput.svelte';
  import { hasCutoffs, usesCutoffs } from '../formats';
  import { score } from '../../../lib/format';
  import { planOf, pointsInWords, seriesOf } from '../words';
  import type { Desk } from './desk.svelte';
  import FormDialog from './FormDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  const round = untrack(() => desk.page.round);
  const { format } = $derived(desk.page);
  const isLast = $derived(round >= desk.page.rounds_planned);
  let starts = $state<number | null | undefined>(untrack(() => (format.course === 'nights' ? null : desk.nextStart)));
  const impact = new Latest(
    () => desk.page.seq,
    (_, signal) => desk.preview({ command: 'close' }, signal),
  );
  const cut = $derived(impact.value?.players.filter(({ after }) => after.status === 'cut') ?? []);
  const kept = $derived(
    impact.value?.players.filter(({ after }) => after.is_kept).map(({ no }) => desk.name(no)) ?? [],
  );
  const whoIsCut = $derived(cut.length ? t('desk-cut-count', { count: cut.length }) : t('desk-nobody-cut'));
  const cutoff = $derived(planOf(desk.page.settings, round).cutoff);
  const { players } = $derived(desk.page);
  const staying = $derived(
    players.filter(({ no, status }) => status === 'playing' && !cut.some((player) => player.no === no)),
  );
  const away = $derived(desk.page.settings.check_in ? staying.filter(({ checked_in }) => !checked_in).length : 0);
  const withdrawn = $derived(players.filter(({ status }) => status === 'withdrawn').map(({ name }) => name));
  const next_starts = $derived(starts && !isLast ? new Date(starts).toISOString() : null);
</script>

<FormDialog
  {desk}
  title={t('desk-close-round', { round })}
  action={t('desk-close')}
  command={impact.value && !impact.error ? { command: 'close', next_starts } : undefined}
>
  {#if !isLast}<Field label={t('desk-start-of', { round: round + 1 })}><TimeInput bind:value={starts} /></Field>{/if}
  {#if impact.error}
    <p class="notice danger">{impact.error}</p>
  {:else if impact.value && !hasCutoffs(format)}
    <p>{t(format.course === 'nights' ? 'desk-close-night' : 'desk-close-plain')}</p>
  {:else if impact.value}
    {#if kept.length}<p class="notice info">{t('desk-kept', { names: seriesOf(kept) })}</p>{/if}
    <p>
      {#if cutoff}
        <Marked code="desk-cut-at" data={{ who: whoIsCut, points: pointsInWords(cutoff) }} />
      {:else if usesCutoffs(desk.page.settings)}
        <Marked code="desk-cut-without-cut-off" data={{ who: whoIsCut }} />
      {/if}
      {#if !isLast}{t('desk-go-on', { count: staying.length - away })}{/if}
      {#if !isLast && away}{t('desk-not-checked-in', { count: away })}{/if}
      {#if cut.length}{t('desk-cut-stay')}{/if}
    </p>
    <p class="muted">
      {withdrawn.length ? t('desk-withdrawn', { names: withdrawn.join('; ') }) : t('desk-nobody-withdrawn')}
    </p>
    {#if cut.length}
      <table class="table">
        <thead>
          <tr>
            <th>{t('events-status-cut')}</th><th class="numeric">{t('events-points-column')}</th><th class="numeric">
              {t('desk-short-by')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each cut as { no, after } (no)}
            <tr>
              <td class="person">{desk.name(no)}</td><td class="numeric">{score(after.points)}</td><td class="numeric">
                {score(after.short_by ?? 0)}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:else}
    <Spinner />
  {/if}
</FormDialog>
