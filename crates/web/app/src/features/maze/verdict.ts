import { plural } from '../../lib/format';
import type { Answer } from './api';

/** What the solver knows of par, in a few words. */
export function verdict({ length, proven, at_least }: Answer): string {
  if (proven) return length === null ? 'No way through' : `Par ${length}`;
  if (length === null) return `No route found, and none is under ${plural(at_least ?? 1, 'turn')}`;
  return `Best known ${length}, not proven (at least ${at_least})`;
}

/** A number of turns against par, such as "2 over par". */
export function againstPar(turns: number, { length, proven }: Answer): string {
  if (length === null || turns < length) return 'the best known';
  if (turns === length) return proven ? 'par' : 'the best known';
  return `${turns - length} over ${proven ? 'par' : 'the best known'}`;
}

export const provenPar = (length: number): Answer => ({ length, proven: true, at_least: null, route: [] });
