<!-- @component A labelled list to choose one value from. -->
<script lang="ts" generics="Value">
  import Field from '../../../ui/Field.svelte';

  interface Props {
    label: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
    onchange: (value: Value) => void;
  }
  let { label, options, value, onchange }: Props = $props();
</script>

<Field {label}>
  <select bind:value={() => value, onchange}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</Field>

<style>
  select {
    padding-inline: var(--space-2) 0;
    font-size: 0.94rem;
    text-overflow: ellipsis;
  }
</style>
