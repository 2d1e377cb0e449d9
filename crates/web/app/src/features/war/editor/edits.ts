// Changes to a draft that touch more than one of its fields. Each changes the draft in place.
import type { Schema } from '../../../api/client';
import type { Draft, PieceDraft } from '../../../armies/catalogue';
import { squaresIn, ZONES, type Zone } from '../../../armies/draft';
import { squareParts } from '../../../board/geometry';
import type { Square } from '../../../board/types';
import { toggled } from '../../../lib/lists';
import { t } from '../../../words';

const EXCEPTIONS = ['also_takes', 'never_takes'] as const;

export function freeLetters(draft: Draft): string[] {
  return [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => !draft.pieces.some((piece) => piece.letter === letter));
}

/** What a new piece starts from. */
export type Model = Partial<Schema<'FairyPiece'>>;

/** Adds a piece, which without a model has no moves yet. */
export function addPiece(draft: Draft, { name, letter: usual, art, movement }: Model = {}): void {
  const free = freeLetters(draft);
  const letter = free.find((one) => one === usual) ?? free[0];
  if (!letter) return;
  const piece: PieceDraft = { letter, name: name ?? t('war-editor-unnamed-piece'), rank: 3, art, moves: [] };
  if (movement) setMovement(piece, movement);
  draft.pieces.push(piece);
}

export function setMovement(piece: PieceDraft, movement: Schema<'Movement'>): void {
  piece.moves = movement.moves;
  piece.double_step = movement.double_step ? (piece.double_step ?? 2) : undefined;
  piece.double_step_diagonal = movement.double_step_diagonal;
  piece.en_passant = movement.en_passant;
  piece.spares_hoppers = false;
}

/** Adds a form that the piece promotes to, and that goes back to being it when it is captured, as in shogi. */
export function addPromotedForm(draft: Draft, piece: PieceDraft): void {
  const letter = `+${piece.letter}`;
  const name = t('war-editor-promoted-name', { piece: piece.name }).slice(0, 40);
  draft.pieces.push({ letter, name, rank: piece.rank, moves: piece.moves.map((rule) => ({ ...rule })) });
  piece.promotion = { ranks: 1, ...piece.promotion, to: [...(piece.promotion?.to ?? []), letter] };
}

/** With 0 it is no animal, and has no exceptions to their order. */
export function setPower(piece: PieceDraft, power: number): void {
  piece.power = power || undefined;
  if (!power) for (const list of EXCEPTIONS) piece[list] = [];
}

/** Gives a piece, its promoted form and every mention of them another letter, or with null removes them all. */
export function reletter(draft: Draft, from: string, to: string | null): void {
  const changed = (letter: string): string[] => {
    if (letter !== from && letter !== `+${from}`) return [letter];
    return to === null ? [] : [letter.replace(from, to)];
  };
  draft.pieces = draft.pieces.flatMap((piece) => changed(piece.letter).map((letter) => ({ ...piece, letter })));
  for (const piece of draft.pieces) {
    const choices = piece.promotion?.to.flatMap(changed) ?? [];
    const [partner] = piece.castling ? changed(piece.castling.with) : [];
    piece.promotion = piece.promotion && choices.length > 0 ? { ...piece.promotion, to: choices } : undefined;
    piece.castling = piece.castling && partner ? { ...piece.castling, with: partner } : undefined;
    for (const list of EXCEPTIONS) piece[list] &&= piece[list].flatMap(changed);
  }
  const { chase, declaration, counting, reverts_to } = draft.home ?? {};
  if (draft.home && reverts_to) [draft.home.reverts_to] = changed(reverts_to);
  if (counting)
    counting.bare &&= counting.bare.flatMap((limit) => changed(limit.piece).map((piece) => ({ ...limit, piece })));
  if (declaration) declaration.worth_five = declaration.worth_five.flatMap(changed);
  for (const list of ['may_chase', 'fair_game_at_home', 'never_protected'] as const) {
    if (chase) chase[list] = chase[list]?.flatMap(changed) ?? [];
  }
}

