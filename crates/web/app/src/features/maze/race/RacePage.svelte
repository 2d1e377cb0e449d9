<script lang="ts">
  import Load from '../../../ui/Load.svelte';
  import { fetchRace } from './race.svelte';
  import Racing from './Racing.svelte';

  let { id }: { id: string } = $props();
</script>

<Load from={() => fetchRace(id)}>
  {#snippet children(first)}<Racing {id} {first} />{/snippet}
</Load>
