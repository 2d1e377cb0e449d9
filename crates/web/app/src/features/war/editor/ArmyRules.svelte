<!-- @component The editor's tab for the rules that hold for the whole army. -->
<script lang="ts">
  import { WAYS_TO_LOSE } from '../../../armies/draft';
  import { capitalise } from '../../../lib/format';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Editor } from './editor.svelte';
  import { setWayToLose } from './edits';

  let { editor }: { editor: Editor } = $props();

  const draft = $derived(editor.draft);
  const ways = Object.keys(WAYS_TO_LOSE) as (keyof typeof WAYS_TO_LOSE)[];
</script>

<Field label="A sentence for the gallery">
  <input bind:value={draft.about} maxlength="400" placeholder="Optional" />
</Field>

<div class="split">
  <fieldset class="stack tight">
    <legend class="label">It loses by</legend>
    {#each ways as way (way)}
      <Toggle
        label={capitalise(WAYS_TO_LOSE[way])}
        bind:checked={() => draft.loses_by.includes(way), (on) => setWayToLose(draft, way, on)}
      />
    {/each}
    <Toggle
      label="Giving check for ever"
      bind:checked={() => draft.perpetual_check_loses ?? false, (on) => (draft.perpetual_check_loses = on)}
    />
  </fieldset>

  <div class="stack">
    <Toggle
      label="Keeps what it captures"
      hint="It may drop those pieces later as its own, as in shogi."
      bind:checked={() => draft.drops ?? false, (on) => (draft.drops = on)}
    />
    <Choice
      label="Its pieces capture"
      columns={3}
      options={[
        { value: 'any', label: 'Any rank' },
        { value: 'equal-or-lower', label: 'Equal or lower' },
        { value: 'lower', label: 'Only lower' },
      ]}
      bind:value={() => draft.captures ?? 'any', (limit) => (draft.captures = limit)}
    />
    <Choice
      label="As Black its set-up is"
      columns={2}
      options={[
        { value: 'mirrored', label: 'Mirrored', note: 'as in chess' },
        { value: 'turned', label: 'Turned round', note: 'as in shogi' },
      ]}
      bind:value={() => draft.black ?? 'mirrored', (layout) => (draft.black = layout)}
    />
  </div>
</div>
