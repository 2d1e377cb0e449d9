<!-- @component The moves that a card grants. -->
<script lang="ts">
  import plus from 'art:icon/plus';
  import cross from 'art:icon/x';
  import type { Schema } from '../../../api/client';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { t } from '../../../words';
  import Select from './Select.svelte';

  type Rule = Schema<'MoveRule'>;

  let { moves, onchange }: { moves: Rule[]; onchange: (moves: Rule[]) => void } = $props();

  const MOST_MOVES = 4;
  const SHAPES = {
    knight: { type: 'leap', by: [1, 2] },
    'step-straight': { type: 'leap', by: [0, 1] },
    'step-diagonal': { type: 'leap', by: [1, 1] },
    'step-forward': { type: 'leap', by: [0, 1], mirror: 'none' },
    'step-slanting': { type: 'leap', by: [1, 1], mirror: 'sideways' },
    'step-sideways': { type: 'leap', by: [1, 0], mirror: 'sideways' },
    'leap-straight': { type: 'leap', by: [0, 2] },
    'leap-diagonal': { type: 'leap', by: [2, 2] },
    rook: { type: 'slide', by: [0, 1] },
    bishop: { type: 'slide', by: [1, 1] },
    'short-rook': { type: 'slide', by: [0, 1], range: 2 },
    'short-bishop': { type: 'slide', by: [1, 1], range: 2 },
    cannon: { type: 'hop', by: [0, 1] },
  } satisfies Record<string, Rule>;
  const NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

  const outline = ({ type, by, mirror = 'all', range }: Rule): string => [type, by, mirror, range].join();
  const shapeOf = (rule: Rule): (typeof NAMES)[number] | undefined =>
    NAMES.find((name) => outline(SHAPES[name]) === outline(rule));
</script>

{#each moves as rule, place (place)}
  <div class="row nowrap">
    <Select
      label={t('card-editor-new-move')}
      options={[
        ...NAMES.map((name) => [name, t(`card-editor-shape-${name}`)] as const),
        ...(shapeOf(rule) ? [] : [[undefined, t('card-editor-shape-other')] as const]),
      ]}
      value={shapeOf(rule)}
      onchange={(name) => name && onchange(moves.with(place, { ...SHAPES[name], only: rule.only }))}
    />
    <Select
      label={t('card-editor-purpose')}
      options={[
        [undefined, t('card-editor-both')],
        ['move', t('card-editor-only-move')],
        ['capture', t('card-editor-only-capture')],
      ] satisfies [Rule['only'], string][]}
      value={rule.only ?? undefined}
      onchange={(only) => onchange(moves.with(place, { ...rule, only }))}
    />
    {#if moves.length > 1}
      <IconButton
        art={cross}
        label={t('card-editor-remove', { part: t('card-editor-new-move') })}
        onclick={() => onchange(moves.toSpliced(place, 1))}
      />
    {/if}
  </div>
{/each}
{#if moves.length < MOST_MOVES}
  <button class="button small" onclick={() => onchange([...moves, SHAPES['step-straight']])}>
    <Icon art={plus} />{t('card-editor-add-move')}
  </button>
{/if}

<style>
  .row {
    align-items: end;
  }
</style>
