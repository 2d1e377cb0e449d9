<!-- @component The army editor. -->
<script lang="ts">
  import redo from 'art:icon/redo-2';
  import undo from 'art:icon/undo-2';
  import { untrack } from 'svelte';
  import { ApiError } from '../../../api/problem';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import DuelPanel from '../DuelPanel.svelte';
  import StrengthTable from '../StrengthTable.svelte';
  import type { Work } from '../workbench';
  import WorthPanel from '../WorthPanel.svelte';
  import ArmyRules from './ArmyRules.svelte';
  import { Editor } from './editor.svelte';
  import EnemyPicker from './EnemyPicker.svelte';
  import Faults from './Faults.svelte';
  import Pieces from './Pieces.svelte';
  import SetUp from './SetUp.svelte';
  import Trial from './Trial.svelte';

  let { id, work }: { id: string; work: Work } = $props();

  const editor = untrack(() => new Editor(id, work));
  const check = $derived(editor.check.value);

  const TABS = [
    { value: 'pieces', label: t('war-pieces') },
    { value: 'set-up', label: t('war-set-up') },
    { value: 'rules', label: t('common-rules') },
    { value: 'trial', label: t('war-editor-try') },
  ] as const;
  let tab = $state<(typeof TABS)[number]['value']>('pieces');

  const task = new Task();
  function saveAndGo(to: (id: string) => string): void {
    void task.run(async () => {
      router.go(to(await editor.save().catch(pointAtFaults)));
      toast(t('war-editor-saved'));
    });
  }

  /** The hall's refusal speaks of the army's file. The list of faults says the same of its pieces. */
  function pointAtFaults(error: unknown): never {
    if (!(error instanceof ApiError && error.status === 422)) throw error;
    document.getElementById('faults')?.scrollIntoView({ block: 'center' });
    throw new Error(t('war-editor-unplayable'));
  }

  const playPage = (army: string): string => `/play/bot?army=${army}&enemy=${editor.enemy.id ?? 'chess'}`;
  $effect(() => {
    if (check?.toml) task.error = '';
  });

  /** A field of text keeps its own undo. */
  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping =
      event.target instanceof Element && event.target.matches('textarea, input:not([type=radio], [type=checkbox])');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'z' && !event.shiftKey) {
      if (editor.history.canUndo) editor.undo();
    } else if (editor.history.canRedo) editor.redo();
  }
</script>

<svelte:window onkeydown={undoByKey} />

<Page title={t('war-design')} parent={{ href: '/armies', label: t('war-all-armies') }} width="wide">
  <div class="toolbar row">
    <p class="grow" role="status" aria-busy={!editor.check.current}>
      <span class="label">{t('armies-strength')}</span>
      <strong class="numeric">{check?.strength.total ?? '…'}</strong>
    </p>
    <div class="row nowrap">
      <span class="row nowrap steps" data-repeats>
        <IconButton
          art={undo}
          label={t('common-undo')}
          disabled={!editor.history.canUndo}
          onclick={() => editor.undo()}
        />
        <IconButton
          art={redo}
          label={t('common-redo')}
          disabled={!editor.history.canRedo}
          onclick={() => editor.redo()}
        />
      </span>
      {#if check?.faults.length}
        <a class="button danger verdict" href="#faults">
          {t('war-editor-fault-count', { count: check.faults.length })}
        </a>
      {:else}
        <a class="button verdict" href="#balance">{t('war-editor-test')}</a>
      {/if}
      <button class="button" disabled={task.busy} onclick={() => saveAndGo(playPage)}>{t('war-editor-play')}</button>
      <button class="button primary" disabled={task.busy} onclick={() => saveAndGo((army) => `/armies/${army}`)}>
        {t('common-save')}
      </button>
    </div>
  </div>
  <Fault text={task.error} />

  <div class="columns">
    <div class="panel stack">
      <Field label={t('war-editor-army-name')}><input bind:value={editor.draft.title} maxlength="60" /></Field>
      <Tabs label={t('war-editor-parts')} tabs={TABS} bind:value={tab}>
        {#if tab === 'pieces'}
          <Pieces {editor} />
        {:else if tab === 'set-up'}
          <SetUp {editor} />
        {:else if tab === 'rules'}
          <ArmyRules {editor} />
        {:else}
          <Trial {editor} />
        {/if}
      </Tabs>
    </div>
    <div class="stack">
      <div id="faults"><Faults {editor} /></div>
      {#if check?.toml}
        {const army = $derived({ title: editor.draft.title, choice: { toml: check.toml } })}
        <section class="panel stack" id="balance" aria-label={t('war-balance')}>
          <h2>{t('war-test-balance')}</h2>
          <DuelPanel {army} enemy={editor.enemy}>
            <EnemyPicker {editor} />
            {#snippet keeping()}<p class="muted small">{t('war-editor-terms-kept')}</p>{/snippet}
          </DuelPanel>
        </section>
        <WorthPanel {army} draft={editor.draft} />
      {/if}
      {#if check}<StrengthTable strength={check.strength} draft={editor.draft} />{/if}
    </div>
  </div>
</Page>

<style>
  .toolbar {
    position: sticky;
    top: 0;
    z-index: 2;
    margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-4);
    background: var(--page);
  }
  .steps {
    gap: 0;
  }
  /* One width for both, so that nothing moves when a fault comes or goes. */
  .verdict {
    width: 4.25rem;
    padding-inline: 0;
    white-space: nowrap;
  }
  @media (max-width: 36rem) {
    .toolbar,
    .toolbar > .row {
      gap: var(--space-1);
    }
    .toolbar p {
      display: grid;
      min-width: 3rem;
      line-height: 1;
    }
    .toolbar .label {
      font-size: 0.75rem;
    }
    .toolbar button {
      padding-inline: 0.6rem;
    }
    .steps > :global(.button.square) {
      width: 2.4rem;
    }
  }
  #balance {
    scroll-margin-top: 4.5rem;
  }
  strong {
    font: 600 1.6rem var(--font-display);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (min-width: 64rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
  }
</style>
