<script lang="ts">
  import menu from 'art:icon/menu';
  import gear from 'art:icon/settings-2';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { features } from './features';
  import { router } from './router.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  const entries = features.flatMap((feature) => feature.nav ?? []);
  let open = $state<'menu' | 'settings' | null>(null);

  const isHere = (href: string): boolean => router.path === href || router.path.startsWith(`${href}/`);
  const close = (): void => void (open = null);
</script>

{#snippet links()}
  {#each entries as { href, label } (href)}
    <a class="entry" {href} aria-current={isHere(href) ? 'page' : undefined} onclick={close}>{label}</a>
  {/each}
{/snippet}

<header class="row nowrap no-print">
  <a class="brand row nowrap" href="/"><img src="/icon.svg" alt="" width="28" height="28" />chesshall</a>
  <nav class="bar" aria-label="Main">{@render links()}</nav>
  <span class="grow"></span>
  <IconButton art={gear} label="Settings" onclick={() => (open = 'settings')} />
  <span class="menu-button"><IconButton art={menu} label="Menu" onclick={() => (open = 'menu')} /></span>
</header>

{#if open === 'menu'}
  <Dialog title="Menu" onclose={close}><nav class="menu" aria-label="Main">{@render links()}</nav></Dialog>
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{/if}

<style>
  header {
    gap: 0;
    height: var(--header-height);
    padding: 0 var(--space-2) 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .brand {
    flex: none;
    margin-right: var(--space-5);
    color: inherit;
    font: 600 1.3rem var(--font-display);
    text-decoration: none;
  }
  .entry {
    padding: 0.4rem var(--space-3);
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }
  .entry:hover {
    color: var(--text);
  }
  .entry[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .menu {
    display: grid;
    margin-inline: calc(-1 * var(--space-3));
    font-size: 1.1rem;
  }
  .menu .entry {
    padding-block: var(--space-3);
  }
  .bar {
    display: none;
  }
  @media (min-width: 58rem) {
    .bar {
      display: flex;
    }
    .menu-button {
      display: none;
    }
  }
</style>
