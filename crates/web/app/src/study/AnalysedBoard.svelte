<!-- @component A study's board, on which both sides move, with the evaluation bar, the engine's arrows and a review's marks. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import { squaresOf } from '../board/position';
  import type { Side } from '../board/types';
  import { playMoveSound } from '../game/sounds.svelte';
  import { arrowOf, arrowsFor } from '../game/tactics';
  import type { Kind } from '../game/types';
  import { withShape, type Colour } from './comment';
  import type { EngineView } from './engine/engine.svelte';
  import EvaluationBar from './engine/EvaluationBar.svelte';
  import type { Study } from './study.svelte';
  import TreeBoard from './TreeBoard.svelte';
  import { JUDGEMENTS } from './words';

  interface Props {
    study: Study;
    orientation: Side;
    moves: Schema<'AnalysisMoves'> | undefined;
    engine: EngineView;
    hasBar: boolean;
    pen: Colour | undefined;
    oninspect: (kind: Kind | undefined) => void;
  }
  let { study, orientation, moves, engine, hasBar, pen, oninspect }: Props = $props();

  /** Another line gets an arrow only if it gives away less than this of the mover's chances. */
  const CLOSE = 0.05;

  const { shown, turn } = $derived(study);
  const layout = $derived(study.source.layout);
  const verdict = $derived(shown?.verdict);
  const found = $derived(engine.answers.value);

  const arrows = $derived.by(() => {
    const isClose = (chances: number): boolean => Math.abs(chances - (found?.evaluation.chances ?? 0)) < CLOSE;
    const lines = (found?.lines ?? []).filter(({ evaluation }) => isClose(evaluation.chances));
    const best = lines.flatMap((line, rank) => arrowOf(line.moves[0]?.move, rank > 0 ? 'faint' : undefined));
    return [...(verdict?.allows ? arrowsFor(verdict.allows) : best), ...arrowOf(verdict?.better?.move, 'missed')];
  });

  function play(move: string): void {
    const plies = moves?.legal.filter((ply) => ply.move === move) ?? [];
    study.play(plies);
    playMoveSound(plies[0]);
  }
</script>

<div class="frame">
  {#if hasBar}
    <EvaluationBar evaluation={found?.evaluation ?? verdict?.after} {layout} {orientation} />
  {/if}
  <div class="grow">
    <TreeBoard
      {study}
      {orientation}
      {arrows}
      side={turn}
      moves={moves?.legal.map((ply) => ply.move)}
      check={shown?.check ?? moves?.check}
      drawing={pen !== undefined}
      ondraw={(from, to) => study.remark(withShape(study.comment, pen ?? 'G', from, to))}
      onmove={play}
      ontap={(_, kind) => oninspect(layout.name === 'chess' && kind?.side === turn ? undefined : kind)}
    >
      {#snippet over(geometry)}
        {const square = $derived(squaresOf(shown?.move).at(-1))}
        {#if square && verdict?.judgement}
          {const { sign, colour } = $derived(JUDGEMENTS[verdict.judgement])}
          <g transform="{geometry.at(square)} translate(29 -29)" data-judgement={verdict.judgement}>
            <circle r="19" fill={colour} stroke="#fff" stroke-width="2" />
            <text y="8" fill="#fff" font-size="23" font-weight="800" text-anchor="middle">{sign}</text>
          </g>
        {/if}
      {/snippet}
    </TreeBoard>
  </div>
</div>

<style>
  .frame {
    display: flex;
    gap: var(--space-1);
  }
</style>
