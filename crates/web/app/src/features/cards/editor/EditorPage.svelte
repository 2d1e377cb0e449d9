<!-- @component The card editor. `?deck=` names the deck that the card is for, and `?card=` one of its cards to change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, call } from '../../../api/client';
  import { router } from '../../../routing/router.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Load from '../../../ui/Load.svelte';
  import { confirm, toastError } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import { t } from '../../../words';
  import CardGrid from '../CardGrid.svelte';
  import { clubOf, fetchCatalogue, type Catalogue } from '../cards';
  import { ownDeck, ownDecks } from '../decks/saved';
  import { begin, bench } from './bench';
  import { rulesOf } from './design';
  import Editor from './Editor.svelte';

  let browsing = $state(false);

  /** Whether the card on the bench is blank, or stands in a deck just as it is. */
  function isKept(): boolean {
    const card = bench.value;
    const kept = ownDecks().flatMap(({ deck }) => clubOf(deck));
    return !card?.effects.length || kept.some((other) => other.id === card.id && rulesOf(other) === rulesOf(card));
  }

  async function mayReplace(): Promise<boolean> {
    const title = t('card-editor-replace', { card: bench.value?.name ?? '' });
    return isKept() || confirm({ title, text: t('card-editor-replace-text'), yes: t('card-editor-replace-yes') });
  }

  async function open(): Promise<Catalogue> {
    const [key, id] = [router.query('deck') ?? '', router.query('card')];
    const catalogue = await fetchCatalogue();
    const wanted = clubOf(ownDeck(key) ?? { cards: {} }).find((card) => card.id === id);
    if (wanted && (wanted.id === bench.value?.id ? isKept() : await mayReplace())) bench.value = wanted;
    else if (!bench.value || (key && !id && isKept())) begin();
    return catalogue;
  }

  async function startFrom(id: string): Promise<void> {
    const model = await call(api.GET('/api/cards/designs/{id}', { params: { path: { id } } }));
    browsing = false;
    if (await mayReplace()) begin(model);
  }
</script>

<Page title={t('cards-design')} lead={t('card-editor-lead')} parent={{ href: '/cards', label: t('cards-title') }}>
  {#snippet actions()}
    <button class="button small" onclick={() => (browsing = true)}>{t('card-editor-start-from')}</button>
    <button class="button small" onclick={async () => (await mayReplace()) && begin()}>{t('card-editor-new')}</button>
  {/snippet}
  <Load from={() => untrack(open)}>
    {#snippet children({ cards, decks })}
      {#if bench.value}<Editor bind:card={bench.value} ready={decks} />{/if}
      {#if browsing}
        <Dialog title={t('card-editor-start-from')} wide onclose={() => (browsing = false)}>
          <CardGrid faces={cards}>
            {#snippet below({ id, name })}
              <button class="button small" onclick={() => startFrom(id).catch(toastError)}>
                {t('card-editor-use', { card: name })}
              </button>
            {/snippet}
          </CardGrid>
        </Dialog>
      {/if}
    {/snippet}
  </Load>
</Page>
