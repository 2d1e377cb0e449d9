<!-- @component The army editor. -->
<script lang="ts">
  import undo from 'art:icon/undo-2';
  import { untrack } from 'svelte';
  import { plural } from '../../../lib/format';
  import { router } from '../../../shell/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { toast } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { Task } from '../../../ui/task.svelte';
  import DuelPanel from '../DuelPanel.svelte';
  import StrengthTable from '../StrengthTable.svelte';
  import type { Work } from '../workbench';
  import ArmyRules from './ArmyRules.svelte';
  import { Editor } from './editor.svelte';
  import EnemyPicker from './EnemyPicker.svelte';
  import Faults from './Faults.svelte';
  import Pieces from './Pieces.svelte';
  import SetUp from './SetUp.svelte';
  import Trial from './Trial.svelte';

  let { work }: { work: Work } = $props();

  const editor = new Editor(untrack(() => work));
  const check = $derived(editor.check.value);

  const TABS = [
    { value: 'pieces', label: 'Pieces' },
    { value: 'set-up', label: 'Set-up' },
    { value: 'rules', label: 'Rules' },
    { value: 'trial', label: 'Try it' },
  ] as const;
  let tab = $state<(typeof TABS)[number]['value']>('pieces');

  const task = new Task();
  function saveAndGo(to: (id: string) => string): void {
    void task.run(async () => {
      router.go(to(await editor.save()));
      toast('Army saved');
    });
  }
</script>

<Page title="Design an army" parent={{ href: '/armies', label: 'All armies' }} width="wide">
  <div class="toolbar row nowrap">
    <p class="grow" role="status" aria-busy={!editor.check.current}>
      <span class="label">Strength</span>
      <strong class="numeric">{check?.strength.total ?? '…'}</strong>
      {#if check?.faults.length}<a class="badge danger" href="#faults">{plural(check.faults.length, 'fault')}</a>{/if}
    </p>
    {#if check?.toml}<a class="button" href="#balance">Test</a>{/if}
    <IconButton art={undo} label="Undo" disabled={!editor.canUndo} onclick={() => editor.undo()} />
    <button class="button" disabled={task.busy} onclick={() => saveAndGo((id) => `/play/bot?army=${id}`)}>Play</button>
    <button class="button primary" disabled={task.busy} onclick={() => saveAndGo((id) => `/armies/${id}`)}>Save</button>
  </div>
  <Fault text={task.error} />

  <div class="columns">
    <div class="panel stack">
      <Field label="The army’s name"><input bind:value={editor.draft.title} maxlength="60" /></Field>
      <Tabs label="Parts of the army" tabs={TABS} bind:value={tab}>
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
      {#if check}<StrengthTable strength={check.strength} draft={editor.draft} />{/if}
      {#if check?.toml}
        <section class="panel stack" id="balance" aria-label="Balance">
          <h2>Test its balance</h2>
          <DuelPanel army={{ title: editor.draft.title, choice: { toml: check.toml } }} enemy={editor.enemy}>
            <EnemyPicker {editor} />
          </DuelPanel>
        </section>
      {/if}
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
