<!-- @component The club's cards that travel with a deck, each with the ways to change it and to be rid of it. -->
<script lang="ts">
  import pencil from 'art:icon/pencil';
  import cross from 'art:icon/x';
  import Icon from '../../../ui/Icon.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import { t } from '../../../words';
  import { clubOf, type ClubCard, type Deck } from '../cards';

  let { key, deck, onchange }: { key: string; deck: Deck; onchange: (fields: Partial<Deck>) => void } = $props();

  const club = $derived(clubOf(deck));

  async function remove(title: string, gone: ClubCard[]): Promise<void> {
    const text = t('decks-club-remove-text');
    if (!(await confirm({ title, text, yes: t('decks-remove'), danger: true }))) return;
    const stays = (id: string): boolean => !gone.some((card) => card.id === id);
    onchange({
      club: club.filter(({ id }) => stays(id)),
      cards: Object.fromEntries(Object.entries(deck.cards).filter(([id]) => stays(id))),
    });
  }
</script>

{#if club.length > 0}
  <div class="row" role="group" aria-label={t('decks-club-cards')}>
    <span class="label">{t('decks-club-cards')}</span>
    {#each club as card (card.id)}
      <span class="card row nowrap">
        <a
          class="button small"
          href="/cards/editor?{new URLSearchParams({ deck: key, card: card.id })}"
          aria-label={t('decks-edit-card', { card: card.name })}
        >
          <Icon art={pencil} />{card.name}
        </a>
        <button
          class="button small square"
          aria-label={t('decks-remove-card', { card: card.name })}
          onclick={() => remove(t('decks-remove-card-question', { card: card.name }), [card])}
        >
          <Icon art={cross} />
        </button>
      </span>
    {/each}
    {#if club.length > 1}
      <button class="button small quiet" onclick={() => remove(t('decks-remove-all-question'), club)}>
        {t('decks-remove-all')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .card {
    gap: 2px;
  }
</style>
