<!-- @component One version's rules in a few lines, and what the pictures mean. -->
<script lang="ts">
  import GuideButton from '../../guide/GuideButton.svelte';
  import { listOf, t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import type { Rules } from './api';
  import { GROUNDS } from '../../maze/grounds';
  import TileIcon from '../../maze/TileIcon.svelte';

  let { rules }: { rules: Rules } = $props();
  const legend = $derived(GROUNDS.filter(({ symbol }) => symbol !== '.' && (symbol !== '$' || rules.has_gold)));
</script>

<section class="panel stack tight">
  <h2>{t('mazes-rules', { version: rules.name })}</h2>
  <ul class="lines small">
    {#each rules.summary as line (line)}<li>{line}</li>{/each}
  </ul>
  {#if rules.combos.length > 0}
    <ul class="lines small" aria-label={t('mazes-combos-explained')}>
      {#each rules.combos as { id, name, pieces, text } (id)}
        <li>
          <Marked
            code="mazes-combo"
            data={{ name, pieces: listOf(pieces.map((piece) => t(`mazes-piece-${piece}`))), text }}
          />
        </li>
      {/each}
    </ul>
  {/if}
  <ul class="plain-list row small legend" aria-label={t('mazes-legend')}>
    {#each [...legend, { symbol: '>', name: 'goal' } as const] as { symbol, name } (symbol)}
      <li class="row nowrap"><TileIcon {symbol} size="1.6rem" />{t(`mazes-ground-${name}`)}</li>
    {/each}
  </ul>
  <GuideButton topic="maze" />
</section>

<style>
  h2 {
    font-size: 1.1rem;
  }
  .lines {
    display: grid;
    gap: var(--space-1);
    padding-left: 1.1rem;
  }
  .legend {
    column-gap: var(--space-4);
  }
</style>
