import type { Schema } from '../api/client';
import { sideName } from '../board/sides';
import type { Notation } from '../board/types';

export type ImportedGame = Schema<'ImportedGame'>;

/** A move's index among a game's nodes. Null is the position before the first move. */
export type NodeId = number | null;

/** A game's moves with their variations. */
export class MoveTree {
  readonly #children = new Map<NodeId, number[]>();

  constructor(
    private readonly nodes: readonly { parent: NodeId }[],
    /** A finished game's last move. What is tried after it is a variation, and no part of the main line. */
    readonly end?: number,
  ) {
    for (const [id, { parent }] of nodes.entries()) this.#children.set(parent, [...this.children(parent), id]);
  }

  get mainLine(): number[] {
    return this.line(this.children(null)[0]);
  }

  /** The moves that follow; the main line's comes first. */
  children(id: NodeId): number[] {
    return this.#children.get(id) ?? [];
  }

  parent(id: number): NodeId {
    return this.nodes[id]?.parent ?? null;
  }

  /** The variations that replace a move. They are listed once, at the first of the siblings. */
  alternatives(id: number): number[] {
    const [main, ...others] = this.children(this.parent(id));
    return main === id ? others : [];
  }

  /** A move and the main line that follows it. */
  line(first: number | undefined): number[] {
    const line = [];
    for (let id = first; id !== undefined; id = id === this.end ? undefined : this.children(id)[0]) line.push(id);
    return line;
  }

  /** The moves that lead to a position, in order. */
  path(to: NodeId): number[] {
    const path = [];
    for (let id = to; id !== null; id = this.parent(id)) path.push(id);
    return path.reverse();
  }
}

/** A tag's value, unless it is absent or PGN's mark for the unknown. */
export function tagOf(game: ImportedGame, name: string): string | undefined {
  const value = game.tags.find((tag) => tag.name === name)?.value.replace(/(\.\?\?)+$/, '');
  return value && !/^[?-]+$/.test(value) ? value : undefined;
}

export function playersOf(game: ImportedGame, notation?: Notation): string {
  return `${tagOf(game, 'White') ?? sideName('white', notation)} – ${tagOf(game, 'Black') ?? sideName('black', notation)}`;
}

/** The annotation glyphs of the PGN standard that have a usual sign. */
const GLYPHS: Record<number, string> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  7: ' □',
  10: ' =',
  13: ' ∞',
  14: ' +=',
  15: ' =+',
  16: ' ±',
  17: ' ∓',
  18: ' +−',
  19: ' −+',
};

export function glyphs(nags: readonly number[]): string {
  return nags.map((nag) => GLYPHS[nag] ?? ` $${nag}`).join('');
}
