import { api, call, type Schema } from '../api/client';
import type { Side } from '../board/types';
import type { Ply } from '../game/types';
import { MoveTree, type ImportedGame, type NodeId } from './tree';
import { merged, promoted, pruned, withLastMoveRepeated } from './edits';
import type { Source } from './source';

/** A review's finding, of whose better line only the first move is needed: the rest is in the tree. */
export type Verdict = Omit<Schema<'ReviewedMove'>, 'better'> & { better?: Pick<Ply, 'move' | 'san' | 'own'> };
export type Node = ImportedGame['nodes'][number] & { verdict?: Verdict };
export type Notes = Partial<Pick<Node, 'comment' | 'nags' | 'verdict'>>;
type Moves = readonly Pick<Ply, 'move'>[];

const areSame = (one: Moves, other: Moves): boolean =>
  one.length === other.length && one.every(({ move }, index) => move === other[index]?.move);

export interface Tree {
  nodes: Node[];
  /** The first position's. */
  comment: string | null;
}

/** Where a tree is kept: on this device, in the hall, or nowhere. */
export interface Keeper {
  /** Reactive, since other tabs and other people change it too. */
  readonly tree: Tree;
  keep(tree: Tree, byReview: boolean): void;
  /** Keeps other people's changes out while a comment is being typed, until the result is called. */
  hold?(): () => void;
}

/** A game or a position with its variations, and the place in them that is on the board. */
export class Study {
  readonly nodes: Node[];
  readonly tree: MoveTree;
  readonly mainLine: number[];
  /** The moves that lead to the position on the board. */
  readonly played: Node[];
  /** The moves of the game itself. */
  readonly #game: Node[];
  /** Ids change with edits, also with another tab's, so the moves are noted too. */
  #place = $state.raw<{ id: NodeId; moves: Moves }>({ id: null, moves: [] });
  readonly #current: NodeId;
  #deletions = $state.raw<{ before: Node[]; moves: Moves }[]>([]);

