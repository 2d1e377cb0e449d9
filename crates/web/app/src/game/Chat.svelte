<script lang="ts">
  import unmuted from 'art:icon/bell';
  import muted from 'art:icon/bell-off';
  import sendIcon from 'art:icon/send-horizontal';
  import { account } from '../api/account.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { keepInView } from '../ui/scroll';
  import { t } from '../words';
  import type { GameSession } from './session.svelte';
  import { playerName } from './words';

  let { session }: { session: GameSession } = $props();

  const { chat, info, you } = $derived(session.view);
  let draft = $state('');

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    draft = '';
    if (text && !(await session.act({ type: 'chat', text }))) draft ||= text;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="scroller" role="log" aria-label={t('table-chat')} tabindex="0">
  {#each chat as { from, text }, index (index)}
    <p class={from} {@attach index === chat.length - 1 && keepInView}>
      {#if from !== 'hall'}<strong>
          {from === 'arbiter' ? t('table-arbiter') : playerName(info.players, from, info.board.notation)}
        </strong>{/if}
      {text}
    </p>
  {:else}
    <p class="hall">{you ? t('table-chat-for-two') : t('table-chat-private')}</p>
  {/each}
  {#if you?.muted}<p class="hall">{t('table-chat-muted')}</p>{/if}
</div>

{#if you && account.isChatOff}
  <p class="hall">{t('table-chat-off')}</p>
{:else if you && session.can('chat')}
  <form class="row nowrap" onsubmit={send}>
    <input
      bind:value={draft}
      aria-label={t('table-chat-message')}
      placeholder={t('table-chat-placeholder')}
      maxlength="500"
      enterkeyhint="send"
    />
    <IconButton type="submit" art={sendIcon} label={t('table-chat-send')} />
    <IconButton
      art={you.muted ? muted : unmuted}
      label={t('table-chat-mute')}
      aria-pressed={you.muted}
      onclick={() => session.act({ type: 'mute', on: !you.muted })}
    />
  </form>
{/if}

<style>
  .scroller {
    padding: var(--space-3) var(--space-4);
    outline-offset: -2px;
  }
  p {
    margin-bottom: var(--space-1);
    overflow-wrap: anywhere;
  }
  .hall {
    color: var(--muted);
    font-size: 0.875rem;
  }
  .arbiter {
    color: var(--warning);
  }
  form {
    gap: 0;
    padding: var(--space-2);
  }
</style>
