<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import TimeInput from '../TimeInput.svelte';
  import type { Desk } from './desk.svelte';
  import FormDialog from './FormDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  let starts = $state<number | null | undefined>(untrack(() => desk.latest?.starts));
</script>

<FormDialog
  {desk}
  title="Move the start"
  action="Move it"
  command={starts ? { command: 'reschedule', starts: new Date(starts).toISOString() } : undefined}
>
  <Field label="New start" hint="Players' pages show it at once, and lateness counts from it.">
    <TimeInput bind:value={starts} />
  </Field>
</FormDialog>
