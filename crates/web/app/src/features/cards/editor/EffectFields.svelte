<!-- @component The settings of one effect. -->
<script lang="ts">
  import { range } from '../../../lib/lists';
  import { t } from '../../../words';
  import { MANA } from '../cards';
  import { slotsOf, spotOf, SPOTS, type Effect, type Spot } from './design';
  import MoveFields from './MoveFields.svelte';
  import RankChips, { LETTERS, NAMES } from './RankChips.svelte';
  import Select from './Select.svelte';

  let { effect, targets, onchange }: { effect: Effect; targets: number; onchange: (effect: Effect) => void } = $props();

  const COUNTS = range(MANA).map((count) => [count + 1, String(count + 1)] as const);
  const signed = (most: number): (readonly [number, string])[] =>
    range(2 * most + 1).map((step) => [most - step, step < most ? `+${most - step}` : String(most - step)]);
  const PIECES = LETTERS.slice(0, -1).map((letter) => [letter, t(`card-editor-piece-${NAMES[letter]}`)] as const);

  const set = (change: object): void => onchange({ ...effect, ...change });
  const spots = $derived<Spot[]>([
    ...SPOTS.slice(0, targets),
    ...(['move', 'swap', 'shift'].includes(effect.do) ? (['king'] as const) : []),
  ]);
</script>

<div class="row">
  {#each slotsOf(effect).filter(() => spots.length > 1) as slot (slot)}
    <Select
      label={t(`card-editor-slot-${slot}`)}
      options={spots.map((spot) => [spot, t(`card-editor-spot-${spot}`)])}
      value={spotOf(effect, slot)}
      onchange={(spot) => set({ [slot]: spot })}
    />
  {/each}
  {#if 'amount' in effect || 'moves' in effect}
    <Select
      label={t('card-editor-whose')}
      options={[
        ['own', t('card-editor-yours')],
        ['opponent', t('card-editor-theirs')],
      ]}
      value={effect.whose ?? 'own'}
      onchange={(whose) => set({ whose })}
    />
  {/if}
  {#if 'amount' in effect}
    {const options = signed(MANA).filter(([amount]) => amount !== 0)}
    <Select label={t('card-editor-amount')} {options} value={effect.amount} onchange={(amount) => set({ amount })} />
  {:else if 'count' in effect}
    <Select
      label={t('card-editor-amount')}
      options={COUNTS}
      value={effect.count}
      onchange={(count) => set({ count })}
    />
  {:else if effect.do === 'summon'}
    <Select label={t('card-editor-piece')} options={PIECES} value={effect.piece} onchange={(piece) => set({ piece })} />
  {:else if effect.do === 'change'}
    <Select label={t('card-editor-into')} options={PIECES} value={effect.into} onchange={(into) => set({ into })} />
  {:else if effect.do === 'shift'}
    {const [right = 0, forward = 0] = $derived(effect.by)}
    <Select
      label={t('card-editor-forward')}
      options={signed(7)}
      value={forward}
      onchange={(to) => set({ by: [right, to] })}
    />
    <Select
      label={t('card-editor-right')}
      options={signed(7)}
      value={right}
      onchange={(to) => set({ by: [to, forward] })}
    />
  {:else if effect.do === 'moves'}
    <Select
      label={t('card-editor-old-moves')}
      options={[
        [false, t('card-editor-kept')],
        [true, t('card-editor-lost')],
      ]}
      value={effect.instead ?? false}
      onchange={(instead) => set({ instead })}
    />
  {/if}
</div>
{#if 'pieces' in effect}
  <RankChips letters={effect.pieces} withKing={effect.do === 'moves'} onchange={(pieces) => set({ pieces })} />
{/if}
{#if effect.do === 'moves'}<MoveFields moves={effect.moves} onchange={(moves) => set({ moves })} />{/if}

<style>
  .row:not(:has(:global(select))) {
    display: none;
  }
</style>
