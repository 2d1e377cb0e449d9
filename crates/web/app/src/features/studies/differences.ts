// What an editor has changed, as edits that keep their meaning whatever others have done meanwhile.
import type { Schema } from '../../api/client';
import type { Tree } from '../../study/study.svelte';
import { MoveTree, type NodeId } from '../../study/tree';

export type Edit = Schema<'ChapterEdit'>;

/** `seen` is the revision that `before` came from. */
export function differences(before: Tree, after: Tree, seen: number): Edit[] {
  const [old, now] = [new MoveTree(before.nodes), new MoveTree(after.nodes)];
  const edits: Edit[] = [];
  const moveOf = ({ nodes }: Tree, id: number): string => nodes[id]?.move ?? '';
  // The twin is undefined for a move that is new.
  const due: { id: NodeId; twin: NodeId | undefined; moves: string[] }[] = [{ id: null, twin: null, moves: [] }];
  for (const { id, twin, moves } of due) {
    const node = after.nodes[id ?? -1];
    const earlier = before.nodes[twin ?? -1];
    const [was, comment] = id === null ? [before.comment, after.comment] : [earlier?.comment, node?.comment];
    if (twin === undefined && now.children(id).length === 0) edits.push({ type: 'add', moves });
    if ((was ?? '') !== (comment ?? '')) edits.push({ type: 'comment', moves, was: was ?? '', now: comment ?? '' });
    if (node && String(node.nags) !== String(earlier?.nags ?? '')) edits.push({ type: 'mark', moves, nags: node.nags });

    const twins = new Map(
      (twin === undefined ? [] : old.children(twin)).map((child) => [moveOf(before, child), child]),
    );
    const order = now.children(id).map((child) => moveOf(after, child));
    for (const gone of twins.keys())
      if (!order.includes(gone)) edits.push({ type: 'remove', moves: [...moves, gone], seen });
    const unmoved = new Set([...[...twins.keys()].filter((move) => order.includes(move)), ...order]);
    const isReordered = String([...unmoved]) !== String(order);
    for (const [index, child] of now.children(id).entries()) {
      const line = [...moves, moveOf(after, child)];
      const other = twins.get(moveOf(after, child));
      if (other === undefined && order.length > 1) edits.push({ type: 'add', moves: line });
      if (isReordered) edits.push({ type: 'place', moves: line, index });
      due.push({ id: child, twin: other, moves: line });
    }
  }
  return edits;
}
