<!-- @component A player's part in an arena or a simul: the time, what comes next, the break, and the standings. -->
<script lang="ts">
  import type { Feed } from '../../../api/event-feed.svelte';
  import { fetchEvent, type PlayerPage } from '../../../api/events';
  import Load from '../../../ui/Load.svelte';
  import { t, type PlainCode } from '../../../words';
  import type { Outbox } from '../outbox.svelte';
  import MyBoard from '../player/MyBoard.svelte';
  import LiveTable from './LiveTable.svelte';
  import { isClosing, sessionInWords } from './progress';

  let { feed, outbox }: { feed: Feed<PlayerPage>; outbox: Outbox } = $props();

  const card = $derived(feed.page);
  const { settings, stage, status, player, appointments, place, seats } = $derived(card);
  const id = $derived(feed.id);
  const isSimul = $derived(settings.system === 'simul');
  const isHost = $derived(isSimul && settings.simul.host === player.no);
  const open = $derived(appointments.filter(({ table }) => !table.result));
  const isDone = $derived(isClosing(card, feed.now) || (isSimul && !isHost && appointments.length > 0));
  const mayRest = $derived(!isHost && !isDone && stage !== 'finished' && ['playing', 'withdrawn'].includes(status));

  const outlook = $derived.by((): PlainCode | undefined => {
    if (stage === 'finished' || !['playing', 'withdrawn'].includes(status)) return undefined;
    if (isDone) return open.length > 0 ? undefined : 'session-you-are-done';
    if (status === 'withdrawn') return 'session-you-rest';
    if (open.length > 0) return undefined;
    if (isHost) return 'session-you-host';
    if (stage === 'registration') return settings.online ? 'session-you-wait-to-start' : 'session-you-wait-at-boards';
    return isSimul ? 'session-you-wait-for-host' : 'session-you-are-next';
  });
</script>

{#if stage !== 'finished'}
  <section class="panel stack tight" aria-label={t(`formats-name-${settings.system}`)}>
    <div class="row spread">
      <h2 class="numeric" role="timer">{sessionInWords(card, feed.now)}</h2>
      {#if place}<strong>{t('session-your-place', { rank: place.rank, of: place.of })}</strong>{/if}
    </div>
    <p aria-live="polite">{outlook && t(outlook)}</p>
    {#if isHost && seats[0]}
      <a class="button primary" href="/game/{seats[0].game}#{seats[0].token}">{t('session-go-round')}</a>
    {:else if mayRest && status === 'withdrawn'}
      <button class="button primary" onclick={() => outbox.tell({ command: 'return', player: player.no })}>
        {t('session-come-back')}
      </button>
    {:else if mayRest}
      <button class="button" onclick={() => outbox.tell({ command: 'withdraw', player: player.no })}>
        {t('session-take-break')}
      </button>
    {/if}
  </section>
{/if}
{#each open.filter(({ table }) => !isHost || !table.online) as seat (seat.table.board)}
  <MyBoard {feed} {outbox} {seat} />
{/each}
<Load from={() => fetchEvent(id)}>
  {#snippet children(first)}<LiveTable {id} {first} section={card.section} own={player.no} />{/snippet}
</Load>

<style>
  p:empty {
    display: none;
  }
</style>
