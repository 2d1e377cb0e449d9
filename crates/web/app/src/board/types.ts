export type Side = 'white' | 'black';
/** A file letter and a rank number: `e4`, `a10`. */
export type Square = string;

/** How a game's players name its files, moves and sides. */
export type Notation = 'algebraic' | 'xiangqi' | 'shogi' | 'jungle' | 'janggi';

export const SIDES: readonly Side[] = ['white', 'black'];
export const opposite = (side: Side): Side => (side === 'white' ? 'black' : 'white');

/** All that the board knows of a kind of piece. */
export interface Piece {
  side: Side;
  /** As in a FEN, but upper case for both sides: `P`, `+P`, `Q~`. */
  code: string;
  name: string;
  /** Such as `chess/king`. Without one that is known, the piece is a disc with its letter. */
  art?: string | null;
  turncoat?: boolean;
  /** The code of the piece that it castles with, and how far it goes then. */
  castling?: { with: string; squares: number; long?: number | null } | null;
}

export interface Terrain {
  kind: 'palace' | 'river' | 'lake' | 'trap' | 'den' | 'throne' | 'finish';
  side: Side;
  squares: readonly Square[];
}

/** What stays the same through a game. The server's `Description` is one. */
export interface Layout<Kind extends Piece = Piece> {
  files: number;
  ranks: number;
  surface: 'checkered' | 'grid' | 'lines';
  notation?: Notation;
  terrain?: readonly Terrain[];
  kinds?: readonly Kind[];
}

export interface Position<Kind extends Piece = Piece> {
  pieces: Readonly<Record<Square, Kind>>;
  /** One entry for each piece in a hand. Absent in a game without drops. */
  hand?: readonly Kind[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Arrow {
  from: Square;
  to: Square;
  /** A lesser choice, a move that should have been played, or an annotator's colour. */
  tone?: 'faint' | 'missed' | 'red' | 'yellow';
}
