<!-- @component The editor's tab for the rules that hold for the whole army. -->
<script lang="ts">
  import { WAYS_TO_LOSE } from '../../../armies/draft';
  import { capitalise } from '../../../lib/format';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { t } from '../../../words';
  import type { Editor } from './editor.svelte';
  import { setWayToLose } from './edits';
  import HomeRules from './HomeRules.svelte';

  let { editor }: { editor: Editor } = $props();

  const draft = $derived(editor.draft);
</script>

<Field label={t('war-editor-about')}>
  <input bind:value={draft.about} maxlength="400" placeholder={t('war-editor-optional')} />
</Field>

<Field label={t('war-editor-origin')}>
  <input bind:value={draft.origin} maxlength="400" placeholder={t('war-editor-optional')} />
</Field>

<div class="split">
  <fieldset class="stack tight">
    <legend class="label">{t('war-editor-loses-by')}</legend>
    {#each WAYS_TO_LOSE as way (way)}
      <Toggle
        label={capitalise(t(`armies-loses-by-${way}`))}
        bind:checked={() => draft.loses_by.includes(way), (on) => setWayToLose(draft, way, on)}
      />
    {/each}
    <Toggle
      label={t('war-editor-perpetual')}
      bind:checked={() => draft.perpetual_check_loses ?? false, (on) => (draft.perpetual_check_loses = on)}
    />
  </fieldset>

  <div class="stack">
    <Toggle
      label={t('war-editor-drops')}
      hint={t('war-editor-drops-hint')}
      bind:checked={() => draft.drops ?? false, (on) => (draft.drops = on)}
    />
    <Toggle
      label={t('war-editor-passes')}
      hint={t('war-editor-passes-hint')}
      bind:checked={() => draft.passes ?? false, (on) => (draft.passes = on)}
    />
    <Choice
      label={t('war-editor-captures')}
      columns={3}
      options={[
        { value: 'any', label: t('war-editor-any-rank') },
        { value: 'equal-or-lower', label: t('war-editor-equal-or-lower') },
        { value: 'lower', label: t('war-editor-only-lower') },
      ]}
      bind:value={() => draft.captures ?? 'any', (limit) => (draft.captures = limit)}
    />
    <Choice
      label={t('war-editor-as-black')}
      columns={2}
      options={[
        { value: 'mirrored', label: t('war-editor-mirrored'), note: t('war-editor-as-chess') },
        { value: 'turned', label: t('war-editor-turned'), note: t('war-editor-as-shogi') },
      ]}
      bind:value={() => draft.black ?? 'mirrored', (layout) => (draft.black = layout)}
    />
  </div>
</div>
<HomeRules bind:draft={editor.draft} />
