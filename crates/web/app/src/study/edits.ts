// Changes to a game's tree. Each leaves its input alone, and keeps every move after its parent.
import { range } from '../lib/lists';
import { MoveTree, type NodeId } from './tree';

interface Linked {
  parent: NodeId;
}

/** The nodes with these ids, in this order. */
function arranged<Node extends Linked>(nodes: readonly Node[], order: readonly number[]): Node[] {
  const places = new Map(order.map((id, place) => [id, place]));
  return order.flatMap((id) => {
    const node = nodes[id];
    return node ? [{ ...node, parent: places.get(node.parent ?? -1) ?? null }] : [];
  });
}

/** Without a move and all that follows from it. */
export function pruned<Node extends Linked>(nodes: readonly Node[], id: number): Node[] {
  const gone = new Set<NodeId>([id]);
  for (const [other, { parent }] of nodes.entries()) if (gone.has(parent)) gone.add(other);
  return arranged(
    nodes,
    range(nodes.length).filter((other) => !gone.has(other)),
  );
}

/** The first move of the innermost variation that a move lies in. There is none on the main line. */
export function branchOf(tree: MoveTree, id: NodeId): number | undefined {
  return tree.path(id).findLast((step) => tree.children(tree.parent(step))[0] !== step);
}

/** With a move's variation in the place of the line that it branches from. */
export function promoted<Node extends Linked>(nodes: readonly Node[], id: number): Node[] {
  const tree = new MoveTree(nodes);
  const branch = branchOf(tree, id);
  if (branch === undefined) return [...nodes];
  const [first = branch] = tree.children(tree.parent(branch));
  const others = range(nodes.length).filter((other) => other !== branch);
  return arranged(nodes, [...others.slice(0, first), branch, ...others.slice(first)]);
}

/** All the moves of two trees, those of the first ahead. `both` makes one of a move that is in each. */
export function merged<Node extends Linked & { move: string }>(
  first: readonly Node[],
  second: readonly Node[],
  both: (first: Node, second: Node) => Node,
): Node[] {
  const nodes = [...first];
  const tree = new MoveTree(first);
  const places = new Map<NodeId, number>();
  const taken = new Set<number>();
  for (const [id, node] of second.entries()) {
    const parent = places.get(node.parent) ?? null;
    const place = tree.children(parent).find((it) => !taken.has(it) && first[it]?.move === node.move) ?? nodes.length;
    const twin = first[place];
    nodes[place] = { ...(twin ? both(twin, node) : node), parent };
    places.set(id, place);
    taken.add(place);
  }
  return nodes;
}

/** PGN has no variation that goes on from a game's last move, so it gets one that begins with that move again. */
export function withLastMoveRepeated<Node extends Linked>(nodes: readonly Node[], end: number | undefined): Node[] {
  const last = nodes[end ?? -1];
  if (end === undefined || !last || !nodes.some(({ parent }) => parent === end)) return [...nodes];
  const again = { ...last, comment: null, comment_before: null, nags: [], clock_ms: null };
  const moved = nodes.map((node) => (node.parent === end ? { ...node, parent: nodes.length } : node));
  const ids = range(nodes.length);
  return arranged([...moved, again], [...ids.slice(0, end + 1), nodes.length, ...ids.slice(end + 1)]);
}
