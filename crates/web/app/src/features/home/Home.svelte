<script lang="ts">
  import arrow from 'art:icon/chevron-right';
  import laptop from 'art:icon/laptop';
  import qr from 'art:icon/qr-code';
  import compass from 'art:emoji/compass';
  import spark from 'art:emoji/high-voltage';
  import { untrack } from 'svelte';
  import { account } from '../../api/account.svelte';
  import type { Schema } from '../../api/client';
  import { hostKey } from '../../api/host-key';
  import { USUAL_CLOCKS } from '../../lib/clocks';
  import { sections } from '../../shell/sections';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Load from '../../ui/Load.svelte';
  import ManualLink from '../../ui/ManualLink.svelte';
  import { t } from '../../words';
  import Unfinished from './Unfinished.svelte';

  const [play, ...others] = sections;
  let sharing = $state(false);

  let tonight = $state.raw<typeof import('./tonight')>();
  let lobby = $state.raw<Schema<'LobbyPage'>>();
  const member = $derived(account.member?.name);
  $effect(() => {
    // The page is of use without its live parts, so a failure shows nothing.
    const load = (): void => void import('./tonight').then((module) => (tonight = module)).catch(() => {});
    const frame = requestAnimationFrame(load);
    return () => cancelAnimationFrame(frame);
  });
  $effect(() => {
    // A member is told more than a guest.
    void member;
    const follow = tonight?.follow;
    return untrack(() => follow?.((page) => (lobby = page)));
  });
</script>

<svelte:head><title>{account.club ?? 'chesshall'}</title></svelte:head>

<div class="home stack loose">
  {#if hostKey.value}
    <a class="card panel row nowrap" href="/host">
      <Icon art={laptop} size="1.9rem" />
      <span class="grow"><strong>{t('shell-host')}</strong><span class="muted small">{t('home-host')}</span></span>
      <Icon art={arrow} />
    </a>
  {/if}
  <section class="hero">
    <div class="stack">
      <h1>{account.club ?? t('home-title')}</h1>
      <p class="lead muted">{t('home-lead')}</p>
      <div class="ways stack tight">
        {#each play?.cards ?? [] as { href, art, title, text } (href)}
          <a class="way panel row nowrap" {href}>
            <Icon {art} size="1.9rem" />
            <span class="grow"><strong>{t(title)}</strong><span class="small">{t(text)}</span></span>
            <Icon art={arrow} />
          </a>
        {/each}
      </div>
      <div class="stack tight" role="group" aria-labelledby="quick">
        <span id="quick" class="label">{t('home-quick')}</span>
        <div class="row fill">
          {#each USUAL_CLOCKS as clock (clock)}<a class="button" href="/quick/{clock}">{clock}</a>{/each}
        </div>
      </div>
    </div>
    <div class="showpiece">
      {#if tonight}<tonight.Showpiece games={lobby?.playing.games} />{/if}
    </div>
  </section>

  <Unfinished />

  <section class="stack" aria-labelledby="today">
    <h2 id="today">{t('home-today')}</h2>
    <div class="today row">
      <a class="card panel row nowrap" href="/puzzles/daily">
        <Icon art={spark} size="1.9rem" /><b>{t('home-todays-puzzle')}</b>
      </a>
      <a class="card panel row nowrap" href="/maze">
        <Icon art={compass} size="1.9rem" /><b>{t('home-todays-maze')}</b>
      </a>
      {#if tonight}<tonight.Room {lobby} />{/if}
    </div>
  </section>

  {#each others as { id, title, cards } (id)}
    <section class="stack" aria-labelledby={id}>
      <h2 {id}>{t(title)}</h2>
      <div class="cards grid">
        {#each cards as { href, art, title, text } (href)}
          <a class="card panel row nowrap" {href}>
            <span class="art"><Icon {art} size="2.25rem" /></span>
            <span class="grow"><strong>{t(title)}</strong><span class="muted small">{t(text)}</span></span>
          </a>
        {/each}
      </div>
    </section>
  {/each}

  <footer class="row spread small muted">
    <button class="button" onclick={() => (sharing = true)}><Icon art={qr} />{t('home-address')}</button>
    <span class="grow"></span>
    <ManualLink />
    <a href="/credits">{t('home-credits')}</a>
  </footer>
</div>

{#if sharing}
  <Dialog title={t('home-address')} onclose={() => (sharing = false)}>
    <Load from={() => import('../../ui/ShareLink.svelte')}>
      {#snippet children({ default: ShareLink })}<ShareLink path="/" />{/snippet}
    </Load>
  </Dialog>
{/if}

<style>
  .home {
    max-width: 66rem;
    margin-inline: auto;
    padding: var(--space-5) var(--space-4);
  }
  h1 {
    font-size: clamp(2.2rem, 1.5rem + 3vw, 3.6rem);
    overflow-wrap: anywhere;
  }
  .lead {
    margin-top: calc(-1 * var(--space-2));
    font-size: 1.1rem;
  }
  strong {
    display: block;
    font-size: 1.1rem;
    line-height: 1.3;
  }
  .way,
  .card {
    gap: var(--space-4);
  }
  .way {
    padding-block: 0.6rem;
  }
  .way:first-child {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .way:not(:first-child) .small {
    color: var(--muted);
  }
  .cards {
    --column: 22rem;
    gap: var(--space-2) var(--space-4);
  }
  .today > :global(.panel) {
    flex: 1 1 14rem;
    gap: var(--space-3);
  }
  .today > :global(.here) {
    flex-basis: 100%;
  }
  .today {
    align-items: stretch;
  }
  .card {
    padding: var(--space-3);
  }
  .card .small {
    display: block;
  }
  .art {
    display: grid;
    padding: 0.6rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  /* A phone has room only for a game that is being played, and after one's own. */
  .hero {
    display: contents;
  }
  .showpiece {
    display: none;
  }
  .showpiece:has(:global(.live)) {
    display: block;
  }
  .showpiece,
  section:has(> .cards),
  footer {
    order: 1;
  }
  footer {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 48rem) {
    .hero {
      display: grid;
      grid-template-columns: minmax(0, 27rem) minmax(0, 25rem);
      align-items: center;
      justify-content: space-between;
      gap: var(--space-6);
      padding-top: var(--space-4);
    }
    .hero > .showpiece {
      display: block;
    }
  }
</style>
