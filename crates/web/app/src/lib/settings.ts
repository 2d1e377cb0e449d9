import { stored } from './storage.svelte';

export const CHESS_SETS = ['classic', 'book', 'bold'] as const;
export type ChessSet = (typeof CHESS_SETS)[number];

/** This device's preferences. */
export const settings = {
  name: stored('name', ''),
  theme: stored<'system' | 'light' | 'dark'>('theme', 'system'),
  boardColours: stored<'wood' | 'green' | 'slate'>('board-colours', 'wood'),
  chessSet: stored<ChessSet>('chess-set', 'classic'),
  zen: stored('zen', false),
  sound: stored('sound', true),
  /** On one screen, whether the board turns to face the side on move. */
  turnBoard: stored('turn-board', false),
  premoves: stored('premoves', true),
};
