<script lang="ts">
  import { range } from '../../lib/lists';

  let { count, round = $bindable() }: { count: number; round: number } = $props();
</script>

<select class="no-print" aria-label="Round" bind:value={round}>
  {#each range(count) as index (index)}<option value={index + 1}>Round {index + 1}</option>{/each}
</select>

<style>
  select {
    flex: none;
    width: auto;
  }
</style>
