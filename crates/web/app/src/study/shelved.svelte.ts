import { untrack } from 'svelte';
import { hashOf } from '../lib/hash';
import { merged } from './edits';
import { analyses, isUnkept, keyOf, moveEarlier, save } from './saved';
import { originOf, titleOf, type Source } from './source';
import type { Keeper, Node, Tree } from './study.svelte';

/** A move as it was annotated here, with what its game has gained since, such as the words on how it ended. */
function updated(original: Node, own: Node): Node {
  const isNews = original.comment !== null && !own.comment?.includes(original.comment);
  return { ...original, ...own, comment: isNews ? `${own.comment ?? ''} ${original.comment}`.trim() : own.comment };
}

/** An analysis on this device. It is read from the shelf, so every tab changes the same, latest tree. */
export class Shelved implements Keeper {
  readonly tree: Tree;
  readonly #key: string;
  readonly #basis: string;

  constructor(private readonly source: Source) {
    const { game } = source;
    this.#key = keyOf(source);
    this.#basis = hashOf(game.nodes);
    this.tree = $derived.by(() => {
      const saved = analyses.get(this.#key);
      if (!saved) return game;
      const nodes = saved.basis === this.#basis ? saved.nodes : merged<Node>(game.nodes, saved.nodes, updated);
      return { nodes, comment: saved.comment === undefined ? game.comment : saved.comment };
    });
    const adopt = (earlier: Node[]): void => {
      const nodes = this.changed ? merged(earlier, this.tree.nodes, (_, now) => now) : earlier;
      this.keep({ nodes, comment: this.tree.comment }, false);
    };
    untrack(() => moveEarlier(source, adopt));
  }

  get changed(): boolean {
    return analyses.get(this.#key) !== undefined;
  }

  /** Whether the browser had no room for the latest change. */
  get unkept(): boolean {
    return isUnkept(this.#key);
  }

  keep({ nodes, comment }: Tree, byReview: boolean): void {
    const { source } = this;
    const reviewOnly = byReview && (analyses.get(this.#key)?.reviewOnly ?? true);
    save(this.#key, {
      title: titleOf(source),
      origin: originOf(source),
      basis: this.#basis,
      nodes,
      comment,
      reviewOnly,
    });
  }

  discard(): void {
    analyses.remove(this.#key);
  }
}
