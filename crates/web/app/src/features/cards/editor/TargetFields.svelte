<!-- @component What may stand on a target, and where it may lie. -->
<script lang="ts">
  import { range } from '../../../lib/lists';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import { SPOTS, type Target } from './design';
  import RankChips, { COMMONERS } from './RankChips.svelte';
  import Select from './Select.svelte';

  interface Props {
    target: Target;
    /** Among the card's targets. */
    place: number;
    answersMove: boolean;
    onchange: (target: Target) => void;
  }
  let { target, place, answersMove, onchange }: Props = $props();

  const PICKS = ['own', 'enemy', 'empty', 'empty-or-enemy', 'last-mover'] as const;
  const WAYS = ['around', 'knight', 'vault', 'straight', 'diagonal', 'forward', 'backward', 'sideways'] as const;
  const RANKS = range(8).map((rank) => [rank + 1, String(rank + 1)] as const);

  const set = (change: Partial<Target>): void => onchange({ ...target, ...change });
  const [first = 1, last = 8] = $derived(target.ranks ?? []);
  const picks = $derived(PICKS.filter((pick) => pick !== 'last-mover' || answersMove || target.pick === pick));
  const origins = $derived([...SPOTS.slice(0, place), 'king' as const]);
  const hasRange = (way: Target['way']): boolean => Boolean(way) && way !== 'knight' && way !== 'vault';

  function setRanks(one: number, other: number): void {
    set({ ranks: one === 1 && other === 8 ? undefined : [one, other] });
  }

  function setWay(way: Target['way']): void {
    const range = hasRange(way) ? (target.range ?? (way === 'around' ? 1 : undefined)) : undefined;
    set({ way, range, of: way ? (target.of ?? origins[0]) : undefined });
  }
</script>

<div class="row">
  <Select
    label={t('card-editor-what')}
    options={picks.map((pick) => [pick, t(`card-editor-pick-${pick}`)])}
    value={target.pick}
    onchange={(pick) => set({ pick, pieces: pick === 'empty' ? undefined : target.pieces })}
  />
  <Select
    label={t('card-editor-where')}
    options={[
      [undefined, t('card-editor-anywhere')],
      ...WAYS.map((way) => [way, t(`card-editor-way-${way}`)] as const),
    ]}
    value={target.way ?? undefined}
    onchange={setWay}
  />
</div>
{#if target.way}
  <div class="row">
    <Select
      label={t('card-editor-of')}
      options={origins.map((spot) => [spot, t(`card-editor-spot-${spot}`)])}
      value={target.of ?? 'first'}
      onchange={(of) => set({ of })}
    />
    {#if hasRange(target.way)}
      <Select
        label={t('card-editor-range')}
        options={[[undefined, t('card-editor-any')], ...RANKS.slice(0, 7)]}
        value={target.range ?? undefined}
        onchange={(range) => set({ range })}
      />
    {/if}
  </div>
{/if}
{#if target.pick !== 'empty'}
  <RankChips
    letters={target.pieces ?? COMMONERS}
    withKing={target.pick === 'own'}
    onchange={(pieces) => set({ pieces: pieces === COMMONERS ? undefined : pieces })}
  />
{/if}
<div class="row">
  <Select
    label={t('card-editor-from-rank')}
    options={RANKS}
    value={first}
    onchange={(rank) => setRanks(rank, Math.max(rank, last))}
  />
  <Select
    label={t('card-editor-to-rank')}
    options={RANKS}
    value={last}
    onchange={(rank) => setRanks(Math.min(first, rank), rank)}
  />
</div>
<Toggle label={t('card-editor-all')} bind:checked={() => target.all ?? false, (all) => set({ all })} />
