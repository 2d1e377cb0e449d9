<!-- @component The way on from something solved: back to the homework that led here, or else the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../routing/router.svelte';
  import { t } from '../words';

  let { children }: { children: Snippet } = $props();

  const id = $derived(router.query('homework'));
</script>

{#if id}
  <a class="button primary" href="/homework/{encodeURIComponent(id)}">{t('exercise-back-to-homework')}</a>
{:else}
  {@render children()}
{/if}
