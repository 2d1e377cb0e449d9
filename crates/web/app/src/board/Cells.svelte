<!-- @component The board for the keyboard and for screen readers: an unseen grid of labelled cells over the picture. -->
<script lang="ts" generics="Kind">
  import type { Box } from './geometry';
  import { cursorAfter } from './keyboard';

  interface Props {
    label: string;
    rows: string[][];
    first?: string;
    selected: string | null;
    boxOf: (place: string) => Box;
    pieceAt: (place: string) => Kind | undefined;
    /** What a label says besides the place and its piece. */
    noteOn: (place: string) => string;
    labelOf: (place: string, piece: Kind | undefined, note: string) => string;
    isActive: (place: string) => boolean;
    meaningOf: (key: string) => string;
    onactivate: (place: string) => void;
    oncancel: () => void;
  }
  let {
    label,
    rows,
    first,
    selected,
    boxOf,
    pieceAt,
    noteOn,
    labelOf,
    isActive,
    meaningOf,
    onactivate,
    oncancel,
  }: Props = $props();

  let grid: SVGGElement;
  let visited = $state('');
  const cursor = $derived(rows.some((row) => row.includes(visited)) ? visited : (first ?? rows.at(-1)?.[0]));

  function onkeydown(event: KeyboardEvent, place: string): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cursorAfter(meaningOf(event.key), rows, place);
    if (next) grid.querySelector<SVGElement>(`[data-place="${next}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onactivate(place);
    else if (event.key === 'Escape') return oncancel();
    else return;
    event.preventDefault();
  }
</script>

<g role="grid" aria-label={label} bind:this={grid}>
  {#each rows as row, index (index)}
    <g role="row">
      {#each row as place (place)}
        <!-- Wording all the labels would take longer than showing the move, so each waits for a change in its own cell. -->
        {const piece = $derived(pieceAt(place))}
        {const note = $derived(noteOn(place))}
        {const words = $derived(labelOf(place, piece, note))}
        {const { x, y, width, height } = $derived(boxOf(place))}
        <rect
          {x}
          {y}
          {width}
          {height}
          role="gridcell"
          data-place={place}
          class={{ active: isActive(place) }}
          tabindex={place === cursor ? 0 : -1}
          aria-label={words}
          aria-selected={place === selected}
          onfocus={() => (visited = place)}
          onkeydown={(event) => onkeydown(event, place)}
          onclick={(event) => event.detail === 0 && onactivate(place)}
        />
      {/each}
    </g>
  {/each}
</g>

<style>
  rect {
    fill: transparent;
    outline: none;
  }
  .active {
    cursor: pointer;
  }
  rect:focus-visible {
    stroke: #0b4fd1;
    stroke-width: 7;
  }
</style>
