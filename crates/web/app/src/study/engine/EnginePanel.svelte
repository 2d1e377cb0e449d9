<!-- @component The engine's switch, its evaluation and its best lines. A tap on a move plays the line up to there. -->
<script lang="ts">
  import { playMoveSound } from '../../game/sounds.svelte';
  import type { Ply } from '../../game/types';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import type { EngineView } from './engine.svelte';
  import type { Study } from '../study.svelte';
  import { evaluationText, evaluationWords, lineTexts } from '../words';

  interface Props {
    study: Study;
    engine: EngineView;
    /** How the game has ended in this position. */
    ending: string | undefined;
    paused: boolean;
    /** How many there is room for. */
    lines: number;
  }
  let { study, engine, ending, paused, lines }: Props = $props();

  const { value: found, error, busy } = $derived(engine.answers);

  function play(plies: Ply[]): void {
    study.play(plies);
    playMoveSound(plies.at(-1));
  }
</script>

<section aria-label={t('study-engine')} aria-busy={busy}>
  <div class="head row nowrap">
    {#if found}<strong class="score numeric">{evaluationText(found.evaluation)}</strong>{/if}
    <p class="grow small">
      {#if ending}
        {ending}
      {:else if found}
        {evaluationWords(found.evaluation, study.source.layout)}<br />
        <span class="muted">
          {#if found.engine}{found.engine} ·{/if}
          {t('study-depth', { depth: found.depth })}{busy ? '…' : ''}
        </span>
        {#if engine.canDeepen}<button class="deeper" onclick={() => engine.deepen()}>{t('study-deeper')}</button>{/if}
      {:else if !error}
        <span class="muted">{busy ? t('study-thinking') : paused ? t('study-reviewing') : t('study-engine-off')}</span>
      {/if}
    </p>
    <Toggle label={t('study-engine')} bind:checked={() => engine.on.value, (on) => engine.turn(on)} />
  </div>
  {#if error}
    <p class="notice warning small" role="alert">
      {error}
      <button class="deeper" onclick={() => engine.answers.askAgain()}>{t('study-try-again')}</button>
    </p>
  {:else if engine.on.value && !paused && !ending}
    <ol class="plain-list small" style:--lines={lines} aria-label={t('study-best-lines')}>
      {#each found?.lines.slice(0, lines) ?? [] as { evaluation, moves }, rank (rank)}
        <li>
          <strong class="numeric">{evaluationText(evaluation)}</strong>
          {#each lineTexts(moves, study.played, study.source.layout) as text, index (index)}
            <button tabindex={index === 0 ? 0 : -1} onclick={() => play(moves.slice(0, index + 1))}>{text}</button>
          {/each}
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .head {
    min-height: var(--touch);
    line-height: 1.25;
  }
  .score {
    min-width: 3rem;
    font: 600 1.35rem var(--font-display);
  }
  button {
    padding: 0 0.2rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    white-space: nowrap;
  }
  button:hover {
    background: var(--sunken);
  }
  .deeper {
    color: var(--accent);
    font-weight: 600;
  }
  ol {
    --row: 1.7rem;
    height: calc(var(--lines) * var(--row));
  }
  /* The moves that do not fit wrap out of sight. */
  li {
    display: flex;
    flex-wrap: wrap;
    height: var(--row);
    line-height: var(--row);
    overflow: clip;
  }
  li strong {
    width: 2.8rem;
  }
  li button {
    outline-offset: -2px;
  }
  .notice {
    margin-bottom: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }
</style>
