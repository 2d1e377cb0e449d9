<script lang="ts">
  import { settings } from '../../lib/settings';
  import Choice from '../../ui/Choice.svelte';
</script>

<Choice
  label="Pieces for xiangqi, shogi and Jungle"
  columns={2}
  options={[
    { value: 'international', label: 'International', note: 'pictures' },
    { value: 'traditional', label: 'Traditional', note: 'characters' },
  ]}
  bind:value={settings.pieceSet.value}
/>
