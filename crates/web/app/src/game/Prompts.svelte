<!-- @component What a game waits for from this device: answers to offers, claims, and word of an action not sent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { theSide } from '../board/sides';
  import { opposite, type Side } from '../board/types';
  import { moment } from '../lib/format';
  import { toast } from '../ui/messages.svelte';
  import { t } from '../words';
  import Marked from '../words/Marked.svelte';
  import Prompt from './Prompt.svelte';
  import type { GameSession } from './session.svelte';
  import Swaps from './Swaps.svelte';
  import type { Action } from './types';
  import { playerName } from './words';

  let { session }: { session: GameSession } = $props();

  const { offers, info, status, starts, arbiter_called, count } = $derived(session.view);
  const open = $derived([
    { offer: 'draw', by: offers.draw, what: 'draw' },
    { offer: 'takeback', by: offers.takeback, what: 'takeback' },
    { offer: 'rematch', by: offers.rematch?.by, what: offers.rematch?.swap_armies ? 'swap' : 'rematch' },
  ] as const);

  // When the player's own offer goes, the hall's notice says what became of it.
  let before = { offers: 0, lines: 0 };
  $effect(() => {
    const { chat } = session.view;
    const now = { offers: open.filter(({ by }) => by && by === session.side).length, lines: chat.length };
    const notice = chat.slice(before.lines).findLast(({ from }) => from === 'hall');
    if (notice && now.offers < before.offers) untrack(() => toast(notice.text));
    before = now;
  });
</script>

{#snippet prompt(text: string, side: Side, answers: [label: string, action: Action][], urgent: boolean)}
  <Prompt {text} {urgent} answers={answers.map(([label, action]) => [label, () => session.act(action, side)])} />
{/snippet}

<div class="prompts" aria-live="polite">
  {#if session.view.outage}<p class="notice danger">{session.view.outage}</p>{/if}
  {#if session.notSent}
    <p class="notice warning">
      <Marked code={session.pending ? 'table-move-not-sent' : 'table-action-not-sent'} />
    </p>
  {/if}
  {#if session.connection === 'lost' && session.view.clock?.running}
    <p class="notice">{t('table-last-known-times')}</p>
  {/if}
  {#if status === 'scheduled' && starts}<p class="notice info">{t('table-starts-at', { time: moment(starts) })}</p>{/if}
  {#if status === 'paused'}<p class="notice warning">
      {t('table-paused')}
      {session.view.chat.findLast(({ from }) => from === 'hall')?.text}
    </p>{/if}
  {#if arbiter_called && status !== 'over'}<p class="notice">{t('table-arbiter-called')}</p>{/if}
  {#if count && status !== 'over'}
    <p class="notice">{t('table-count', { count: count[0] ?? 0, limit: count[1] ?? 0 })}</p>
  {/if}
  <Swaps {session} />
  {#if session.claimWithMove}
    <Prompt
      text={t('table-make-claiming-move')}
      answers={[[t('common-cancel'), () => (session.claimWithMove = null)]]}
    />
  {/if}

  {#each session.seats as { side, can, claims } (side)}
    {const opponent = $derived(playerName(info.players, opposite(side), info.board.notation))}
    {#each open as { offer, by, what } (offer)}
      {#if by === opposite(side)}
        {@render prompt(
          t(`table-offers-${what}`, { opponent }),
          side,
          [
            [t('table-accept'), { type: 'accept', offer }],
            [t('table-decline'), { type: 'decline', offer }],
          ],
          true,
        )}
      {:else if by === side && !session.bothSeats}
        {@render prompt(t(`table-proposed-${what}`), side, [[t('table-withdraw'), { type: 'decline', offer }]], false)}
      {/if}
    {/each}
    {#if can.includes('claim-flag')}
      {@render prompt(t('table-time-up', { opponent }), side, [[t('table-claim-flag'), { type: 'claim-flag' }]], true)}
    {/if}
    {#if can.includes('declare')}
      {@render prompt(
        t('table-may-declare', { side: theSide(side, info.board.notation) }),
        side,
        [[t('table-declare'), { type: 'declare' }]],
        true,
      )}
    {/if}
    {#each side === session.side ? claims : [] as claim (claim)}
      {@render prompt(
        t('table-may-claim', { ground: t(`table-ground-${claim}`) }),
        side,
        [[t('table-claim-draw'), { type: 'claim', claim }]],
        true,
      )}
    {/each}
  {/each}
</div>

<style>
  /* Below the buttons, which must neither move nor be covered. */
  .prompts {
    order: var(--prompts-order, 0);
  }
  .prompts > :global(.notice) {
    margin-block: var(--prompts-margin, var(--space-2) 0);
    padding: var(--space-2) var(--space-3);
  }
</style>
