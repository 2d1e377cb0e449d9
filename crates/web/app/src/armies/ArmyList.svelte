<!-- @component Every army that can be chosen, by where it comes from, with a search once there are many. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words';
  import type { Catalogue, Listed } from './catalogue';

  interface Props {
    catalogue: Catalogue;
    /** The least width of a card. */
    column: string;
    card: Snippet<[Listed]>;
  }
  let { catalogue, column, card }: Props = $props();

  const FEW = 16;
  let search = $state('');

  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const fits = ({ draft, author }: Listed): boolean =>
    plain([draft.title, draft.about, author, ...draft.pieces.map(({ name }) => name)].join(' ')).includes(
      plain(search.trim()),
    );
  const { mine, club, builtIn } = $derived(catalogue);
  const shelves = $derived(
    [
      { title: t('armies-mine'), armies: mine.filter(fits) },
      { title: t('armies-built-in'), armies: builtIn.filter(fits) },
      { title: t('armies-club'), armies: club.filter(fits) },
    ].filter(({ armies }) => armies.length > 0),
  );
</script>

{#if mine.length + club.length + builtIn.length > FEW}
  <input type="search" aria-label={t('armies-search')} placeholder={t('armies-search')} bind:value={search} />
{/if}
{#each shelves as { title, armies } (title)}
  <section class="stack tight" aria-label={title}>
    <h2>{title}</h2>
    <div class="grid" style:--column={column}>
      {#each armies as army (army.id)}{@render card(army)}{/each}
    </div>
  </section>
{:else}
  <p class="muted" role="status">{t('armies-none-found')}</p>
{/each}

<style>
  .grid {
    gap: var(--space-2);
  }
</style>