  constructor(
    readonly source: Source,
    readonly keeper: Keeper,
  ) {
    const original = source.game.nodes;
    this.#game = new MoveTree(original).mainLine.flatMap((id) => original[id] ?? []);
    this.nodes = $derived(keeper.tree.nodes);
    this.tree = $derived(new MoveTree(this.nodes, this.#endOfGame()));
    this.mainLine = $derived(this.tree.mainLine);
    this.#current = $derived.by(() => {
      const { id, moves } = this.#place;
      return areSame(this.at(this.tree.path(id)), moves) ? id : this.#nearest(moves);
    });
    this.played = $derived(this.at(this.tree.path(this.#current)));
  }

  get current(): NodeId {
    return this.#current;
  }

  set current(id: NodeId) {
    this.#place = { id, moves: this.at(this.tree.path(id)) };
  }

  get shown(): Node | undefined {
    return this.played.at(-1);
  }

  get fen(): string {
    return this.shown?.fen ?? this.source.game.start_fen;
  }

  get turn(): Side {
    return this.fen.split(' ')[1] === 'b' ? 'black' : 'white';
  }

  /** That of the position on the board. */
  get comment(): string | null {
    return this.shown ? this.shown.comment : this.keeper.tree.comment;
  }

  /** The game's result, for as long as the main line is the game. */
  get result(): ImportedGame['result'] {
    return areSame(this.at(this.mainLine), this.#game) ? this.source.game.result : '*';
  }

  get canRestore(): boolean {
    return this.#deletions.length > 0;
  }

  at(ids: readonly number[]): Node[] {
    return ids.flatMap((id) => this.nodes[id] ?? []);
  }

  /** A position as the server is asked about it. */
  path(moves: Moves = this.played): Required<Schema<'AnalysisPath'>> {
    return { armies: this.source.armies, fen: this.source.game.start_fen, moves: moves.map((ply) => ply.move) };
  }

  /** The end of some moves from a position, if the tree has them all. A file's variations may begin with the same move. */
  find(moves: Moves, from: NodeId = null): NodeId | undefined {
    let ends = [from];
    for (const { move } of moves) {
      ends = ends.flatMap((id) => this.tree.children(id)).filter((id) => this.nodes[id]?.move === move);
    }
    return ends[0];
  }

  play(plies: readonly Ply[]): void {
    const { nodes, last } = this.#extended(plies, this.current);
    if (nodes.length > this.nodes.length) this.#set(nodes);
    this.current = last;
  }

  /** Goes to the end of some moves, or as far as the tree has them until it gets the rest. */
  show(moves: Moves): void {
    this.#place = { id: null, moves };
  }

  remark(comment: string | null): void {
    if (this.current === null) this.keeper.keep({ nodes: this.nodes, comment }, false);
    else this.annotate(this.current, { comment });
  }

  annotate(id: number, notes: Notes): void {
    this.#set(annotated(this.nodes, id, notes));
  }

  /** Writes a review's notes on a move, and its better line beside it. */
  judge(id: number, notes: Notes, better: readonly Ply[]): void {
    const { nodes } = this.#extended(better, this.tree.parent(id));
    this.#set(annotated(nodes, id, notes), true);
  }

  promote(id: number): void {
    this.#set(promoted(this.nodes, id));
  }

  /** Deletes a move and all that follows from it, and shows the position before it. */
  remove(id: number): void {
    this.#deletions = [...this.#deletions, { before: this.nodes, moves: this.at(this.tree.path(id)) }];
    this.current = this.tree.parent(id);
    this.#set(pruned(this.nodes, id));
  }

  /** Undoes the last deletion, and nothing that was done since. */
  restore(): void {
    const last = this.#deletions.at(-1);
    if (!last) return;
    this.#deletions = this.#deletions.slice(0, -1);
    this.#set(this.#with(last.before));
    this.current = this.#nearest(last.moves);
  }

  /** To the first position, with no deletion to undo. */
  rewind(): void {
    this.current = null;
    this.#deletions = [];
  }

  /** As the hall takes a tree. */
  annotated(): Schema<'Annotated'> {
    const nodes = withLastMoveRepeated(this.nodes, this.tree.end).map((node) => ({ ...node, verdict: undefined }));
    return { tags: this.source.game.tags, comment: this.keeper.tree.comment, result: this.result, nodes };
  }

  async pgn(): Promise<string> {
    const body = { armies: this.source.armies, fen: this.source.game.start_fen, ...this.annotated() };
    return call(api.POST('/api/analysis/pgn', { body, parseAs: 'text' }));
  }

  /** The last move of a finished game, for as long as the main line leads there. */
  #endOfGame(): number | undefined {
    const line = new MoveTree(this.nodes).mainLine.slice(0, this.#game.length);
    return this.source.game.result !== '*' && areSame(this.at(line), this.#game) ? line.at(-1) : undefined;
  }

  /** The position after as many of some moves as the tree still has. */
  #nearest(moves: Moves): NodeId {
    const count = moves.findLastIndex((_, index) => this.find(moves.slice(0, index + 1)) !== undefined) + 1;
    return this.find(moves.slice(0, count)) ?? null;
  }

  /** An older tree's moves in their order, with those and the notes of now. */
  #with(older: Node[]): Node[] {
    return merged(older, this.nodes, (_, now) => now);
  }

  /** The tree with those of some moves that it lacks. */
  #extended(plies: readonly Ply[], from: NodeId): { nodes: Node[]; last: NodeId } {
    const nodes = [...this.nodes];
    let parent = from;
    for (const ply of plies) {
      parent =
        this.find([ply], parent) ?? nodes.push({ ...ply, parent, comment: null, comment_before: null, nags: [] }) - 1;
    }
    return { nodes, last: parent };
  }

  #set(nodes: Node[], byReview = false): void {
    this.keeper.keep({ nodes, comment: this.keeper.tree.comment }, byReview);
  }
}

function annotated(nodes: readonly Node[], id: number, notes: Notes): Node[] {
  return nodes.map((node, other) => (other === id ? { ...node, ...notes } : node));
}
