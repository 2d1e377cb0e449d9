<!-- @component The links, the projector, the printer, and how the hall itself is doing. -->
<script lang="ts">
  import door from 'art:icon/door-open';
  import printer from 'art:icon/printer';
  import projector from 'art:icon/projector';
  import { moment } from '../../../lib/format';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import ShareLink from '../../../ui/ShareLink.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import { SHEETS, sheetsOf } from '../sheets/names';
  import type { Desk } from './desk.svelte';
  import Mail from './Mail.svelte';

  let { desk }: { desk: Desk } = $props();

  const ROLES = ['assistant', 'arbiter', 'organiser'] as const;
  type Role = (typeof ROLES)[number];
  let shown = $state<Role>();
  const { tokens, connected, backs_up, backed_up, mail } = $derived(desk.staff);
  const path = $derived(shown && `/events/${desk.id}/desk#${shown === 'organiser' ? desk.token : tokens?.[shown]}`);

  async function renew(role: 'arbiter' | 'assistant'): Promise<void> {
    const text = t('desk-replace-text');
    if (await confirm({ title: t('desk-replace-question'), text, yes: t('desk-replace'), danger: true }))
      await desk.outbox.tell({ command: 'renew', holder: { role } });
  }
</script>

<div class="split">
  <section class="panel stack">
    <h2>{t('desk-for-players')}</h2>
    <p class="muted small">{t('desk-for-players-text')}</p>
    <ShareLink path="/events/{desk.id}" label={t('desk-event-link')} />
    <ul class="plain-list small">
      <li><Marked code="desk-phones" data={{ count: connected }} /></li>
      {#if backs_up}
        <li>
          <Marked code="desk-last-backup" data={{ time: backed_up ? moment(backed_up) : t('desk-no-backup') }} />
        </li>
      {:else}
        <li>{t('desk-backups-elsewhere')}</li>
      {/if}
    </ul>
  </section>
  <div class="stack">
    {#if mail}<Mail {desk} whole />{/if}
    {#if tokens}
      <section class="panel stack tight">
        <h2>{t('desk-for-helpers')}</h2>
        <p class="muted small">{t('desk-for-helpers-text')}</p>
        <div class="row">
          {#each ROLES as role (role)}<button class="button" onclick={() => (shown = role)}>
              {t(`desk-link-of-${role}`)}
            </button>{/each}
        </div>
      </section>
    {/if}
    <section class="panel stack tight">
      <h2>{t('desk-wall-and-paper')}</h2>
      <div class="grid" style:--column="12rem" style:gap="var(--space-2)">
        <a class="button" href="/events/{desk.id}/projector" target="_blank">
          <Icon art={projector} />{t('desk-projector')}
        </a>
        {#if desk.page.settings.check_in}
          <a class="button" href="/events/{desk.id}/door"><Icon art={door} />{t('desk-door')}</a>
        {/if}
        {#each sheetsOf(desk.page) as sheet (sheet)}
          <a class="button" href="/events/{desk.id}/print/{sheet}"><Icon art={printer} />{t(SHEETS[sheet])}</a>
        {/each}
      </div>
    </section>
  </div>
</div>

{#if shown && path}
  <Dialog title={t(`desk-link-of-${shown}`)} onclose={() => (shown = undefined)}>
    <p>{t(`desk-powers-${shown}`)}</p>
    {#key path}<ShareLink {path} label={t('desk-role-link')} />{/key}
    {#if shown !== 'organiser'}
      <button class="button quiet small" onclick={() => shown && shown !== 'organiser' && renew(shown)}>
        {t('desk-replace-link')}
      </button>
    {/if}
  </Dialog>
{/if}

<style>
  .grid .button {
    justify-content: flex-start;
  }
</style>
