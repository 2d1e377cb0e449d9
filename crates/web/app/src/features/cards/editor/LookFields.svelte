<!-- @component A card's name and picture, and words of the author's own in place of those that it makes itself. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { t } from '../../../words';
  import CardArt from '../CardArt.svelte';
  import { PICTURES, type ClubCard } from '../cards';

  let { card, onchange }: { card: ClubCard; onchange: (card: ClubCard) => void } = $props();

  const set = (change: Partial<ClubCard>): void => onchange({ ...card, ...change });
  const art = $derived(card.art ?? '');
  let picking = $state(false);

  function pick(art: string): void {
    picking = false;
    set({ art });
  }
</script>

<section class="panel stack">
  <h2>{t('card-editor-looks')}</h2>
  <div class="name row nowrap">
    <Field label={t('common-name')}>
      <input maxlength="32" bind:value={() => card.name, (name) => set({ name })} />
    </Field>
    <button class="button" onclick={() => (picking = true)}>
      <CardArt face={{ art }} size="1.6rem" />{t('card-editor-picture')}
    </button>
  </div>
  <Field label={t('card-editor-text')} hint={t('card-editor-text-hint')}>
    <input maxlength="200" bind:value={() => card.text ?? '', (text) => set({ text: text || undefined })} />
  </Field>
</section>

{#if picking}
  <Dialog title={t('card-editor-picture')} onclose={() => (picking = false)}>
    <div class="pictures">
      {#each PICTURES as name, place (name)}
        <button
          class="button"
          aria-label={t('card-editor-picture-number', { number: place + 1 })}
          aria-pressed={name === art}
          onclick={() => pick(name)}
        >
          <CardArt face={{ art: name }} size="2rem" />
        </button>
      {/each}
    </div>
    <Field label={t('card-editor-emoji')}>
      <input maxlength="8" bind:value={() => (PICTURES.includes(art) ? '' : art), (art) => set({ art })} />
    </Field>
  </Dialog>
{/if}

<style>
  .name {
    align-items: end;
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.9rem, 1fr));
    gap: var(--space-1);
  }
  .pictures button {
    padding: 0;
  }
</style>
