<script lang="ts">
  import { tick } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import { ApiError } from '../../../api/problem';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { takeLostFocus } from '../../../ui/focus';
  import { confirm } from '../../../ui/messages.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import { hasCutoffs, owedGames } from '../formats';
  import type { Desk, Tab } from './desk.svelte';
  import { nextStep, type Action } from './steps';

  let { desk }: { desk: Desk } = $props();

  /** How long players get to come to an online round that is started by hand. */
  const CALL_MS = 60_000;
  const task = new Task();
  /** Why the next round cannot be paired, for as long as nothing changes. */
  let blocked = $state.raw<{ seq: number; why: string; isDeadEnd: boolean }>();
  const step = $derived.by((): ReturnType<typeof nextStep> => {
    if (blocked?.seq !== desk.page.seq) return nextStep(desk);
    const { rounds, settings, players, format } = desk.page;
    const canSpare = hasCutoffs(format) && !settings.keep_rounds && players.some(({ status }) => status === 'cut');
    const ways: [Action, string, unknown][] = [
      ['keep-rounds', t('event-setup-keep-rounds'), canSpare && desk.organises],
      ['anyway', t('desk-pair-anyway'), blocked.isDeadEnd],
      ['players', t('desk-see-players'), true],
      ['finish', t('desk-finish-here'), rounds.length],
    ];
    const actions = ways.flatMap(([action, label, applies]): [Action, string][] => (applies ? [[action, label]] : []));
    return { title: t('desk-no-pairing'), text: blocked.why, actions, urgent: true };
  });

  const view = $derived(`${desk.tab} ${desk.page.stage} ${innerWidth.current}`);

  /** The panel's words change with every result. If it shrank with them, the boards would move under a finger. */
  function keepHeight(panel: HTMLElement): () => void {
    void view;
    panel.style.minHeight = '';
    const observer = new ResizeObserver(() => (panel.style.minHeight = `${panel.getBoundingClientRect().height}px`));
    observer.observe(panel);
    return () => observer.disconnect();
  }

  // The button that began a step is gone after it. The focus goes to no other button, or a second Enter would press that.
  let panel: HTMLElement;
  const phase = $derived(`${desk.page.stage} ${!!desk.staff.draft} ${!!desk.dialog}`);
  let isOpening = true;
  $effect(() => {
    void phase;
    if (isOpening) return void (isOpening = false);
    const next = (): HTMLElement =>
      document.querySelector<HTMLElement>('input[data-first]') ??
      document.querySelector<HTMLElement>('section:has([data-first])') ??
      panel;
    void tick().then(() => takeLostFocus(next()));
  });

  async function show(tab: Tab): Promise<void> {
    desk.tab = tab;
    await tick();
    const first = document.querySelector<HTMLElement>('[data-first]');
    (first ?? document.querySelector('[role=tabpanel]'))?.scrollIntoView({ block: 'nearest' });
    first?.focus();
  }

  async function pair(anyway = false): Promise<void> {
    try {
      await desk.outbox.send({ command: 'draft', anyway });
      desk.tab = 'round';
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 422)) throw error;
      blocked = { seq: desk.page.seq, why: error.message, isDeadEnd: error.code === 'pairing-blocked' };
    }
  }

  async function finish(): Promise<void> {
    const owed = owedGames(desk.page).length;
    const text = owed
      ? t('desk-finish-owed', { count: owed })
      : t('desk-finish-text', { round: desk.page.rounds.length });
    if (!(await confirm({ title: t('desk-finish-question'), text, yes: t('desk-finish') }))) return;
    await desk.outbox.send({ command: 'finish' });
    desk.tab = 'standings';
  }

  async function take(action: Action): Promise<unknown> {
    const TABS = {
      share: 'hall',
      players: 'players',
      teams: 'teams',
      chart: 'chart',
      draft: 'round',
      calls: 'arbiter',
      standings: 'standings',
      setup: 'setup',
    } as const;
    switch (action) {
      case 'pair':
        return pair();
      case 'anyway':
        return pair(true);
      case 'keep-rounds':
        await desk.outbox.tell({ command: 'configure', settings: { ...desk.page.settings, keep_rounds: true } });
        return pair();
      case 'begin':
        desk.tab = 'round';
        return desk.outbox.tell({
          command: 'begin',
          starts: desk.page.settings.online ? new Date(desk.now + CALL_MS).toISOString() : null,
        });
      case 'open':
        desk.tab = 'standings';
        return desk.outbox.send({ command: 'pair', starts: new Date(desk.now).toISOString() });
      case 'end': {
        const question = { title: t('session-end-question'), text: t('session-end-text'), yes: t('session-end') };
        return (await confirm(question)) && desk.outbox.send({ command: 'finish' });
      }
      case 'door':
        return router.go(`/events/${desk.id}/door`);
      case 'finish':
        return finish();
      case 'resume':
        return desk.outbox.tell({ command: 'direct', order: { type: 'resume' } });
      case 'print':
        return router.go(`/events/${desk.id}/print/names`);
      case 'sheet':
      case 'pick':
      case 'walk-in':
      case 'late':
      case 'close':
      case 'start':
        desk.tab = ['pick', 'sheet', 'walk-in'].includes(action) ? 'players' : 'round';
        return (desk.dialog = { kind: action });
      case 'results':
        desk.shown = desk.page.round;
        desk.only = desk.arbitrates && desk.disputed.length ? 'disputed' : undefined;
        return show('round');
      default:
        return show(TABS[action]);
    }
  }
</script>

<section
  class={['panel stack tight no-print', { urgent: step.urgent }]}
  aria-label={t('desk-next-step')}
  tabindex="-1"
  bind:this={panel}
  {@attach keepHeight}
>
  <div class="row spread">
    <div class="words" aria-live="polite">
      <h2>{step.title}</h2>
      <p>{step.text}</p>
    </div>
    <div class="row">
      {#each step.actions as [action, label], index (action)}
        <button
          class={['button', { primary: !index }]}
          disabled={task.busy}
          onclick={() => task.run(() => take(action))}
        >
          {label}
        </button>
      {/each}
    </div>
  </div>
  <Fault text={task.error} />
  {#if desk.staff.waits_because}
    <p class="notice warning" role="status">{t('desk-waits', { why: desk.staff.waits_because })}</p>
  {:else if desk.page.settings.runs_itself && desk.page.stage !== 'finished'}
    <p class="muted small">{t('desk-runs-itself')}</p>
  {/if}
  {#if desk.staff.backup_fault}
    <p class="notice danger" role="alert">
      <Marked code="desk-backups-failing" data={{ fault: desk.staff.backup_fault }} />
    </p>
  {/if}
</section>

<style>
  section {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .urgent {
    border-color: var(--brass);
    background: var(--warning-soft);
  }
  .words {
    flex: 1 1 20rem;
  }
</style>
