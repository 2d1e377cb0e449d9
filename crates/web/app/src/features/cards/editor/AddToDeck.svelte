<!-- @component Puts a card into one of the person's decks, or into a copy of a ready one, and opens that. -->
<script lang="ts">
  import { router } from '../../../routing/router.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../../../words';
  import { clubOf, type ClubCard, type Deck, type ListedDeck } from '../cards';
  import { addDeck, changeDeck, nameOf, ownDeck, ownDecks } from '../decks/saved';

  interface Props {
    card: ClubCard;
    ready: readonly ListedDeck[];
    disabled: boolean;
  }
  let { card, ready, disabled }: Props = $props();

  /** The deck from whose builder the person has come. */
  const from = $derived(router.query('deck') ?? '');
  const origin = $derived(ownDeck(from));
  let choosing = $state(false);

  function withCard(deck: Deck): Deck {
    const club = [...clubOf(deck).filter(({ id }) => id !== card.id), card];
    return { ...deck, club, cards: { [card.id]: 1, ...deck.cards } };
  }

  function addTo(key: string, deck: Deck): void {
    changeDeck(key, withCard(deck));
    router.go(`/cards/deck/${key}`);
  }

  const copyName = (deck: Deck): string => t('decks-copy-name', { deck: nameOf(deck) });
</script>

<button class="button primary" {disabled} onclick={() => (origin ? addTo(from, origin) : (choosing = true))}>
  {origin ? t('card-editor-save-to', { deck: nameOf(origin) }) : t('card-editor-add-to-deck')}
</button>

{#if choosing}
  <Dialog title={t('card-editor-add-to-deck')} onclose={() => (choosing = false)}>
    {#each ownDecks() as { key, deck } (key)}
      <button class="button" onclick={() => addTo(key, deck)}>{nameOf(deck)}</button>
    {/each}
    {#each ready as { key, deck } (key)}
      <button class="button" onclick={() => router.go(addDeck(withCard({ ...deck, name: copyName(deck) })))}>
        {t('card-editor-copy-of', { deck: nameOf(deck) })}
      </button>
    {/each}
  </Dialog>
{/if}
