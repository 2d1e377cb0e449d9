<script lang="ts">
  import { outbox } from '../../../person/outbox.svelte';
  import { Latest } from '../../../api/latest.svelte';
  import { SOLUTIONS } from '../../../maze/practice';
  import Fault from '../../../ui/Fault.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import { t } from '../../../words';
  import { fetchPacks } from '../api';
  import MazePage from '../MazePage.svelte';

  // Asked again when a solution that was on its way has arrived.
  const packs = new Latest(() => outbox.waiting(SOLUTIONS).length, fetchPacks);
</script>

<MazePage section="packs">
  <p class="muted">{t('mazes-packs-lead')}</p>
  <Fault text={packs.error} />
  {#if packs.value}
    <div class="grid" style:--column="19rem">
      {#each packs.value as { rules, mazes }, place (rules.name)}
        {const stars = $derived(mazes.reduce((sum, maze) => sum + maze.stars, 0))}
        <section class="panel stack tight" aria-labelledby="pack-{place}">
          <h2 id="pack-{place}">{t('mazes-pack-title', { number: place + 1, idea: rules.headline })}</h2>
          <p class="muted small">
            {t('mazes-rules', { version: rules.name })} · {t('mazes-pack-stars', { stars, most: 3 * mazes.length })}
          </p>
          <div class="mazes">
            {#each mazes as maze, index (index)}
              <a class="button" href="/maze/packs/{place + 1}/{index + 1}">
                <span class="visually-hidden">{t('mazes-pack-maze', { number: index + 1 })}</span>
                <span aria-hidden="true">{index + 1}</span>
                <Stars score={maze.stars} />
              </a>
            {/each}
          </div>
        </section>
      {/each}
    </div>
  {:else if !packs.error}
    <Spinner />
  {/if}
</MazePage>

<style>
  h2 {
    font-size: 1.1rem;
  }
  .mazes {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    margin-top: auto;
  }
  a {
    position: relative;
    gap: var(--space-1);
    padding-inline: 0;
  }
</style>
