<!-- @component The two sides' chances, as an upright bar beside the board. -->
<script lang="ts">
  import type { Layout, Side } from '../../board/types';
  import { t } from '../../words';
  import { evaluationWords, type Evaluation } from '../words';

  interface Props {
    evaluation: Evaluation | undefined;
    layout: Layout;
    orientation: Side;
  }
  let { evaluation, layout, orientation }: Props = $props();

  /** It stays where it was until the next position has a value. */
  let chances = $state(0.5);
  $effect(() => {
    if (evaluation) chances = evaluation.chances;
  });
</script>

<div
  class={['bar', orientation]}
  role="img"
  aria-label={evaluation
    ? t('study-evaluation', { words: evaluationWords(evaluation, layout) })
    : t('study-no-evaluation')}
>
  <div style:height="{chances * 100}%"></div>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(0.6rem, 2.5%, 1.1rem);
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--black-side);
    overflow: hidden;
  }
  .white {
    justify-content: flex-end;
  }
  .bar > div {
    background: var(--white-side);
    transition: height 0.4s ease-out;
  }
  .bar::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 0;
    background: var(--brass);
  }
</style>
