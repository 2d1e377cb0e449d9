<!-- @component Follows one player through an online event, and calls them to each game as it starts. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { account } from '../../api/account.svelte';
  import type { Schema } from '../../api/client';
  import type { PlayerPage } from '../../api/events';
  import { Feed } from '../../api/event-feed.svelte';
  import { theSide } from '../../board/sides';
  import { router } from '../../routing/router.svelte';
  import { t } from '../../words';
  import { ownPlayers } from '../event-links';
  import { moment } from '../../lib/format';
  import { keepSeats, seatsIn } from '../seats';
  import { hostedBoards, keyOf, nextRounds, stopWaiting, waitFor } from '../waits.svelte';
  import Call from './Call.svelte';
  import type { ListenerProps } from './listener.svelte';

  let { wait, route }: ListenerProps = $props();

  const own = untrack(() => wait);
  const feed = new Feed<PlayerPage | undefined>(own.id, undefined, own.token);
  const card = $derived(feed.page);
  const appointment = $derived(
    card?.appointments.find(({ table }) => table.online && !table.result) ?? card?.appointments.at(-1),
  );
  const game = $derived(card?.seat?.game);
  const isSession = $derived(card?.format.course === 'session');
  const isHost = $derived(card?.settings.system === 'simul' && card.settings.simul.host === card.player.no);
  const isClosing = $derived((card?.last_start ?? Infinity) <= feed.now);
  const side = $derived(appointment?.colour);
  const players = $derived(ownPlayers(own.id));
  /** A parent's phone must say whose game it is. */
  const isShared = $derived(players.length > 1);
  const isOnOwnPage = $derived(
    router.path === `/events/${own.id}/me` && (router.hash || players.at(-1)?.token) === own.token,
  );
  const pairing = $derived({
    round: appointment?.round ?? 0,
    name: card?.player.person.name ?? '',
    side: side ? theSide(side) : '',
    opponent: appointment?.opponent ?? '',
  });
  const news = $derived.by(() => {
    if (isSession) return t(isShared ? 'calls-session-plays' : 'calls-session-you-play', pairing);
    return t(isShared ? 'calls-plays' : 'calls-you-play', pairing);
  });

  $effect(() => {
    const isHeld = players.some(({ token }) => token === own.token);
    if (!isHeld || feed.refusal || card?.stage === 'finished' || card?.settings.online === false) stopWaiting(own);
    // An arbiter can open a finished game again, which is a new call.
    else if (card && !game && wait.answered) waitFor({ ...own, answered: undefined });
  });

  $effect(() => {
    // A seat that was added to an account leaves this device with it.
    void account.member;
    for (const seat of card?.seats ?? []) untrack(() => sitDown(seat));
  });

  $effect(() => {
    const games = card?.seats.map(({ game }) => game);
    if (!isHost || !games) return;
    untrack(() => hostedBoards.set(own.id, games));
  });
  onDestroy(() => isHost && hostedBoards.delete(own.id));

  /** Two players of this device who meet each other both keep their seats. */
  function sitDown({ game: id, token, side }: Schema<'OnlineSeat'>): void {
    const held = seatsIn(id);
    if (held?.tokens.includes(token)) return;
    const opponent = isShared && held?.side !== undefined && held.side !== side ? held.tokens : [];
    keepSeats(id, { tokens: [...opponent, token], side: opponent.length > 0 ? undefined : side });
  }

  $effect(() => {
    if (!card || !appointment || card.status !== 'playing' || isHost) return;
    const hasMore = card.settings.system === 'arena' ? !isClosing : card.rounds_paired < card.rounds_planned;
    const later = hasMore && t('calls-next-game');
    const time = moment(appointment.table.starts);
    const text =
      game && !isSession ? t(isShared ? 'calls-plays-at' : 'calls-you-play-at', { ...pairing, time }) : later;
    if (text) untrack(() => nextRounds.set(keyOf(own), { event: own.id, game, text }));
    return () => void nextRounds.delete(keyOf(own));
  });
</script>

<!-- A session's game starts at once, and a host is called only to the first board. -->
{#if game && appointment && (isSession || feed.now >= appointment.table.starts) && !(isHost && wait.answered)}
  {#key game}<Call {wait} {route} asks={isShared && !isOnOwnPage} to="/game/{game}" text={news} />{/key}
{/if}
