import type { Snippet } from 'svelte';
import type { Geometry } from './geometry';
import type { Arrow, Layout, Piece, Position, Side, Square } from './types';

/** What a board shows. */
export interface SceneProps<Kind extends Piece> {
  layout: Layout<Kind>;
  position: Position<Kind>;
  /** The side at the bottom. */
  orientation?: Side;
  /** The board's name for a screen reader. */
  label?: string;
  coordinates?: boolean | 'large';
  lastMove?: readonly Square[];
  check?: Square | null;
  /** Squares to flag as wrong. */
  faults?: readonly Square[];
  arrows?: readonly Arrow[];
  /** SVG between the board and its pieces, such as other terrain. A square is `CELL` units wide. */
  under?: Snippet<[Geometry]>;
  /** SVG above the pieces. */
  over?: Snippet<[Geometry]>;
  /** Draws a piece in place of the usual art, centred on the origin. */
  drawPiece?: Snippet<[Kind]>;
}

/** What a board lets the user do. */
export interface BoardProps<Kind extends Piece> extends SceneProps<Kind> {
  /** The sides that get a pocket for the pieces in their hand. */
  hands?: readonly Side[];
  /** Whose pieces can be picked up. */
  side?: Side | null;
  /** The moves on offer, in coordinates: `e2e4`, `e7e8q`, `b2h8+`, `Q~@e5`. Any other text is ignored. */
  moves?: readonly string[];
  /** Whether those moves would be queued and not played, which changes their colour. */
  premoving?: boolean;
  /** The squares of a queued move. */
  premove?: readonly Square[];
  /** The squares of a move that has not reached the server. */
  unsent?: readonly Square[];
  /** Squares offered for a pick of some other kind, and those picked so far. */
  targets?: readonly Square[];
  chosen?: readonly Square[];
  /** Where the keyboard starts, if not in the near left corner. */
  cursor?: Square;
  /** More words for a square's label, for what `under` and `over` draw there. */
  describe?: (square: Square) => string | undefined;
  onmove?: (move: string) => void;
  /** A move was tried that is not on offer. */
  onrefuse?: (move: string) => void;
  ontarget?: (square: Square) => void;
  /** A tap that made no move and picked no target. The square is null in a pocket. */
  ontap?: (square: Square | null, piece: Kind | undefined) => void;
  /** For painting: each square that a press starts on or passes over. */
  onsweep?: (square: Square) => void;
  /** Takes the arrows and rings that the user draws. Without it the board keeps them until the next move. */
  ondraw?: (from: Square, to: Square) => void;
  /** Whether a finger or the primary button draws too, and moves nothing. */
  drawing?: boolean;
  /** Escape, or the secondary button. */
  oncancel?: () => void;
}
