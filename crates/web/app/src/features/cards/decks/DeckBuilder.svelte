<script lang="ts">
  import downloadIcon from 'art:icon/download';
  import shareIcon from 'art:icon/share-2';
  import trash from 'art:icon/trash-2';
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import { download } from '../../../lib/files';
  import { router } from '../../../routing/router.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Load from '../../../ui/Load.svelte';
  import { confirm, toast } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import ShareLink from '../../../ui/ShareLink.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import type { Deck, Face } from '../cards';
  import ClubCards from './ClubCards.svelte';
  import DeckCards from './DeckCards.svelte';
  import { changeDeck, lastDeck, nameOf, readDeckFile, removeDeck, sizeOf } from './saved';

  let { key, deck, cards }: { key: string; deck: Deck; cards: readonly Face[] } = $props();

  const report = new Latest(
    () => deck,
    (body, signal) => call(api.POST('/api/decks/check', { body, signal })),
  );
  const change = (fields: Partial<Deck>): void => changeDeck(key, { ...deck, ...fields });
  const reading = new Task();
  let sharing = $state(false);

  /** A card of the file replaces the one with its id, so that a mended file can be read again. */
  async function addClubCards(file: File): Promise<void> {
    const { club = [] } = (await readDeckFile(file)).deck;
    const kept = (deck.club ?? []).filter((old) => !club.some((card) => card.id === old.id));
    change({ club: [...kept, ...club] });
    toast(club.length > 0 ? t('decks-club-added') : t('decks-file-empty'));
  }

  async function remove(): Promise<void> {
    if (
      !(await confirm({
        title: t('decks-delete-question', { deck: nameOf(deck) }),
        yes: t('decks-delete'),
        danger: true,
      }))
    )
      return;
    removeDeck(key);
    router.go('/cards');
  }

  function play(): void {
    lastDeck.value = key;
    router.go('/cards?against=bot');
  }
</script>

<Page
  title={t('decks-builder')}
  lead={t('decks-builder-lead')}
  parent={{ href: '/cards', label: t('cards-title') }}
  width="wide"
>
  {#snippet actions()}
    <button class="button primary" disabled={report.value?.faults.length !== 0} onclick={play}>
      {t('decks-play')}
    </button>
    <button class="button" disabled={sizeOf(deck) === 0} onclick={() => (sharing = true)}>
      <Icon art={shareIcon} />{t('common-share')}
    </button>
    <IconButton
      art={downloadIcon}
      label={t('decks-download')}
      disabled={!report.current}
      onclick={() => download(`${nameOf(deck)}.toml`, report.value?.file ?? '')}
    />
    <IconButton art={trash} label={t('decks-delete-this')} onclick={remove} />
  {/snippet}

  <div class="row details">
    <Field label={t('common-name')}>
      <input maxlength="40" bind:value={() => deck.name, (name) => change({ name })} />
    </Field>
    <Field label={t('decks-plan')}>
      <input maxlength="200" bind:value={() => deck.about, (about) => change({ about })} />
    </Field>
    <a class="button" href="/cards/editor?deck={key}">{t('cards-design')}</a>
    <FileButton label={t('decks-add-club')} onfile={(file) => reading.run(() => addClubCards(file))} />
  </div>
  <ClubCards {key} {deck} onchange={change} />
  <Fault text={reading.error || report.error} />
  <DeckCards
    {deck}
    faces={[...cards, ...(report.value?.club ?? [])]}
    faults={report.value?.faults}
    onchange={(cards) => change({ cards })}
  />
</Page>

{#if sharing}
  <Dialog title={t('decks-share')} onclose={() => (sharing = false)}>
    <p>{t('decks-share-text')}</p>
    <Load from={() => call(api.POST('/api/decks', { body: deck }))}>
      {#snippet children({ id })}<ShareLink path="/cards/shared/{id}" label={t('decks-link')} />{/snippet}
    </Load>
  </Dialog>
{/if}

<style>
  .details {
    align-items: end;
  }
  .details > :global(:not(.button)) {
    flex: 1 1 9rem;
  }
</style>
