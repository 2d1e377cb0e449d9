<script lang="ts">
  import undo from 'art:icon/undo-2';
  import cross from 'art:icon/x';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../words';
  import Card from '../Card.svelte';
  import type { Face } from '../cards';
  import type { Turn } from './turn.svelte';

  let { turn, faces, discarding }: { turn: Turn; faces: Record<string, Face>; discarding: boolean } = $props();
</script>

<ul class="plain-list" aria-label={t('card-table-your-hand')}>
  {#each turn.hand as { card, cost, hindrance }, place (`${place} ${card}`)}
    {const face = $derived(faces[card])}
    {const marked = $derived(turn.isMarked(place))}
    {#if face}
      <li class={{ marked, playable: !hindrance && !marked }} data-card={card}>
        <button class="held" title="{face.text} {face.ends ?? ''}" onclick={() => turn.select(card)}>
          <Card {face} {cost} />
          <span class="visually-hidden">{hindrance ?? t('card-table-playable')}</span>
        </button>
        <button
          class={['discard', { unseen: !discarding }]}
          aria-label={t('card-table-discard', { card: face.name })}
          aria-pressed={marked}
          onclick={() => turn.mark(place)}
        >
          <Icon art={marked ? undo : cross} size="0.9rem" />
        </button>
      </li>
    {/if}
  {:else}
    <li class="none muted small">{t('card-table-hand-empty')}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: safe center;
    gap: 0.2rem;
    margin-inline: -0.5rem;
    padding: 0.5rem 0.5rem 0.15rem;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  li {
    position: relative;
    flex: 0 1 5.4rem;
    min-width: 3.7rem;
    animation: dealt 0.25s ease-out;
  }
  .none {
    flex: none;
    padding: var(--space-5);
  }
  .held {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 0.35rem;
    background: none;
    filter: saturate(0.45) brightness(0.85);
    transition: 0.15s;
  }
  .playable .held {
    filter: none;
    translate: 0 -0.25rem;
    box-shadow:
      0 0 0 2px #f3c34d,
      0 0 9px 1px #f3b01e;
  }
  .marked .held {
    filter: grayscale(1);
    opacity: 0.45;
    rotate: 4deg;
  }
  /* Under its card, where a tap that is meant for the card never meets it. */
  .discard {
    display: grid;
    place-items: center;
    width: 100%;
    height: 1.75rem;
    margin-top: 0.15rem;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--danger);
  }
  .unseen {
    visibility: hidden;
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 1.5rem 0;
    }
  }
</style>
