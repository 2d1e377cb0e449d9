<!-- @component One line of a game as running text, with its comments, and its variations inside it. -->
<script lang="ts">
  import { moveText } from '../board/notation';
  import type { Layout } from '../board/types';
  import { isAlwaysNumbered, numberOf } from '../game/numbering';
  import { keepInView } from '../ui/scroll';
  import { scoreOf, wordsOf } from './comment';
  import Notation from './Notation.svelte';
  import { glyphs, type ImportedGame, type MoveTree, type NodeId } from './tree';

  interface Props {
    layout: Layout;
    nodes: ImportedGame['nodes'];
    tree: MoveTree;
    first: number | undefined;
    current: NodeId;
  }
  let { layout, nodes, tree, first, current = $bindable() }: Props = $props();

  /** For the glyphs `?`, `??` and `?!`. */
  const TONES: Record<number, string> = { 2: 'mistake', 4: 'blunder', 6: 'inaccuracy' };

  const line = $derived(tree.line(first));

  /** Black's move repeats the number wherever something has come between it and White's. */
  function interrupted(previous: number | undefined): boolean {
    return (
      previous === undefined ||
      Boolean(wordsOf(nodes[previous]?.comment ?? null)) ||
      tree.alternatives(previous).length > 0
    );
  }
</script>

{#snippet remark(comment: string | null)}
  {const score = $derived(scoreOf(comment))}
  {const words = $derived(wordsOf(comment))}
  {#if score}<span class="score numeric">{score}</span>{/if}
  {#if words}<span class="comment">{words}</span>{/if}
{/snippet}

{#snippet variation(start: number)}
  <div class="variation"><Notation {layout} {nodes} {tree} first={start} bind:current /></div>
{/snippet}

{#each line as id, index (id)}
  {const node = $derived(nodes[id])}
  {#if node}
    {@render remark(node.comment_before)}
    <button
      class={TONES[node.nags[0] ?? 0]}
      aria-current={id === current}
      tabindex={id === (current ?? 0) ? 0 : -1}
      onclick={() => (current = id)}
      {@attach id === current && keepInView}
    >
      {#if isAlwaysNumbered(node) || interrupted(line[index - 1])}
        <span class="number">{numberOf(node, nodes[0])}</span>
      {/if}
      {moveText(node, layout, nodes[node.parent ?? -1])}{glyphs(node.nags)}
    </button>
    {@render remark(node.comment)}
    {#each tree.alternatives(id) as alternative (alternative)}{@render variation(alternative)}{/each}
    {const sequel = $derived(id === tree.end ? tree.children(id)[0] : undefined)}
    {#if sequel !== undefined}{@render variation(sequel)}{/if}
  {/if}
{/each}

<style>
  button {
    padding: 0.2rem 0.25rem;
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font-weight: 600;
  }
  .inaccuracy {
    color: var(--info);
  }
  .mistake {
    color: var(--warning);
  }
  .blunder {
    color: var(--danger);
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .number {
    color: var(--muted);
    font-weight: 400;
  }
  .score {
    margin-right: 0.25rem;
    color: var(--muted);
    font-size: 0.75rem;
  }
  .comment {
    margin-inline: 0.25rem;
    color: var(--muted);
    font-style: italic;
    overflow-wrap: anywhere;
    font-size: 0.9rem;
  }
  .variation {
    margin: var(--space-1) 0 var(--space-1) var(--space-1);
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
    font-size: 0.9rem;
  }
</style>
