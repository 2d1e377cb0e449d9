<!-- @component For a screen by the door: whoever comes taps their name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EventPage, Player } from '../../../api/events';
  import LanguageChoice from '../../../shell/LanguageChoice.svelte';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import { t } from '../../../words';
  import { seatsOf } from '../sheets/seats';
  import { byName, plain, sharedNames } from '../../../lib/names';
  import { Desk } from './desk.svelte';

  let { id, token, first }: { id: string; token: string; first: EventPage } = $props();

  const desk = untrack(() => new Desk(id, first, token));
  const players = $derived(byName(desk.page.players.filter(({ status }) => status === 'playing')));
  const seats = $derived(seatsOf(desk.unfinished.length ? desk.latest : undefined));

  const shared = $derived(sharedNames(players));

  /** Somebody who has a board may tap their name only to read it. */
  async function tap(player: Player): Promise<void> {
    const isHere = desk.isHere(player);
    const question = { title: t('desk-door-leave-question', { name: player.name }), text: t('desk-door-leave-text') };
    if (isHere && seats.has(player.no) && !(await confirm({ ...question, yes: t('desk-check-out') }))) return;
    desk.checkIn([player], !isHere);
  }

  function note(player: Player): string {
    const seat = seats.get(player.no);
    if (!seat) return desk.isHere(player) ? t('desk-here') : '';
    if (!seat.opponent) return t('events-bye');
    return t('desk-door-board', { board: seat.board.board, side: seat.white ? 'white' : 'black' });
  }
</script>

<Page
  title={t('desk-door-title')}
  lead={t('desk-door-lead', { event: desk.page.settings.name, count: players.filter((it) => desk.isHere(it)).length })}
  width="wide"
>
  {#snippet actions()}<LanguageChoice />{/snippet}
  <ConnectionNotice state={desk.connection} />
  <div class="grid" style:--column="9.5rem" style:gap="var(--space-2)">
    {#each players as player (player.no)}
      <button class="button" aria-pressed={desk.isHere(player)} onclick={() => tap(player)}>
        <strong>{desk.name(player.no)}</strong>
        {#if shared.has(plain(player.name))}<span class="small">{player.rating}</span>{/if}
        <span class="small">{note(player)}</span>
      </button>
    {/each}
  </div>
  {#if desk.organises}<p class="muted small">{t('desk-door-unlocked')}</p>{/if}
</Page>

<style>
  .button {
    flex-direction: column;
    gap: 0;
    min-height: 4.5rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
