import type { Schema } from '../api/client';

export type Turn = Schema<'MazeTurn'>;
export type PieceName = Schema<'MazePiece'>;
