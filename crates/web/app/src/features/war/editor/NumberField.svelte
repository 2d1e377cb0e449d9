<!-- @component A whole number from a short range. -->
<script lang="ts">
  import { range } from '../../../lib/lists';
  import Field from '../../../ui/Field.svelte';

  interface Props {
    label: string;
    from: number;
    to: number;
    value: number;
    hint?: string;
    /** The words for a number, where the number alone would not do. */
    name?: (value: number) => string;
  }
  let { label, from, to, value = $bindable(), hint, name = String }: Props = $props();
</script>

<Field {label} {hint}>
  <select bind:value>
    {#each range(Math.max(to, value) - from + 1) as step (step)}
      <option value={from + step}>{name(from + step)}</option>
    {/each}
  </select>
</Field>
