<script lang="ts">
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import CardGrid from './CardGrid.svelte';
  import { fetchCatalogue, KINDS } from './cards';
</script>

<Page
  title="All the cards"
  lead="The cards are chesshall’s own design. The number at the bottom right is the cost in mana."
  parent={{ href: '/cards', label: 'Card chess' }}
  width="wide"
>
  <Load from={fetchCatalogue}>
    {#snippet children({ cards })}
      {#each Object.entries(KINDS) as [kind, { label, when }] (kind)}
        <section class="stack">
          <div>
            <h2>{label}s</h2>
            <p class="muted">{when}</p>
          </div>
          <CardGrid faces={cards.filter((face) => face.kind === kind)} />
        </section>
      {/each}
    {/snippet}
  </Load>
</Page>
