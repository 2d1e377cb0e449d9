<!-- @component The face of an army in a list: its set-up, its name, and how it fares. -->
<script lang="ts">
  import Diagram from '../board/Diagram.svelte';
  import { t } from '../words';
  import { percent, shareOf } from './balance';
  import type { Listed } from './catalogue';
  import { homeOf, waysToLose } from './draft';

  let { army, brief = false }: { army: Listed; brief?: boolean } = $props();
  const { title, about, files, ranks, loses_by } = $derived(army.draft);
  const againstChess = $derived(army.scores.chess);
</script>

<span class="camp"><Diagram {...homeOf(army.draft)} /></span>
<span class="words">
  <strong>{title}</strong>
  {#if army.author}<span class="small truncate">{t('armies-by', { name: army.author })}</span>{/if}
  {#if againstChess}
    <span class="muted small">{t('armies-against-chess', { percent: percent(shareOf(againstChess)) })}</span>
  {/if}
  {#if !brief}
    {#if about}<span class="small">{about}</span>{/if}
    <span class="muted small">
      {t('armies-summary', { files, ranks, ways: waysToLose(loses_by), strength: army.strength })}
    </span>
  {/if}
</span>

<style>
  /* Only the near half of the board holds anything. */
  .camp {
    position: relative;
    display: block;
    aspect-ratio: 2;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow: hidden;
  }
  .camp > :global(svg) {
    position: absolute;
    bottom: 0;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-1) 0;
  }
  strong {
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
</style>
