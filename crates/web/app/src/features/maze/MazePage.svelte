<!-- @component The frame of every Mazechess page, with the links between them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';

  const SECTIONS = {
    daily: '/maze',
    packs: '/maze/packs',
    archive: '/maze/archive',
    practice: '/maze/practice',
    editor: '/maze/editor',
  };

  type Section = keyof typeof SECTIONS;

  let { section, children }: { section?: Section; children: Snippet } = $props();
</script>

<div class="maze">
  <Page title={t('mazes-title')}>
    {#snippet actions()}
      <nav class="row" aria-label={t('mazes-title')}>
        {#each Object.keys(SECTIONS) as Section[] as name (name)}
          <a class="button small quiet" href={SECTIONS[name]} aria-current={name === section ? 'page' : undefined}>
            {t(`mazes-section-${name}`)}
          </a>
        {/each}
      </nav>
    {/snippet}
    {@render children()}
  </Page>
</div>

<style>
  nav {
    gap: var(--space-1);
  }
  nav a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  /* On a phone, the board and all its controls must fit on one screen. */
  @media (max-width: 30rem) {
    .maze :global(.page > header > :first-child) {
      position: absolute;
      clip-path: inset(50%);
    }
    nav {
      column-gap: 0;
    }
    nav a.button {
      padding-inline: var(--space-2);
    }
    .maze :global(.page) {
      gap: var(--space-1);
      padding-top: var(--space-1);
    }
  }
</style>
