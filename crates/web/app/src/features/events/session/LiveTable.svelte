<!-- @component The standings on a player's own page, which by itself knows nothing of the others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LiveEvent } from '../../../api/event-feed.svelte';
  import type { EventPage } from '../../../api/events';
  import SessionTable from './SessionTable.svelte';

  let { id, first, section, own }: { id: string; first: EventPage; section: number; own: number } = $props();

  const event = untrack(() => new LiveEvent(id, first));
</script>

<SessionTable {event} {section} {own} />
