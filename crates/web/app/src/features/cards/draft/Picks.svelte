<!-- @component The cards that a player has drafted so far, with their cost curve. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../../../words';
  import Card from '../Card.svelte';
  import { byCost, DECK_SIZE, type Face } from '../cards';
  import CostCurve from '../decks/CostCurve.svelte';

  let { faces }: { faces: readonly Face[] } = $props();

  const kinds = $derived([...new Set(faces)]);
  const cards = $derived(
    Object.fromEntries(kinds.map(({ id }) => [id, faces.filter((face) => face.id === id).length])),
  );
  let reading = $state<Face>();
</script>

<section class="panel stack">
  <div class="row spread nowrap">
    <h2>{t('cards-your-deck')} <span class="muted numeric">{faces.length}/{DECK_SIZE}</span></h2>
    <CostCurve deck={{ cards }} faces={kinds} />
  </div>
  <ul class="plain-list">
    {#each faces.toSorted(byCost) as face, place (place)}
      <li><button onclick={() => (reading = face)}><Card {face} /></button></li>
    {/each}
  </ul>
</section>

{#if reading}
  <Dialog title={reading.name} onclose={() => (reading = undefined)}>
    <div class="reading"><Card face={reading} /></div>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.2rem, 1fr));
    gap: var(--space-1);
  }
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
  }
  .reading {
    width: min(15rem, 100%);
    margin-inline: auto;
  }
</style>
