import classic from 'arts:chess/wk,wq,wr,wb,wn,wp,bk,bq,br,bb,bn,bp';
import type { ChessSet } from '../../lib/settings';
import type { Art } from '../../ui/art';

/** By colour and letter, such as `wk`. Each fills a square. */
export type Pictures = Record<string, Art>;

const OTHERS = { book: () => import('./book-set'), bold: () => import('./bold-set') };

const fetched = $state<Partial<Record<ChessSet, Pictures>>>({});
const asked: Partial<Record<ChessSet, Promise<unknown>>> = {};

/** Until a set has come, and if it never does, the classic one stands in. */
export function picturesOf(set: ChessSet): Pictures {
  if (set !== 'classic')
    asked[set] ??= OTHERS[set]().then(
      (module) => (fetched[set] = module.default),
      () => {},
    );
  return fetched[set] ?? classic;
}
