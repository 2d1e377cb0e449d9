<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchArmy } from '../../../armies/catalogue';
  import Load from '../../../ui/Load.svelte';
  import { workbench, workOn, type Work } from '../workbench';
  import Workshop from './Workshop.svelte';

  async function open(): Promise<Work> {
    return untrack(() => workbench.value) ?? workOn(await fetchArmy('chess'));
  }
</script>

<Load from={open}>
  {#snippet children(work)}<Workshop {work} />{/snippet}
</Load>
