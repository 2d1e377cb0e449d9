import type { Schema } from '../api/client';

export type GameView = Schema<'GameView'>;
export type Description = Schema<'Description'>;
export type Kind = Description['kinds'][number];
export type Ply = GameView['moves'][number];
export type SeatView = NonNullable<GameView['you']>;
export type Ability = SeatView['can'][number];
export type Claim = SeatView['claims'][number];
export type Action = Schema<'ActionRequest'>['action'];
