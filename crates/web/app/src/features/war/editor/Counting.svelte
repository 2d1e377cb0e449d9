<!-- @component Makruk's count towards a draw. -->
<script lang="ts">
  import remove from 'art:icon/x';
  import type { Schema } from '../../../api/client';
  import type { PieceDraft } from '../../../armies/catalogue';
  import Field from '../../../ui/Field.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import NumberField from './NumberField.svelte';

  interface Props {
    rule: Schema<'CountingRule'> | null | undefined;
    commoners: readonly PieceDraft[];
  }
  let { rule = $bindable(), commoners }: Props = $props();

  const LONGEST = 120;

  function add(): void {
    const piece = commoners.at(-1)?.letter;
    if (rule && piece) rule = { ...rule, bare: [...(rule.bare ?? []), { piece, count: 1, moves: 16 }] };
  }
</script>

<Toggle
  label={t('war-editor-counting')}
  hint={t('war-editor-counting-hint')}
  bind:checked={() => Boolean(rule), (on) => (rule = on ? { moves: 64, bare: [] } : null)}
/>
{#if rule}
  <NumberField label={t('war-editor-counting-moves')} from={1} to={LONGEST} bind:value={rule.moves} />
  {#each rule.bare ?? [] as limit, index (index)}
    <div class="limit row nowrap">
      <NumberField label={t('war-editor-with-count')} from={1} to={8} bind:value={limit.count} />
      <Field label={t('war-piece')}>
        <select bind:value={limit.piece}>
          {#each commoners as { letter, name } (letter)}<option value={letter}>{name}</option>{/each}
        </select>
      </Field>
      <NumberField label={t('war-editor-count-to')} from={1} to={LONGEST} bind:value={limit.moves} />
      <IconButton art={remove} label={t('war-editor-remove-row')} onclick={() => rule?.bare?.splice(index, 1)} />
    </div>
  {/each}
  <button class="button small" onclick={add}>{t('war-editor-add-limit')}</button>
{/if}

<style>
  .limit {
    align-items: flex-end;
  }
</style>
