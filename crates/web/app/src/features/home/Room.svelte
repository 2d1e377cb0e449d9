<!-- @component What goes on in the hall: the running events, who waits for a game, and who is here. -->
<script lang="ts">
  import chair from 'art:emoji/couch-and-lamp';
  import trophy from 'art:emoji/trophy';
  import { account, challengeTo, signInLink } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import { ownPlayers } from '../../person/event-links';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';

  const MOST_EVENTS = 3;

  let { lobby }: { lobby: Schema<'LobbyPage'> | undefined } = $props();

  // The home page is of use without them, so a failure shows nothing.
  const running = call(api.GET('/api/events')).then(
    ({ events }) => events.filter(({ stage }) => stage === 'playing' || stage === 'interval').slice(0, MOST_EVENTS),
    () => [],
  );
  const waiting = $derived(lobby?.waiting.challenges.length ?? 0);
  const count = $derived(lobby?.here.count ?? 0);
  const others = $derived(lobby?.here.names.filter((name) => name !== account.member?.name) ?? []);
</script>

{#await running then events}
  {#each events as { id, name, stage, round, system } (id)}
    <a class="panel row nowrap" href="/events/{id}{ownPlayers(id).length > 0 ? '/me' : ''}">
      <Icon art={trophy} size="1.9rem" />
      <span class="grow">
        <strong class="truncate">{name}</strong>
        <span class="muted small">
          {#if system === 'arena' || system === 'simul'}{t('tonight-session')}{:else}{t(
              stage === 'playing' ? 'tonight-round' : 'tonight-after-round',
              { round },
            )}{/if}
        </span>
      </span>
    </a>
  {/each}
{/await}
{#if waiting > 0}
  <a class="panel row nowrap" href="/lobby">
    <Icon art={chair} size="1.9rem" /><strong>{t('tonight-waiting', { count: waiting })}</strong>
  </a>
{/if}
{#if count > 0}
  <div class="here panel stack tight">
    <div class="row">
      <strong>{t('tonight-here', { count })}</strong>
      {#if !account.member}
        <a class="small" href={signInLink()}>{t('tonight-sign-in')}</a>
      {:else}
        <span class="muted small">{others.length > 0 ? t('tonight-tap-name') : t('tonight-only-you')}</span>
      {/if}
    </div>
    {#if others.length > 0}
      <div class="names row">
        {#each others as name (name)}
          <a class="button small" href={challengeTo(name)} aria-label={t('tonight-challenge', { name })}>
            <span class="truncate">{name}</span>
          </a>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .panel {
    padding: var(--space-3);
  }
  strong {
    display: block;
    line-height: 1.3;
  }
  .names {
    max-height: 10rem;
    overflow-y: auto;
  }
  .names a {
    max-width: 100%;
  }
  .names a::before {
    content: '';
    flex: none;
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
