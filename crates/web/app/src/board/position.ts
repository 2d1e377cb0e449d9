import { squareName, squareParts } from './geometry';
import type { Piece, Position, Side, Square } from './types';

/** A move in coordinates, taken apart. A drop's origin is the piece's code and `@`. */
export interface Move {
  text: string;
  from: string;
  to: Square;
  /** What follows the squares: a promotion's letter, `+`, or nothing. */
  suffix: string;
}

/** Undefined for text that is no board move, such as a card's name. */
export function parseMove(text: string): Move | undefined {
  const [, from, to, suffix = ''] = /^([a-p]\d\d?|\+?[A-Z]~?@)([a-p]\d\d?)([a-z+]?)$/.exec(text) ?? [];
  return from && to ? { text, from, to, suffix } : undefined;
}

/** Janggi's pass, which is written as one square twice. */
export function isPass(text: string): boolean {
  const move = parseMove(text);
  return move !== undefined && move.from === move.to;
}

const isDrop = (move: Move): boolean => move.from.endsWith('@');

/** The squares that a move touches. */
export function squaresOf(text: string | null | undefined): Square[] {
  const move = parseMove(text ?? '');
  if (!move) return [];
  return isDrop(move) ? [move.to] : [move.from, move.to];
}

/** The kind that a FEN's token, such as `p`, `+R` or `q~`, stands for. */
export function kindOf<Kind extends Piece>(token: string, kinds: readonly Kind[]): Kind | undefined {
  const code = token.toUpperCase();
  const side: Side = token === code ? 'white' : 'black';
  const find = (wanted: string): Kind | undefined => kinds.find((kind) => kind.side === side && kind.code === wanted);
  // In crazyhouse `~` marks a promoted piece, which is no kind of its own.
  return find(code) ?? find(code.replace('~', ''));
}

const TOKEN = /\d+|\+?[a-z]~?/gi;

/** The pieces of a FEN that the server wrote. */
export function readFen<Kind extends Piece>(fen: string, kinds: readonly Kind[]): Position<Kind> {
  const [, placement = '', hand] = /^([^[\s]*)(?:\[(.*?)\])?/.exec(fen) ?? [];
  const pieces: Record<Square, Kind> = {};
  for (const [rank, row] of placement.split('/').reverse().entries()) {
    let file = 0;
    for (const token of row.match(TOKEN) ?? []) {
      const kind = kindOf(token, kinds);
      if (kind) pieces[squareName(file, rank)] = kind;
      file += Number(token) || 1;
    }
  }
  if (hand === undefined) return { pieces };
  return { pieces, hand: (hand.match(TOKEN) ?? []).flatMap((token) => kindOf(token, kinds) ?? []) };
}

/** What `piece` is after a move with this suffix. */
export function promoted<Kind extends Piece>(piece: Kind, suffix: string, kinds: readonly Kind[]): Kind {
  if (!suffix) return piece;
  const code = suffix === '+' ? `+${piece.code}` : suffix.toUpperCase() + (piece.turncoat ? '~' : '');
  return kinds.find((kind) => kind.side === piece.side && kind.code === code) ?? piece;
}

/** Where a piece would land by castling, if the other square holds its partner. */
export function castlingSquare({ pieces }: Position, from: Square, partnerOn: Square): Square | undefined {
  const piece = pieces[from];
  const partner = pieces[partnerOn];
  if (!piece?.castling || partner?.side !== piece.side || partner.code !== piece.castling.with) return undefined;
  const own = squareParts(from);
  const other = squareParts(partnerOn);
  if (own.rank !== other.rank) return undefined;
  const { squares, long } = piece.castling;
  return squareName(own.file + (other.file > own.file ? squares : -(long ?? squares)), own.rank);
}

/** The position with one piece moved, to show until the server answers with all the move's effects. */
export function withMove<Kind extends Piece>(
  position: Position<Kind>,
  text: string,
  side: Side,
  kinds: readonly Kind[],
): Position<Kind> {
  const move = parseMove(text);
  // A pass moves nothing, and Chess960's castling does not end where it is written to.
  if (!move || position.pieces[move.to]?.side === side) return position;
  const { [move.from]: moved, ...pieces } = position.pieces;
  if (moved) return { ...position, pieces: { ...pieces, [move.to]: promoted(moved, move.suffix, kinds) } };

  const hand = [...(position.hand ?? [])];
  const index = hand.findIndex((piece) => piece.side === side && `${piece.code}@` === move.from);
  const [dropped] = index < 0 ? [] : hand.splice(index, 1);
  return dropped ? { pieces: { ...pieces, [move.to]: dropped }, hand } : position;
}
