<!-- @component What an invited guest reads and chooses before a game of card chess. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import CardGrid from './CardGrid.svelte';
  import { fetchCatalogue, foreignCards } from './cards';
  import DeckPicker from './decks/DeckPicker.svelte';
  import { choiceOf, lastDeck, nameOf, ownDecks, SURPRISE } from './decks/saved';
  import HowToPlay from './HowToPlay.svelte';

  interface Props {
    invitation: Schema<'Invitation'>;
    onchange: (fields: Partial<Schema<'Join'>>) => void;
  }
  let { invitation, onchange }: Props = $props();

  const club = $derived(invitation.club_cards ?? []);
  const judged = $derived(ownDecks().map((own) => ({ ...own, foreign: foreignCards(own.deck, club)[0] })));
  const unfit = $derived(judged.filter(({ foreign }) => foreign));
  const chosen = $derived(unfit.some(({ key }) => key === lastDeck.value) ? SURPRISE : lastDeck.value);
  $effect(() => onchange(invitation.drafted ? {} : { deck: choiceOf(chosen) }));
</script>

<Load from={fetchCatalogue}>
  {#snippet children({ cards, decks })}
    {#if invitation.drafted}
      <p class="notice info">{t('cards-draft-hint')}</p>
    {:else}
      <DeckPicker
        label={t('cards-your-deck')}
        {decks}
        own={judged.filter(({ foreign }) => !foreign)}
        bind:key={() => chosen, (key) => (lastDeck.value = key)}
      />
      {#each unfit as { key, deck, foreign } (key)}
        <p class="muted small">
          {t('cards-deck-unfit', { deck: nameOf(deck), card: foreign?.name ?? '' })}
        </p>
      {/each}
    {/if}
    <p class="small">
      <Marked
        code={club.length > 0 ? 'cards-set-with-club' : 'cards-set'}
        data={{ count: cards.length, club: club.length }}
      >
        {#snippet link(text: string)}<a href="/cards/all" target="_blank">{text}</a>{/snippet}
      </Marked>
    </p>
    {#if club.length > 0}<CardGrid faces={club} />{/if}
    <details>
      <summary>{t('common-how-to-play')}</summary>
      <HowToPlay />
    </details>
  {/snippet}
</Load>
