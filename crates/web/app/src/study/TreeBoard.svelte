<!-- @component The position that a study has on its board, with its arrows. Any other prop goes to the `Board`. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { readFen, squaresOf } from '../board/position';
  import type { BoardProps } from '../board/props';
  import { handsOf } from '../game/description';
  import type { Kind } from '../game/types';
  import { arrowsOf } from './comment';
  import type { Study } from './study.svelte';

  let { study, arrows = [], ...rest }: { study: Study } & Partial<BoardProps<Kind>> = $props();

  const { layout } = $derived(study.source);
</script>

<Board
  {layout}
  arrows={[...arrows, ...arrowsOf(study.comment)]}
  position={readFen(study.fen, layout.kinds)}
  hands={handsOf(layout)}
  lastMove={squaresOf(study.shown?.move)}
  check={study.shown?.check}
  {...rest}
/>
