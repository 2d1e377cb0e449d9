<!-- @component The table for card chess: the draft while there is one, and then the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, call } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import type { GameSession } from '../../../game/session.svelte';
  import DraftTable from '../draft/DraftTable.svelte';
  import { Device } from './device.svelte';
  import PlayTable from './PlayTable.svelte';

  let { session }: { session: GameSession } = $props();

  const device = untrack(() => new Device(session));
  const { id, status, cards } = $derived(session.view);
  const draft = $derived(status === 'over' ? undefined : cards?.draft);

  const record = new Latest(
    () => ({ id, isOver: status === 'over', isDealt: !draft }),
    (path, signal) => call(api.GET('/api/games/{id}/cards', { params: { path: { id: path.id } }, signal })),
  );
  const faces = $derived(Object.fromEntries(record.value?.set.map((face) => [face.id, face]) ?? []));
</script>

{#if draft}
  <DraftTable {session} {device} {draft} {faces} error={record.error} />
{:else}
  <PlayTable {session} {device} {record} {faces} />
{/if}
