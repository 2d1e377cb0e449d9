<!-- @component A piece's moves in Betza's notation, to read or to paste. -->
<script lang="ts">
  import { api, call, type Schema } from '../../../api/client';
  import Field from '../../../ui/Field.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';

  let { text, onread }: { text: string; onread: (movement: Schema<'Movement'>) => void } = $props();

  let typed = $derived(text);
  const task = new Task();

  function read(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => onread(await call(api.POST('/api/armies/betza', { body: { text: typed } }))));
  }
</script>

<form class="row nowrap" onsubmit={read}>
  <Field label={t('war-editor-betza')} hint={t('war-editor-betza-hint')} error={typed === text ? '' : task.error}>
    <input bind:value={typed} spellcheck="false" autocapitalize="off" autocomplete="off" />
  </Field>
  <button class="button" disabled={task.busy || !typed.trim() || typed === text}>{t('war-editor-use')}</button>
</form>

<style>
  button {
    align-self: flex-start;
    margin-top: 1.7rem;
  }
</style>
