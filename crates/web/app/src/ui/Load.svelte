<!-- @component Runs `from`, and shows a spinner, then the value or the error. It runs again when state that `from` reads changes. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import ErrorState from './ErrorState.svelte';
  import Spinner from './Spinner.svelte';

  let { from, children }: { from: () => Promise<Value>; children: Snippet<[Value, () => void]> } = $props();

  let loading = $derived(from());
  const reload = (): void => void (loading = from());
</script>

{#await loading}
  <Spinner />
{:then value}
  {@render children(value, reload)}
{:catch error}
  <ErrorState {error} retry={reload} />
{/await}
