<script lang="ts">
  import { opponentNamed } from '../../game/setup/terms';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import Card from './Card.svelte';
  import CardGameForm from './CardGameForm.svelte';
  import { fetchCatalogue } from './cards';
  import DeckList from './decks/DeckList.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import { startLesson } from './lesson';
  import WaysToPlay from './WaysToPlay.svelte';

  const SHOWN = ['card-wild-leap', 'card-frost', 'card-centaurs'];

  const asked = $derived(opponentNamed(router.query('against')));
  const lesson = new Task();
</script>

<Page title={t('cards-title')} lead={t('cards-lead')}>
  <Load from={fetchCatalogue}>
    {#snippet children({ cards, decks })}
      <section class="panel welcome" hidden={asked !== undefined}>
        <div class="fan">
          {#each cards.filter(({ id }) => SHOWN.includes(id)) as face (face.id)}<div><Card {face} /></div>{/each}
        </div>
        <div class="stack">
          <h2>{t('cards-new')}</h2>
          <p>{t('cards-new-text')}</p>
          <div class="row">
            <button
              class="button primary"
              disabled={lesson.busy}
              onclick={() => lesson.run(async () => router.go(await startLesson()))}
            >
              {t('cards-guided-game')}
            </button>
            <a class="button" href="/cards/all">{t('cards-see-all', { count: cards.length })}</a>
          </div>
          <Fault text={lesson.error} />
        </div>
      </section>

      {#if !asked}<WaysToPlay />{/if}

      <div class="split">
        {#key [router.query('draft'), router.query('armies')].join()}<CardGameForm
            {decks}
            opponent={asked ?? 'bot'}
          />{/key}
        <div class="stack loose">
          {#if asked}<WaysToPlay />{/if}
          <DeckList {decks} />
          <section class="panel stack">
            <h2>{t('common-how-to-play')}</h2>
            <HowToPlay />
            <a class="button" href="/learn/cards">{t('cards-in-pictures')}</a>
          </section>
        </div>
      </div>
    {/snippet}
  </Load>
</Page>

<style>
  .welcome {
    display: grid;
    align-items: center;
    gap: var(--space-5);
    overflow: hidden;
  }
  .fan {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    padding: var(--space-2) var(--space-4);
  }
  .fan > :first-child {
    transform: translate(-7%, 3%) rotate(-6deg);
  }
  .fan > :last-child {
    transform: translate(7%, 3%) rotate(6deg);
  }
  @media (min-width: 50rem) {
    .welcome {
      grid-template-columns: 31rem 1fr;
    }
  }
</style>
