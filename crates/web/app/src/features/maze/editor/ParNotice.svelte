<!-- @component Par for a maze file, worked out again after each change. -->
<script lang="ts">
  import { Latest } from '../../../api/latest.svelte';
  import { solve } from '../api';
  import { verdict } from '../verdict';

  let { maze }: { maze: string } = $props();

  const par = new Latest(
    () => maze,
    (maze, signal) => solve(maze, 'length', [], signal),
  );
  const answer = $derived(par.current ? par.value : undefined);
  /** The painter sees a board, and no lines of a file. */
  const fault = $derived(answer ? '' : par.error.replace(/^Line \d+: /, 'Not playable: '));
  const good = $derived(answer?.proven && answer.length !== null);
</script>

<p class={['notice', good ? 'good' : (answer ?? fault) && 'warning']} role="status">
  <strong>{answer ? verdict(answer) : fault || 'Finding par…'}</strong>
</p>
