import { api, call, type Schema } from '../../api/client';
import type { Side } from '../../board/types';
import type { Ply } from '../../game/types';
import { MoveTree, type ImportedGame, type NodeId } from '../pgn/tree';
import { promoted, pruned } from './edits';
import { keyOf, save, savedNodes } from './saved';
import type { Source } from './source';

/** A review's finding, of whose better line only the first move is needed: the rest is in the tree. */
export type Verdict = Omit<Schema<'ReviewedMove'>, 'better'> & { better?: Pick<Ply, 'move' | 'san'> };
export type Node = ImportedGame['nodes'][number] & { verdict?: Verdict };

/** A game or a position with its variations, and the place in them that is on the board. */
export class Study {
  current = $state<NodeId>(null);
  #nodes: Node[];
  readonly #key: string;
  readonly tree: MoveTree;
  readonly mainLine: number[];
  /** The moves that lead to the position on the board. */
  readonly played: Node[];

  constructor(readonly source: Source) {
    this.#key = keyOf(source);
    this.#nodes = $state.raw(savedNodes(this.#key) ?? source.game.nodes);
    this.tree = $derived(new MoveTree(this.#nodes));
    this.mainLine = $derived(this.tree.line(this.tree.children(null)[0]));
    this.played = $derived(this.at(this.tree.path(this.current)));
  }

  get nodes(): Node[] {
    return this.#nodes;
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

  get changed(): boolean {
    return this.#nodes !== this.source.game.nodes;
  }

  /** The game's result, for as long as the main line is the game. */
  get result(): ImportedGame['result'] {
    const { nodes, result } = this.source.game;
    const first = new MoveTree(nodes);
    const moves = first.line(first.children(null)[0]).map((id) => nodes[id]?.move);
    return String(moves) === String(this.at(this.mainLine).map((node) => node.move)) ? result : '*';
  }

  at(ids: readonly number[]): Node[] {
    return ids.flatMap((id) => this.#nodes[id] ?? []);
  }

  /** A position as the server is asked about it. */
  path(moves: readonly Pick<Ply, 'move'>[] = this.played): Required<Schema<'AnalysisPath'>> {
    return { armies: this.source.armies, fen: this.source.game.start_fen, moves: moves.map((ply) => ply.move) };
  }

  /** The end of some moves from a position, if the tree has them all. */
  find(moves: readonly Pick<Ply, 'move'>[], from: NodeId = null): NodeId | undefined {
    let id: NodeId | undefined = from;
    for (const { move } of moves) {
      id = this.tree.children(id).find((child) => this.#nodes[child]?.move === move);
      if (id === undefined) break;
    }
    return id;
  }

  /** Adds those of some moves that the tree lacks, and returns the last. */
  add(plies: readonly Ply[], from: NodeId): NodeId {
    let parent = from;
    const fresh: Node[] = [];
    for (const ply of plies) {
      const known = fresh.length === 0 ? this.find([ply], parent) : undefined;
      if (known === undefined) fresh.push({ ...ply, parent, comment: null, comment_before: null, nags: [] });
      parent = known ?? this.#nodes.length + fresh.length - 1;
    }
    if (fresh.length > 0) this.#set([...this.#nodes, ...fresh]);
    return parent;
  }

  play(plies: readonly Ply[]): void {
    this.current = this.add(plies, this.current);
  }

  annotate(id: number, notes: Partial<Pick<Node, 'comment' | 'nags' | 'verdict'>>): void {
    this.#set(this.#nodes.map((node, other) => (other === id ? { ...node, ...notes } : node)));
  }

  promote(id: number): void {
    this.#rearrange(promoted(this.#nodes, id), this.played);
  }

  /** Deletes a move and all that follows from it, and shows the position before it. */
  remove(id: number): void {
    this.#rearrange(pruned(this.#nodes, id), this.at(this.tree.path(this.tree.parent(id))));
  }

  discardChanges(): void {
    [this.current, this.#nodes] = [null, this.source.game.nodes];
    save(this.#key);
  }

  async pgn(): Promise<string> {
    const { tags, comment, start_fen } = this.source.game;
    const nodes = this.#nodes.map((node) => ({ ...node, verdict: undefined }));
    const body = { armies: this.source.armies, fen: start_fen, tags, comment, result: this.result, nodes };
    return call(api.POST('/api/analysis/pgn', { body, parseAs: 'text' }));
  }

  /** Ids change, so the position to show is found again by its moves. */
  #rearrange(nodes: Node[], show: Node[]): void {
    this.#set(nodes);
    this.current = this.find(show) ?? null;
  }

  #set(nodes: Node[]): void {
    this.#nodes = nodes;
    save(this.#key, nodes);
  }
}
