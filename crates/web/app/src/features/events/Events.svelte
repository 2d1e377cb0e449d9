<script lang="ts">
  import trophy from 'art:icon/trophy';
  import { api, call, type Schema } from '../../api/client';
  import { Pages } from '../../api/pages.svelte';
  import { capitalise } from '../../lib/format';
  import MayCreate from '../../person/MayCreate.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import Paged from '../../ui/Paged.svelte';
  import { about } from '../../api/events';
  import { toastError } from '../../ui/messages.svelte';
  import { ownPlayers, staffRole, staffToken } from '../../person/event-links';
  import { t } from '../../words';
  import NewEvent from './setup/NewEvent.svelte';
  import { stageInWords } from './words';

  let demo = $state<string[] | null>();
  let demoEvents = $state<string[]>([]);
  let archived = $state(false);
  let restored = $state(0);
  const pages = new Pages(
    () => ({ archived, restored }),
    async ({ archived }, after) => {
      const page = await call(api.GET('/api/events', { params: { query: { after, archived } } }));
      [demo, demoEvents] = [page.demo, page.demo_events];
      return { items: page.events, next: page.next };
    },
  );

  function progress(stage: Schema<'EventStage'>, round: number, system?: Schema<'EventFormat'> | null): string {
    const isSession = system === 'arena' || system === 'simul';
    return isSession && stage === 'playing' ? t('session-under-way') : stageInWords(stage, round);
  }

  function restore(id: string): void {
    const request = { ...about(id, staffToken(id)), body: { archived: false } };
    call(api.PUT('/api/events/{id}/archived', request)).then(() => (restored += 1), toastError);
  }
</script>

<Page title={t('events-title')} lead={t('events-lead')}>
  {#snippet actions()}<a class="button" href="/learn/tournaments">{t('events-how')}</a>{/snippet}
  <div class="split">
    <section class="stack">
      <div class="row spread">
        <h2>{t('events-in-hall')}</h2>
        <button class="button quiet small" aria-pressed={archived} onclick={() => (archived = !archived)}>
          {t('formats-archive')}
        </button>
      </div>
      <Paged {pages}>
        {#snippet children(events)}
          {#if demo && !archived}
            <div class="notice info stack tight">
              <p>
                {t('events-demo')}
              </p>
              <a class="button primary" href="/events/{demo[0]}/desk#{demo[1]}">{t('events-run-demo')}</a>
            </div>
          {/if}
          {#each events as { id, name, venue, stage, round, system } (id)}
            {const role = $derived(staffRole(id) ?? (ownPlayers(id).length > 0 && 'player'))}
            {const visitors = $derived(demoEvents.includes(id) ? `/desk#${demo?.[1]}` : '')}
            <a
              class="panel row spread nowrap"
              href="/events/{id}{role ? (role === 'player' ? '/me' : '/desk') : visitors}"
            >
              <span class="grow">
                <strong>{name}</strong><br />
                <span class="muted small">
                  {[system && t(`formats-name-${system}`), progress(stage, round, system), venue]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              {#if role}<span class="badge good">{capitalise(t(`events-role-${role}`))}</span>{/if}
            </a>
            {#if archived && role === 'organiser'}
              <div>
                <button class="button small" onclick={() => restore(id)}>{t('formats-restore', { name })}</button>
              </div>
            {/if}
          {/each}
        {/snippet}
        {#snippet empty()}
          {#if archived}
            <p class="muted">{t('formats-archive-empty')}</p>
          {:else}
            <Empty art={trophy} title={t('events-none')} text={t('events-none-text')} />
          {/if}
        {/snippet}
      </Paged>
    </section>
    <MayCreate what="events"><NewEvent /></MayCreate>
  </div>
</Page>
