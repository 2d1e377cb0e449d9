<script lang="ts">
  import { USUAL_CLOCKS } from '../../lib/clocks';
  import MayCreate from '../../person/MayCreate.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import Seeking from './Seeking.svelte';

  let { clock }: { clock: string } = $props();

  const isUsual = $derived(USUAL_CLOCKS.includes(clock));
</script>

<Page
  title={t('meeting-quick')}
  lead={isUsual ? t('meeting-quick-terms', { clock }) : t('meeting-pick-clock')}
  width="narrow"
>
  <MayCreate what="games">
    {#if isUsual}
      <Seeking {clock} />
    {:else}
      <div class="row fill">
        {#each USUAL_CLOCKS as usual (usual)}<a class="button" href="/quick/{usual}">{usual}</a>{/each}
      </div>
    {/if}
  </MayCreate>
</Page>
