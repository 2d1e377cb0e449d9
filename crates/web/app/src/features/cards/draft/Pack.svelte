<!-- @component The cards to choose two from. -->
<script lang="ts">
  import check from 'art:icon/check';
  import Icon from '../../../ui/Icon.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import Card from '../Card.svelte';
  import { byCost, type Face } from '../cards';

  interface Props {
    faces: readonly Face[];
    /** The ids that were taken earlier. */
    picks: readonly string[];
    ontake: (ids: string[]) => Promise<unknown>;
  }
  let { faces, picks, ontake }: Props = $props();

  const TAKEN = 2;
  let chosen = $state<string[]>([]);
  const taking = new Task();

  /** A third card takes the place of the first. */
  function choose(id: string): void {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-TAKEN);
  }
</script>

<ul class="plain-list" aria-label={t('card-draft-pack')} {@attach () => scrollTo(0, 0)}>
  {#each faces.toSorted(byCost) as face, place (face.id)}
    <li style:--place={place}>
      <button aria-pressed={chosen.includes(face.id)} disabled={taking.busy} onclick={() => choose(face.id)}>
        <Card {face} />
        {#if chosen.includes(face.id)}<span class="tick"><Icon art={check} /></span>{/if}
      </button>
      {#if picks.includes(face.id)}<span class="badge info">{t('card-draft-have-one')}</span>{/if}
    </li>
  {/each}
</ul>
<button
  class="button primary take"
  disabled={chosen.length < TAKEN || taking.busy}
  onclick={() => taking.run(() => ontake(chosen))}
>
  {t('card-draft-take', { left: TAKEN - chosen.length })}
</button>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-3);
  }
  li {
    position: relative;
    width: min(12rem, (100% - var(--space-3)) / 2);
    animation: dealt 0.25s calc(var(--place) * 40ms) ease-out backwards;
  }
  li > button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 0.75rem;
    background: none;
    transition: 0.15s;
  }
  [aria-pressed='true'] {
    translate: 0 -0.25rem;
    box-shadow:
      0 0 0 3px #f3c34d,
      0 0 12px 2px #f3b01e;
  }
  .tick {
    position: absolute;
    top: -0.5rem;
    right: -0.4rem;
    display: grid;
    place-items: center;
    width: 1.8rem;
    height: 1.8rem;
    border-radius: 50%;
    background: #f3c34d;
    color: #2a2115;
  }
  .badge {
    position: absolute;
    top: 14%;
    left: 7%;
    pointer-events: none;
  }
  .take {
    position: sticky;
    bottom: var(--space-3);
    align-self: center;
    width: min(100%, 26rem);
    min-height: 3rem;
    box-shadow: 0 0 0 var(--space-1) var(--page);
  }
  /* It lies over cards, which must not show through. */
  .take:disabled {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--muted);
    opacity: 1;
  }
  @keyframes dealt {
    from {
      translate: 1.5rem 0;
    }
  }
</style>