/** Turns the exceptions of an older army, which are names, into letters, so that a new name cannot undo them. */
export function letterExceptions(draft: Draft): void {
  const letters = (animal: string): string[] =>
    /^\+?[A-Z]$/.test(animal)
      ? [animal]
      : draft.pieces.filter(({ name }) => name === animal).map(({ letter }) => letter);
  for (const piece of draft.pieces) for (const list of EXCEPTIONS) piece[list] &&= piece[list].flatMap(letters);
}

export function setWayToLose(draft: Draft, way: Draft['loses_by'][number], holds: boolean): void {
  if (draft.loses_by.includes(way) !== holds) draft.loses_by = toggled(draft.loses_by, way);
}

/** By letter, the powers that a piece cannot have while it is royal, or while it is not. */
export type SetAside = Record<string, Pick<PieceDraft, 'castling' | 'promotion' | 'en_passant'>>;

/**
 * Makes one piece royal, or none. Only a royal piece castles, and it alone never promotes.
 * What a piece gives up is set aside, and comes back when the piece does.
 */
export function setRoyal(draft: Draft, royal: PieceDraft | null, setAside: SetAside): void {
  const exists = (letter: string): boolean => draft.pieces.some((piece) => piece.letter === letter);
  for (const piece of draft.pieces.filter((piece) => (piece.royal ?? false) !== (piece === royal))) {
    const { castling, promotion, en_passant } = setAside[piece.letter] ?? {};
    setAside[piece.letter] = { castling: piece.castling, promotion: piece.promotion, en_passant: piece.en_passant };
    piece.royal = piece === royal;
    piece.castling = piece.royal && castling && exists(castling.with) ? castling : undefined;
    piece.promotion = !piece.royal && promotion?.to.every(exists) ? promotion : undefined;
    piece.en_passant = !piece.royal && en_passant;
  }
  setWayToLose(draft, 'checkmate', royal !== null);
}

/**
 * Puts a piece on a square in place of whatever stood there. The same piece again, or null, clears the square.
 * The royal piece moves there, unless the army is to have `several`. Those do not castle.
 */
export function place(draft: Draft, square: Square, letter: string | null, several = false): void {
  for (const piece of draft.pieces) {
    const squares = squaresIn(piece.start);
    const here = squares.includes(square);
    const chosen = piece.letter === letter;
    if (chosen && !here && piece.royal && !several) piece.start = [square];
    else if (here || chosen) piece.start = toggled(squares, square);
    if (piece.royal && squaresIn(piece.start).length > 1) piece.castling = undefined;
  }
}

export function toggleZone(draft: Draft, zone: Zone, square: Square): void {
  draft.zones = { ...draft.zones, [zone]: toggled(squaresIn(draft.zones?.[zone]), square) };
  setWayToLose(draft, 'den', Boolean(draft.zones?.den?.length));
}

/** Resizes the home board. What falls off it is removed, since nobody could tap it any more. */
export function resize(draft: Draft, files: number, ranks: number): void {
  const fits = (square: Square): boolean => squareParts(square).file < files && squareParts(square).rank < ranks;
  const trimmed = (areas: string[] = []): string[] =>
    squaresIn(areas).every(fits) ? areas : squaresIn(areas).filter(fits);
  draft.files = files;
  draft.ranks = ranks;
  for (const piece of draft.pieces) piece.start = trimmed(piece.start);
  for (const zone of Object.keys(ZONES) as Zone[])
    draft.zones = { ...draft.zones, [zone]: trimmed(draft.zones?.[zone]) };
}

/** The short name that an army's file needs, made from its title. */
export function shortName(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 40) ?? 'army';
}

export type Region = 'palace' | 'own-bank' | 'far-bank' | 'land';

/** The regions that this army's zones make. */
export function regionsOf({ zones }: Draft): Region[] {
  return [
    ...(zones?.palace?.length ? (['palace'] as const) : []),
    ...(zones?.river ? (['own-bank', 'far-bank'] as const) : []),
    ...(zones?.lakes?.length ? (['land'] as const) : []),
  ];
}
