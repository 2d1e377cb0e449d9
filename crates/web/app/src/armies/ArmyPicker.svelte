<script lang="ts">
  import { fetchHall } from '../api/hall';
  import Choice from '../ui/Choice.svelte';
  import Load from '../ui/Load.svelte';
  import type { Army } from './catalogue';

  let { label, title, onpick }: { label: string; title: string | undefined; onpick: (army: Army) => void } = $props();
</script>

<Load from={fetchHall}>
  {#snippet children({ games })}
    <Choice
      {label}
      options={games.map((army) => ({ value: army, label: army.title }))}
      bind:value={() => games.find((army) => army.title === title), (army) => army && onpick(army)}
    />
  {/snippet}
</Load>
