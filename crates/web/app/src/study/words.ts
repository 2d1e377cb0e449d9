import type { Schema } from '../api/client';
import { moveText } from '../board/notation';
import { sideKey } from '../board/sides';
import type { Layout } from '../board/types';
import { isAlwaysNumbered, numberOf, type Played } from '../game/numbering';
import { t } from '../words';

export type Evaluation = Schema<'Evaluation'>;

/** `+0.4`, `−1.2`, `#3` or `#−3` for a forced win, and the result once there is one. */
export function evaluationText({ chances, centipawns, win_in }: Evaluation): string {
  if (win_in === 0) return chances > 0.5 ? '1–0' : '0–1';
  if (centipawns === null) return `#${chances > 0.5 ? '' : '−'}${win_in}`;
  const pawns = (Math.abs(centipawns) / 100).toFixed(1);
  return pawns === '0.0' ? pawns : (centipawns > 0 ? '+' : '−') + pawns;
}

export function evaluationWords({ chances, win_in }: Evaluation, { notation }: Layout): string {
  const side = sideKey(chances > 0.5 ? 'white' : 'black', notation);
  const lead = Math.abs(chances - 0.5);
  if (win_in !== null) return win_in === 0 ? t('study-has-won', { side }) : t('study-wins-in', { side, moves: win_in });
  if (lead < 0.04) return t('study-level');
  return t(lead < 0.1 ? 'study-little-better' : lead < 0.25 ? 'study-better' : 'study-winning', { side });
}

/** `12. Nf3` or `12… Nf6`. */
export function numbered(ply: Played, first: Played | undefined, layout?: Layout): string {
  return `${numberOf(ply, first)} ${moveText(ply, layout)}`;
}

/** The plies of a line as running text. `played` leads up to it. */
export function lineTexts(line: readonly Played[], played: readonly Played[] = [], layout?: Layout): string[] {
  return line.map((ply, index) => {
    const text = moveText(ply, layout, line[index - 1] ?? played.at(-1));
    return index === 0 || isAlwaysNumbered(ply) ? `${numberOf(ply, played[0] ?? line[0])} ${text}` : text;
  });
}

/** The colours hold white text, and are the same by day and by night, since they also lie on the board. */
export const JUDGEMENTS = {
  inaccuracy: { nag: 6, sign: '?!', colour: '#2470b3' },
  mistake: { nag: 2, sign: '?', colour: '#b05c00' },
  blunder: { nag: 4, sign: '??', colour: '#c42b1f' },
} as const;

export type Judgement = keyof typeof JUDGEMENTS;

/** Whether a glyph says how good a move is. A move has one of those at most. */
export const ratesMove = (nag: number): boolean => nag >= 1 && nag <= 6;
