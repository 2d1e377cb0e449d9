<!-- @component A player's name, presence and clock. Its children go under the name. -->
<script lang="ts">
  import memberIcon from 'art:icon/badge-check';
  import bot from 'art:icon/bot';
  import type { Snippet } from 'svelte';
  import { profileLink } from '../api/account.svelte';
  import { sideKey, sideName } from '../board/sides';
  import type { Side } from '../board/types';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import Clock from './Clock.svelte';
  import type { GameSession } from './session.svelte';
  import { playerName, ratingText } from './words';

  interface Props {
    session: GameSession;
    side: Side;
    /** Hides the name and the rating. */
    zen?: boolean;
    children?: Snippet;
  }
  let { session, side, zen = false, children }: Props = $props();

  const { info, present, status, turn, clock } = $derived(session.view);
  const { name, bot: level, member, rating } = $derived(info.players[side]);
  const isBot = $derived(level !== null);
  const mine = $derived(session.seats.some((seat) => seat.side === side));
  const toMove = $derived(status === 'playing' && turn === side);
  const isExpected = $derived(status !== 'over' && !isBot && !info.time?.[side].per_move);
  const away = $derived(isExpected && !mine && !present[side] && session.connection === 'live');
</script>

<div class="bar row nowrap" data-player={side}>
  <span
    class={['token', sideKey(side, info.board.notation), { toMove }]}
    role="img"
    aria-label={sideName(side, info.board.notation)}
  >
    {#if isBot}<Icon art={bot} size="1.1rem" />{/if}
  </span>
  <div class="who grow">
    <div class={['row nowrap', { zen }]}>
      <strong class="truncate">
        {#if member && name}<a href={profileLink(name)}>{name}</a>{:else}{playerName(
            info.players,
            side,
            info.board.notation,
          )}{/if}
      </strong>
      {#if member}<Icon art={memberIcon} size="0.9rem" label={t('table-member')} />{/if}
      {#if rating}<span class="muted small numeric">{ratingText(rating)}</span>{/if}
      {#if mine && !session.bothSeats}<span class="muted small">{t('table-you')}</span>{/if}
      {#if away}<span class="badge warning">{t('table-away')}</span>{/if}
    </div>
    <div class="detail row nowrap muted small">{@render children?.()}</div>
  </div>
  {#if toMove && !clock}<span class="badge good">{isBot ? t('table-thinking') : t('table-to-move')}</span>{/if}
  <Clock {session} {side} />
</div>

<style>
  .bar {
    gap: min(var(--space-3), 3vw);
    height: 3.25rem;
    line-height: 1.25;
  }
  a {
    color: inherit;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  .zen > :global(:not(.badge)),
  .zen + .detail :global(.material) {
    display: none;
  }
  .who {
    overflow-x: clip;
  }
  strong {
    min-width: min(2em, 100%);
  }
  .detail {
    overflow: hidden;
    white-space: nowrap;
  }
  .token {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    margin-left: 4px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
  .white,
  .gote {
    background: #fffdf6;
    color: #23271f;
  }
  .red {
    background: #b3261e;
    color: #fffdf6;
  }
  .black,
  .sente {
    background: #23272b;
    color: #f4ecd8;
  }
  .toMove {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
