<!-- @component When a card is played, what it costs, and what ends it. -->
<script lang="ts">
  import { range } from '../../../lib/lists';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import { t } from '../../../words';
  import { MANA, type ClubCard } from '../cards';
  import { kindsFor, lasts, marksPieces } from './design';
  import Select from './Select.svelte';

  let { card, onchange }: { card: ClubCard; onchange: (card: ClubCard) => void } = $props();

  const TRIGGERS = [
    'opponent-turns',
    'own-turns',
    'own-captures',
    'opponent-captures',
    'opponent-cards',
    'king-moves',
    'piece-moves',
  ] as const;
  const COUNTS = range(20).map((count) => [count + 1, String(count + 1)] as const);

  const set = (change: Partial<ClubCard>): void => onchange({ ...card, ...change });
  const open = $derived(TRIGGERS.filter((trigger) => trigger !== 'piece-moves' || marksPieces(card)));
  const counted = $derived(Object.entries(card.until ?? {}));
  const isCounted = (trigger: string): boolean => counted.some(([other]) => other === trigger);

  /** With no trigger, that ending goes. */
  function setEnding(place: number, trigger: string, count: number): void {
    set({ until: Object.fromEntries(counted.toSpliced(place, 1, [trigger, count]).filter(([key]) => key)) });
  }
</script>

<section class="panel stack">
  <h2>{t('card-editor-timing')}</h2>
  <Choice
    label={t('card-editor-kind')}
    columns={2}
    options={kindsFor(card).map((value) => ({ value, label: t(`cards-kind-${value}`) }))}
    hint={t(`cards-when-${card.kind}`)}
    bind:value={() => card.kind, (kind) => set({ kind })}
  />
  {#if card.kind === 'instant'}
    <Select
      label={t('card-editor-answers')}
      options={[
        [undefined, t('card-editor-any-time')],
        ...(['move', 'capture', 'card'] as const).map((what) => [what, t(`card-editor-after-${what}`)] as const),
      ]}
      value={card.answers ?? undefined}
      onchange={(answers) => set({ answers })}
    />
  {/if}
  {#if lasts(card)}
    {#each [...counted, ['', 1] as const] as [trigger, count], place (`${place} ${trigger}`)}
      {const others = $derived(open.filter((other) => other === trigger || !isCounted(other)))}
      <div class="ending">
        <Select
          label={t(place === 0 ? 'card-editor-ends' : 'card-editor-or-ends')}
          options={[
            ...(place > 0 ? [['', '–'] as const] : []),
            ...others.map((other) => [other, t(`card-editor-until-${other}`)] as const),
          ]}
          value={trigger}
          onchange={(other) => setEnding(place, other, count)}
        />
        {#if trigger}
          <Select
            label={t('card-editor-amount')}
            options={COUNTS}
            value={count}
            onchange={(to) => setEnding(place, trigger, to)}
          />
        {/if}
      </div>
    {/each}
  {/if}
  <Field label={t('card-editor-cost', { cost: card.cost })}>
    <input type="range" max={MANA} bind:value={() => card.cost, (cost) => set({ cost })} />
  </Field>
</section>

<style>
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: var(--space-2);
  }
</style>
