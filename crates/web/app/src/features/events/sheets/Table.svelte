<!-- @component One of a section's rankings. -->
<script lang="ts">
  import type { LiveEvent } from '../../../api/event-feed.svelte';
  import SessionTable from '../session/SessionTable.svelte';
  import type { TableName } from './names';
  import Standings from './Standings.svelte';
  import Totals from './Totals.svelte';

  let { event, name, section, category }: { event: LiveEvent; name: TableName; section: number; category?: number } =
    $props();
</script>

{#if name === 'standings' && event.page.format.course === 'session'}
  <SessionTable {event} {section} {category} />
{:else if name === 'standings' || name === 'crosstable'}
  <Standings {event} {section} cross={name === 'crosstable'} category={name === 'standings' ? category : undefined} />
{:else}
  <Totals {event} {name} {section} />
{/if}
