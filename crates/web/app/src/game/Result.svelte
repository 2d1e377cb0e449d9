<!-- @component How the game ended, and what can follow it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { theSide } from '../board/sides';
  import { nextRounds } from '../person/waits.svelte';
  import { t } from '../words';
  import NewRatings from './NewRatings.svelte';
  import type { GameSession } from './session.svelte';
  import { score } from './words';

  interface Props {
    session: GameSession;
    /** Stands in for the rematch and the new game. */
    onward?: Snippet;
    /** Reviews a game that the analysis board does not take. */
    onreview?: () => void;
  }
  let { session, onward, onreview }: Props = $props();

  const { outcome, result, rematch, info } = $derived(session.view);
  const verdict = $derived.by(() => {
    const winner = outcome?.winner;
    if (!winner) return result === '*' ? t('table-no-result') : t('table-drawn');
    if (session.bothSeats || !session.side) return t('table-side-won', { side: theSide(winner, info.board.notation) });
    return winner === session.side ? t('table-you-won') : t('table-you-lost');
  });

  const OPPONENTS: Record<string, string> = { friend: 'friend', lobby: 'lobby', bot: 'bot', 'one-screen': 'screen' };
  const another = $derived.by(() => {
    const against = OPPONENTS[info.mode];
    if (against === 'lobby') return '/lobby';
    return against && (session.view.cards ? `/cards?against=${against}` : `/play/${against}`);
  });
  const event = $derived(session.view.id.split('-')[0]);
  const ahead = $derived([...nextRounds].filter(([, next]) => next.event === event && next.game !== session.view.id));
  const offer = (swap_armies: boolean): void => void session.act({ type: 'offer', offer: 'rematch', swap_armies });
</script>

<div role="status">
  {#if outcome}
    <section class="panel stack tight" aria-label={t('table-result')}>
      <div class="row spread">
        <h2>{verdict}</h2>
        {#if result !== '*'}<strong class="score">{score(result)}</strong>{/if}
      </div>
      <p class="muted">{outcome.text}</p>
      {#if info.rated}<NewRatings view={session.view} />{/if}
      {#each ahead as [key, { text }] (key)}<p class="notice info small">{text}</p>{/each}
      <div class="row">
        {#if onward}
          {@render onward()}
        {:else if rematch}
          <a class="button primary" href="/game/{rematch}">{t('table-go-to-rematch')}</a>
        {:else if session.can('offer-rematch')}
          <button class="button primary" onclick={() => offer(false)}>{t('table-rematch')}</button>
          {#if session.can('swap-armies')}<button class="button" onclick={() => offer(true)}>
              {t('table-swap-armies')}
            </button>{/if}
        {/if}
        {#if info.mode === 'event'}
          <a class="button primary" href="/events/{event}{session.side ? '/me' : ''}"> {t('table-back-to-event')} </a>
        {/if}
        {#if onreview}
          <button class="button" onclick={onreview}>{t('table-review')}</button>
        {:else if session.view.moves.length > 0 && !session.view.cards}
          <a class="button" href="/analysis/{session.view.id}?review&side={session.side ?? 'white'}">
            {t('table-review')}
          </a>
        {/if}
        {#if session.side && another && !onward}<a class="button" href={another}>{t('table-new-game')}</a>{/if}
      </div>
    </section>
  {/if}
</div>

<style>
  section {
    margin-bottom: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }
  .score {
    font-size: 1.2rem;
    white-space: nowrap;
  }
  .button {
    flex: auto;
    padding-inline: var(--space-2);
  }
  .row:not(:has(*)) {
    display: none;
  }
</style>
