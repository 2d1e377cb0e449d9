<!-- @component The next round before it is published. Two taps swap two players, or two teams. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '../../../api/client';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import TimeInput from '../TimeInput.svelte';
  import { score } from '../../../lib/format';
  import type { Desk } from './desk.svelte';

  let { desk, draft }: { desk: Desk; draft: Schema<'EventDraft'> } = $props();

  let starts = $state<number | null | undefined>(untrack(() => desk.nextStart));
  let chosen = $state<number>();
  let withColours = $state(false);
  const task = new Task();
  const { format, settings } = $derived(desk.page);
  const hasPoints = $derived(!format.teams && format.course === 'swiss');
  /** In the order that the boards will have, which puts a bracket's byes last too. */
  const rows = $derived(
    draft.boards.map(({ white, black }) => (black ? [white, black] : [white])).sort((a, b) => b.length - a.length),
  );
  const drawn = new Gradual(() => rows);
  const sectionOf = (row?: number[]): string | undefined =>
    row && settings.sections[desk.sectionOf(row[0] ?? 0) ?? 0]?.name;
  const reasons = $derived(
    draft.reasons.filter(({ topic }) => topic !== 'outlook' && (withColours || topic !== 'colour')),
  );

  function choose(no: number): void {
    const first = chosen;
    chosen = first === undefined ? no : undefined;
    if (first !== undefined && first !== no) void desk.outbox.tell({ command: 'swap', first, second: no });
  }

  async function publish(): Promise<void> {
    const doubts = draft.warnings.map(({ text }) => text);
    if (starts && starts < desk.now - 60_000) doubts.push(t('desk-start-past'));
    if (
      doubts.length &&
      !(await confirm({ title: t('desk-publish-question'), text: doubts.join('\n'), yes: t('desk-publish') }))
    )
      return;
    await desk.outbox.send({ command: 'publish', starts: starts ? new Date(starts).toISOString() : null });
  }
</script>

<section class="panel stack" aria-label={t('desk-draft')} tabindex="-1">
  <div class="row spread top">
    <div>
      <h2>{t('desk-draft-of', { round: draft.round })}</h2>
      <p class="muted small">
        {chosen
          ? t('desk-swap-second', { name: desk.sideName(chosen) })
          : t(format.teams ? 'desk-swap-teams-hint' : 'desk-swap-hint')}
        {format.course === 'fixtures' ? t('desk-publishes-all') : ''}
      </p>
    </div>
    <div class="row top">
      <Field label={t('sheets-start')}><TimeInput bind:value={starts} /></Field>
      <button class="button primary" data-first disabled={task.busy || draft.stale} onclick={() => task.run(publish)}>
        {t('desk-publish-round', { round: draft.round })}
      </button>
    </div>
  </div>
  <Fault text={task.error} />
  {#each draft.reasons.filter(({ topic }) => topic === 'outlook') as { text } (text)}<p class="notice info">
      {text}
    </p>{/each}
  <ol class="plain-list">
    <li class="label" aria-hidden="true">
      <span></span><span>{format.teams ? t('desk-seat-home') : t('common-white')}</span><span>
        {format.teams ? t('desk-seat-away') : t('common-black')}
      </span>
    </li>
    {#each drawn.rows as players, index (index)}
      <li>
        {#if sectionOf(players) !== sectionOf(rows[index - 1])}<h3>{sectionOf(players)}</h3>{/if}
        <strong>{players[1] ? index + 1 : t('events-bye')}</strong>
        {#each players as no (no)}
          <button class="button small" aria-pressed={chosen === no} disabled={draft.stale} onclick={() => choose(no)}>
            <span class="truncate">{desk.sideName(no)}</span>
            {#if hasPoints}<span class="muted">{score(desk.player(no)?.points ?? 0)}</span>{/if}
          </button>
        {/each}
        {#each reasons.filter((reason) => players.includes(reason.players[0] ?? 0)) as { text } (text)}<p
            class="muted small"
          >
            {text}
          </p>{/each}
        {#each draft.warnings.filter(({ player }) => players.includes(player)) as { text } (text)}<p
            class="notice warning small"
          >
            {text}
          </p>{/each}
      </li>
    {/each}
  </ol>
  <div class="row">
    {#if draft.reasons.some(({ topic }) => topic === 'colour')}
      <button class="button small" aria-pressed={withColours} onclick={() => (withColours = !withColours)}>
        {t('desk-explain-colours')}
      </button>
    {/if}
    <button
      class="button small"
      disabled={draft.stale}
      onclick={() => (desk.dialog = { kind: 'seat', round: draft.round })}
    >
      {t('desk-by-hand')}
    </button>
    <button class="button small" onclick={() => desk.outbox.tell({ command: 'draft', anyway: true })}>
      {t('desk-pair-afresh')}
    </button>
  </div>
</section>

<style>
  .top {
    align-items: flex-end;
  }
  li {
    display: grid;
    grid-template-columns: minmax(2rem, auto) repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding-block: 0.15rem;
  }
  li .button {
    justify-content: space-between;
    min-width: 0;
    font-weight: 500;
  }
  li h3 {
    grid-column: 1 / -1;
    margin-top: var(--space-2);
  }
  li p {
    grid-column: 2 / -1;
  }
  li .notice {
    padding-block: var(--space-1);
  }
</style>
