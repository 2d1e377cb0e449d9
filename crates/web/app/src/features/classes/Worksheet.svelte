<!-- @component Homework on paper, with the answers on a page of their own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '../../api/client';
  import MazeBoard from '../../maze/MazeBoard.svelte';
  import Thumbnail from '../../study/exercise/Thumbnail.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { fetchProblems } from './sheet';

  let { id, tasks }: { id: string; tasks: Schema<'SetTask'>[] } = $props();
</script>

<Load
  from={() =>
    untrack(() =>
      fetchProblems(
        id,
        tasks.map(({ task }) => task),
      ),
    )}
>
  {#snippet children(problems)}
    <div class="row spread">
      <p class="name">{t('classes-name-line')}</p>
      <button class="button primary" onclick={() => print()}>{t('classes-print')}</button>
    </div>
    <div class="grid">
      {#each problems as { number, words, picture } (number)}
        <figure class={['keep-together', { wide: 'rows' in picture }]}>
          <div class="picture">
            {#if 'rows' in picture}<MazeBoard {...picture} />{:else}<Thumbnail {...picture} coordinates="large" />{/if}
          </div>
          <figcaption class="small"><strong>{number}.</strong> {words}</figcaption>
        </figure>
      {/each}
    </div>
    <section class="page-break stack tight" aria-label={t('classes-answers')}>
      <h2>{t('classes-answers')}</h2>
      <p class="muted small">{t('classes-answers-text')}</p>
      {#each problems as { number, answer } (number)}<p><strong class="number">{number}</strong>{answer}</p>{/each}
    </section>
  {/snippet}
</Load>

<style>
  .grid {
    --column: 13rem;
  }
  .name {
    width: 18rem;
    border-bottom: 1px solid var(--line-strong);
  }
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding-bottom: var(--space-5);
    border-bottom: 1px dotted var(--line-strong);
  }
  .wide {
    grid-column: 1 / -1;
    flex-flow: row wrap;
    gap: var(--space-3);
  }
  .wide .picture {
    width: min(100%, 17rem);
  }
  .wide figcaption {
    flex: 1 1 14rem;
  }
  .number {
    display: inline-block;
    width: 2.5rem;
  }
</style>
