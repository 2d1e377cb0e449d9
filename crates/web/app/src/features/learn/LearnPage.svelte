<script lang="ts">
  import { ApiError } from '../../api/problem';
  import ErrorState from '../../ui/ErrorState.svelte';
  import Page from '../../ui/Page.svelte';
  import Guide from './Guide.svelte';
  import { isTopic, TOPICS } from './topics';

  let { topic = 'chess' }: { topic?: string } = $props();
</script>

{#if isTopic(topic)}
  {const { start } = $derived(TOPICS[topic])}
  <Page title="How to play">
    <nav class="row" aria-label="Guides">
      {#each Object.entries(TOPICS) as [name, { title }] (name)}
        <a class="button small" href="/learn/{name}" aria-current={name === topic ? 'page' : undefined}>{title}</a>
      {/each}
    </nav>
    <Guide {topic} />
    <div class="row"><a class="button primary" href={start.href}>{start.label}</a></div>
  </Page>
{:else}
  <ErrorState error={new ApiError(404, 'There is no guide at this address.')} />
{/if}

<style>
  [aria-current] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
