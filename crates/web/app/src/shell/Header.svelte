<script lang="ts">
  import menu from 'art:icon/menu';
  import gear from 'art:icon/settings-2';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorState from '../ui/ErrorState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import LanguageChoice from './LanguageChoice.svelte';
  import AccountMenu from './AccountMenu.svelte';
  import Dropdown from './Dropdown.svelte';
  import type { Card } from './feature';
  import MenuEntry from './MenuEntry.svelte';
  import { router } from '../routing/router.svelte';
  import { sections } from './sections';
  let open = $state<'menu' | 'settings' | null>(null);
  const close = (): void => void (open = null);
</script>

{#snippet entries(cards: Card[])}
  {#each cards as { href, title, art } (href)}<MenuEntry {href} title={t(title)} {art} onclick={close} />{/each}
{/snippet}

<header class="row nowrap no-print">
  <a class="brand row" href="/">
    <img src="/icon.svg" alt="" width="28" height="28" /><span translate="no">chesshall</span>
  </a>
  <nav class="wide grow" aria-label={t('shell-main')}>
    {#each sections as { id, title, cards } (id)}
      <Dropdown current={cards.some(({ href }) => router.isWithin(href))}>
        {#snippet label()}{t(title)}{/snippet}
        {@render entries(cards)}
      </Dropdown>
    {/each}
    <a class="mine button quiet" href="/games" aria-current={router.isWithin('/games') ? 'page' : undefined}>
      {t('shell-my-games')}
    </a>
  </nav>
  <span class="narrow grow"></span>
  <AccountMenu />
  <LanguageChoice />
  <IconButton art={gear} label={t('shell-settings')} onclick={() => (open = 'settings')} />
  <span class="narrow"><IconButton art={menu} label={t('shell-menu')} onclick={() => (open = 'menu')} /></span>
</header>

{#if open === 'menu'}
  <Dialog title={t('shell-menu')} onclose={close}>
    <nav class="stack" aria-label={t('shell-main')}>
      {#each sections as { id, title, cards } (id)}
        <div>
          <h3 class="label">{t(title)}</h3>
          <div class="pairs">{@render entries(cards)}</div>
        </div>
      {/each}
    </nav>
  </Dialog>
{:else if open === 'settings'}
  {#await import('./SettingsDialog.svelte') then { default: SettingsDialog }}
    <SettingsDialog onclose={close} />
  {:catch error}
    <Dialog title={t('shell-settings')} onclose={close}><ErrorState {error} retry={() => location.reload()} /></Dialog>
  {/await}
{/if}

<style>
  header {
    gap: 0;
    height: var(--header-height);
    padding: 0 var(--space-2) 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  /* Where the name does not fit, it wraps out of sight. */
  .brand {
    flex: 1000 0 28px;
    align-content: flex-start;
    max-width: max-content;
    height: max(28px, 1.75rem);
    overflow: hidden;
    color: inherit;
    font: 600 1.3rem var(--font-display);
    text-decoration: none;
  }
  .brand img {
    height: max(28px, 1.75rem);
  }
  .mine {
    margin-left: auto;
    padding-inline: var(--space-3);
    white-space: nowrap;
  }
  .mine[aria-current] {
    color: var(--accent);
  }
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin-inline: calc(-1 * var(--space-2));
    font-size: 0.94rem;
  }
  .wide {
    display: none;
  }
  @media (min-width: 58rem) {
    .wide {
      display: flex;
      flex: 1 0 auto;
      margin-left: var(--space-5);
    }
    .narrow {
      display: none;
    }
  }
</style>
