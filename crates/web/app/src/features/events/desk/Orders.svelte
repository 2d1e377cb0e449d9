<!-- @component Pausing, resuming and adding time: at one board, or without one at all of them. -->
<script lang="ts">
  import type { Schema } from '../../../api/client';
  import Field from '../../../ui/Field.svelte';
  import { Task } from '../../../ui/task.svelte';
  import type { Desk } from './desk.svelte';

  let { desk, board }: { desk: Desk; board?: number } = $props();

  let why = $state('');
  let minutes = $state(2);
  let colour = $state<Schema<'PairingColour'> | null>(null);
  const task = new Task();
  // A pause must never wait for somebody to think of a sentence.
  const reason = $derived(why.trim() || "The arbiter's decision.");
  const paused = $derived(desk.latest?.paused.filter((number) => !board || number === board).length ?? 0);
  const which = $derived(board ? 'the game' : 'all games');
  const give = (order: Schema<'ArbiterOrder'>): void =>
    void task.run(() => desk.outbox.tell({ command: 'direct', board, order }));
</script>

<div class="stack tight">
  <Field label="Reason for a pause or for time, which the players see">
    <input maxlength="200" bind:value={why} />
  </Field>
  <div class="row">
    {#if paused < (board ? 1 : desk.unfinished.length)}<button
        class="button"
        onclick={() => give({ type: 'pause', reason })}
      >
        Pause {which}
      </button>{/if}
    {#if paused}<button class="button primary" onclick={() => give({ type: 'resume' })}>Resume {which}</button>{/if}
  </div>
  <div class="row nowrap time">
    <Field label="Minutes"><input type="number" step="0.5" min="-1440" max="1440" bind:value={minutes} /></Field>
    <Field label="For">
      <select bind:value={colour}>
        <option value={null}>Both</option><option value="white">White</option><option value="black">Black</option>
      </select>
    </Field>
    <button
      class="button"
      disabled={!minutes}
      onclick={() => give({ type: 'add-time', colour, seconds: Math.round(minutes * 60), reason })}
    >
      {minutes < 0 ? 'Take' : 'Add'}&nbsp;time
    </button>
  </div>
  {#if !desk.page.settings.online}<p class="muted small">At a real board this is logged, and you set the clock.</p>{/if}
</div>

<style>
  .time {
    align-items: flex-end;
  }
  .time > :global(div) {
    flex: 1;
  }
</style>
