<script lang="ts">
  import Load from '../../../ui/Load.svelte';
  import Projector from './Projector.svelte';
  import { fetchRace } from './race.svelte';

  let { id }: { id: string } = $props();
</script>

<Load from={() => fetchRace(id)}>
  {#snippet children(first)}<Projector {id} {first} />{/snippet}
</Load>
