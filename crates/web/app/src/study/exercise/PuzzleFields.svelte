<!-- @component Which puzzles are meant: their game, and their theme. -->
<script lang="ts">
  import { fetchKinds } from '../../game/kinds';
  import Field from '../../ui/Field.svelte';
  import { t } from '../../words';
  import { THEMES, type Theme } from './puzzles';

  let {
    counts,
    game = $bindable(),
    theme = $bindable(),
  }: { counts: Record<string, number>; game: string; theme: Theme | '' } = $props();
</script>

<Field label={t('lists-kind')}>
  <select bind:value={game}>
    {#await fetchKinds().catch(() => []) then kinds}
      {#each kinds.filter(({ value }) => counts[value]) as { value, label } (value)}<option {value}>
          {label}
        </option>{/each}
    {/await}
  </select>
</Field>
<Field label={t('puzzles-theme')}>
  <select bind:value={theme}>
    <option value="">{t('lists-any')}</option>
    {#each THEMES as value (value)}<option {value}>{t(`puzzles-theme-${value}`)}</option>{/each}
  </select>
</Field>
