import { Geometry } from '../../../board/geometry';
import { readFen } from '../../../board/position';
import type { Layout, Piece, Position, Side } from '../../../board/types';

/** A position while it is edited. It need not be legal. */
export interface Sketch<Kind extends Piece = Piece> extends Position<Kind> {
  turn: Side;
  /** Of the letters `KQkq`. */
  castling: string;
}

export function readSketch<Kind extends Piece>(fen: string, kinds: readonly Kind[]): Sketch<Kind> {
  const [, turn = 'w', castling = ''] = fen.trim().split(/\s+/);
  return {
    ...readFen(fen.trim(), kinds),
    turn: turn.toLowerCase() === 'b' ? 'black' : 'white',
    castling: castling.replace(/[^KQkq]/g, ''),
  };
}

export function writeSketch({ pieces, hand, turn, castling }: Sketch, { files, ranks }: Layout): string {
  const token = (piece: Piece | undefined): string =>
    piece ? (piece.side === 'white' ? piece.code : piece.code.toLowerCase()) : '.';
  const rows = new Geometry(files, ranks, 'white').rows.map((row) =>
    row.map((square) => token(pieces[square])).join(''),
  );
  const board = rows.join('/').replace(/\.+/g, (run) => String(run.length));
  return `${board}${hand ? `[${hand.map(token).join('')}]` : ''} ${turn[0]} ${castling || '-'} - 0 1`;
}
