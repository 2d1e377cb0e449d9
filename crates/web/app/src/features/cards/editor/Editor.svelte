<!-- @component One card's form, beside the card as it would be printed. -->
<script lang="ts">
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import { capitalise } from '../../../lib/format';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import Card from '../Card.svelte';
  import type { ClubCard, Face, ListedDeck } from '../cards';
  import { startPractice } from '../lesson';
  import AddToDeck from './AddToDeck.svelte';
  import { rulesOf, settled } from './design';
  import LookFields from './LookFields.svelte';
  import RuleFields from './RuleFields.svelte';
  import TestPanel from './TestPanel.svelte';
  import TimingFields from './TimingFields.svelte';

  let { card = $bindable(), ready }: { card: ClubCard; ready: readonly ListedDeck[] } = $props();

  const onchange = (changed: ClubCard): void => void (card = settled(changed));
  const report = new Latest(
    () => card,
    (body, signal) => call(api.POST('/api/cards/check', { body, signal })),
  );
  const isBegun = $derived(card.effects.length > 0);
  const worded = $derived(isBegun ? report.value?.face : null);
  const fault = $derived(report.error || (isBegun && report.value?.fault) || '');
  const disabled = $derived(!worded || !report.current);
  /** What needs no words follows the form at once. */
  const face = $derived<Face>({
    prompts: [],
    ends: null,
    ...worded,
    ...{ id: card.id, name: card.name, kind: card.kind, cost: card.cost, art: card.art ?? '' },
    text: worded?.text ?? (isBegun ? '…' : t('card-editor-blank')),
  });
  const trying = new Task();
</script>

<div class="editor">
  <div class="preview">
    <div class="card"><Card {face} /></div>
    <p class="words small" aria-hidden="true">{face.text} <em>{face.ends}</em></p>
    <p class="fault small" role="status">{capitalise(fault)}</p>
  </div>
  <div class="stack loose">
    <RuleFields {card} {onchange} />
    {#if isBegun}
      <TimingFields {card} {onchange} />
      <LookFields {card} {onchange} />
      {#key rulesOf(card)}<TestPanel {card} {disabled} />{/key}
      <div class="row fill">
        <button
          class="button"
          disabled={disabled || trying.busy}
          onclick={() => trying.run(async () => router.go(await startPractice({ try_card: card })))}
        >
          {t('card-editor-try')}
        </button>
        <AddToDeck {card} {ready} {disabled} />
      </div>
      <Fault text={trying.error} />
    {/if}
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  /* On a phone it stays over the form, so that each change is seen in words. */
  .preview {
    position: sticky;
    top: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: 4.4rem minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-3);
    margin-inline: calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--page);
    overflow-wrap: anywhere;
  }
  .card {
    grid-row: span 2;
  }
  .fault {
    color: var(--danger);
    font-weight: 600;
  }
  @media (min-width: 50rem) {
    .editor {
      grid-template-columns: minmax(0, 1fr) 19rem;
      gap: var(--space-6);
    }
    .preview {
      top: var(--space-4);
      order: 1;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-3);
      margin: 0;
      padding: 0;
      border: 0;
    }
    .words {
      display: none;
    }
  }
</style>
