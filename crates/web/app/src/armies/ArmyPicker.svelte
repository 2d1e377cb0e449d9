<!-- @component A field that shows one army, and opens the gallery to pick another. -->
<script lang="ts">
  import down from 'art:icon/chevron-down';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Load from '../ui/Load.svelte';
  import { toastError } from '../ui/messages.svelte';
  import ArmyCard from './ArmyCard.svelte';
  import ArmyList from './ArmyList.svelte';
  import { fetchArmy, fetchCatalogue, type Army } from './catalogue';

  let { label, title, onpick }: { label: string; title: string | undefined; onpick: (army: Army) => void } = $props();

  const id = $props.id();
  let open = $state(false);

  async function pick(armyId: string): Promise<void> {
    const army = await fetchArmy(armyId);
    open = false;
    onpick(army);
  }
</script>

<div class="picker">
  <span class="label" {id}>{label}</span>
  <button type="button" class="button" id="{id}-army" aria-labelledby="{id} {id}-army" onclick={() => (open = true)}>
    <span class="truncate">{title ?? '…'}</span><Icon art={down} />
  </button>
</div>

{#if open}
  <Dialog title={label} wide onclose={() => (open = false)}>
    <Load from={fetchCatalogue}>
      {#snippet children(catalogue)}
        <ArmyList {catalogue} column="clamp(8.5rem, 18vw, 11rem)">
          {#snippet card(army)}
            <button type="button" class="panel" onclick={() => pick(army.id).catch(toastError)}>
              <ArmyCard {army} brief />
            </button>
          {/snippet}
        </ArmyList>
      {/snippet}
    </Load>
  </Dialog>
{/if}

<style>
  .picker {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    min-width: 0;
  }
  .button {
    justify-content: space-between;
    border-color: var(--line-strong);
  }
  .panel {
    display: grid;
    align-content: start;
    padding: var(--space-2);
  }
</style>
