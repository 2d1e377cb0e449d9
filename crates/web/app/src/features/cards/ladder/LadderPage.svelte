<!-- @component The ladder of bots: the opponent who is next, and the rungs that lead there. -->
<script lang="ts">
  import check from 'art:icon/check';
  import lock from 'art:icon/lock';
  import { capitalise } from '../../../lib/format';
  import Icon from '../../../ui/Icon.svelte';
  import Load from '../../../ui/Load.svelte';
  import Page from '../../../ui/Page.svelte';
  import { t } from '../../../words';
  import { fetchCatalogue, type Face } from '../cards';
  import { fetchLadder } from './ladder';
  import Opponent from './Opponent.svelte';
  import Portrait from './Portrait.svelte';

  let chosen = $state<number>();

  function choose(number: number): void {
    chosen = number;
    scrollTo({ top: 0, behavior: 'smooth' });
  }
</script>

<Page title={t('cards-way-ladder')} lead={t('card-ladder-lead')} parent={{ href: '/cards', label: t('cards-title') }}>
  <Load from={() => Promise.all([fetchCatalogue(), fetchLadder()])}>
    {#snippet children([{ cards }, rungs])}
      {const facesOf = (ids: string[]): Face[] => ids.flatMap((id) => cards.filter((face) => face.id === id))}
      {const shown = $derived(rungs.find(({ number }) => number === chosen) ?? rungs.findLast(({ open }) => open))}
      {const beaten = $derived(rungs.filter((rung) => rung.beaten).length)}
      {#if beaten === rungs.length}<p class="notice good">{t('card-ladder-done')}</p>{/if}
      <div class="ladder">
        {#if shown}{#key shown.number}<Opponent rung={shown} faces={facesOf(shown.cards)} />{/key}{/if}
        <section class="panel stack tight">
          <h2>{t('card-ladder-beaten', { beaten, count: rungs.length })}</h2>
          <ol class="plain-list">
            {#each rungs as rung (rung.number)}
              <li>
                <button
                  class="row nowrap"
                  disabled={!rung.open}
                  aria-current={rung === shown}
                  onclick={() => choose(rung.number)}
                >
                  <Portrait face={facesOf(rung.cards)[0]} number={rung.number} size="2.1rem" hidden={!rung.open} />
                  <strong class="grow">{capitalise(rung.name)}</strong>
                  <span class="muted small numeric">{rung.rating}</span>
                  <span class={['state', { won: rung.beaten }]}>
                    {#if rung.beaten || !rung.open}
                      <Icon art={rung.beaten ? check : lock} />
                      <span class="visually-hidden">{t(rung.beaten ? 'card-ladder-won' : 'card-ladder-closed')}</span>
                    {/if}
                  </span>
                </button>
              </li>
            {/each}
          </ol>
        </section>
      </div>
    {/snippet}
  </Load>
</Page>

<style>
  .ladder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  @media (min-width: 56rem) {
    .ladder {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
  button {
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    text-align: left;
  }
  button:disabled {
    color: var(--muted);
  }
  [aria-current='true'] {
    background: var(--accent-soft);
  }
  .state {
    width: 1.2rem;
  }
  .won {
    color: var(--accent);
  }
</style>
