<!-- @component One rung: its bot, the cards that it brings, and the way into the game. -->
<script lang="ts">
  import { capitalise } from '../../../lib/format';
  import MayCreate from '../../../person/MayCreate.svelte';
  import { router } from '../../../routing/router.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import CardGrid from '../CardGrid.svelte';
  import type { Face } from '../cards';
  import { challenge, type Rung } from './ladder';
  import Portrait from './Portrait.svelte';

  let { rung, faces }: { rung: Rung; faces: Face[] } = $props();

  const { number, name, rating, idea, playing } = $derived(rung);
  const task = new Task();
</script>

<section class="panel stack">
  <div class="who row nowrap">
    <Portrait face={faces[0]} {number} size="4.25rem" />
    <div>
      <p class="muted small">{t('card-ladder-rung', { number, rating: String(rating) })}</p>
      <h2>{capitalise(name)}</h2>
      <p>{idea}</p>
    </div>
  </div>
  <MayCreate what="games">
    <div class="row fill">
      {#if playing}<a class="button primary" href="/game/{playing}">{t('card-ladder-resume')}</a>{/if}
      <button
        class={['button', { primary: !playing }]}
        disabled={task.busy}
        onclick={() => task.run(async () => router.go(await challenge(number)))}
      >
        {playing ? t('card-ladder-restart') : t('card-ladder-play', { name })}
      </button>
    </div>
  </MayCreate>
  <Fault text={task.error} />
  <h3>{t('card-ladder-new-cards')}</h3>
  <CardGrid {faces} />
</section>

<style>
  .who {
    gap: var(--space-4);
  }
</style>
