<!-- @component Where a player finished. -->
<script lang="ts">
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import { about } from '../api';

  let { id, no, points }: { id: string; no: number; points: number } = $props();

  // A result can still be corrected after the end.
  const standings = new Latest(
    () => points,
    (_, signal) => call(api.GET('/api/events/{id}/standings', { ...about(id), signal })),
  );
  const lines = $derived(standings.value ?? []);
  const rank = $derived(lines.find((line) => line.no === no)?.rank);
  const shared = $derived(lines.filter((line) => line.rank === rank).length > 1);
</script>

{#if rank}<p class="notice good">
    <strong>You {shared ? 'share' : 'take'} place {rank} of {lines.length}.</strong>
  </p>{/if}
