<!-- @component One line of text, and the button that sends it. -->
<script lang="ts">
  import Fault from './Fault.svelte';
  import Field from './Field.svelte';
  import { Task } from './task.svelte';

  interface Props {
    label: string;
    action: string;
    value?: string;
    onname: (name: string) => Promise<unknown>;
  }
  let { label, action, value = '', onname }: Props = $props();

  let typed = $derived(value);
  const task = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await onname(typed);
      typed = value;
    });
  }
</script>

<form class="stack tight" onsubmit={submit}>
  <div class="row nowrap">
    <div class="grow"><Field {label}><input bind:value={typed} maxlength="100" required /></Field></div>
    <button class="button primary" disabled={task.busy || typed === value}>{action}</button>
  </div>
  <Fault text={task.error} />
</form>

<style>
  .row {
    align-items: end;
  }
</style>
