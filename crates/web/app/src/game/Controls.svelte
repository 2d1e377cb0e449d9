<!-- @component What a player can do besides moving. -->
<script lang="ts">
  import abortIcon from 'art:icon/circle-x';
  import more from 'art:icon/ellipsis';
  import resignIcon from 'art:icon/flag';
  import drawIcon from 'art:icon/handshake';
  import passIcon from 'art:icon/skip-forward';
  import takebackIcon from 'art:icon/undo-2';
  import { isPass } from '../board/position';
  import { theSide } from '../board/sides';
  import { SIDES, type Side } from '../board/types';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { confirm, type Question } from '../ui/messages.svelte';
  import { t } from '../words';
  import GameMenu from './GameMenu.svelte';
  import type { GameSession } from './session.svelte';
  import type { Action } from './types';

  let { session }: { session: GameSession } = $props();

  let menuOpen = $state(false);
  let askingWho = $state(false);
  const { status, info, moves } = $derived(session.view);
  /** On one screen it is the last move that is taken back, whoever is on move. */
  const retractor = $derived(session.bothSeats ? (moves.at(-1)?.side ?? null) : session.side);

  async function ask(question: Question, action: Action): Promise<void> {
    const side = session.side;
    if (await confirm(question)) await session.act(action, side);
  }

  function offerDraw(): void {
    const question = session.bothSeats
      ? { title: t('table-agree-draw'), yes: t('table-agree') }
      : { title: t('table-offer-draw'), yes: t('table-offer') };
    void ask(question, { type: 'offer', offer: 'draw' });
  }

  const pass = $derived(session.view.legal.find(isPass));
  function askToPass(move: string): void {
    const text = isPass(moves.findLast(({ move }) => move !== 'end')?.move ?? '') ? t('table-second-pass') : undefined;
    void ask({ title: t('table-pass-question'), text, yes: t('table-pass') }, move);
  }

  function resign(): void {
    if (session.bothSeats) askingWho = true;
    else void ask({ title: t('table-resign-question'), yes: t('table-resign'), danger: true }, { type: 'resign' });
  }

  function resignFor(side: Side): void {
    askingWho = false;
    void session.act({ type: 'resign' }, side);
  }

  function abort(): void {
    void ask(
      { title: t('table-abort-question'), text: t('table-abort-text'), yes: t('table-abort'), danger: true },
      { type: 'abort' },
    );
  }
</script>

<div class="controls row">
  {#if session.side && status !== 'over'}
    {#if info.mode !== 'event' && !session.view.cards}
      <button
        class="button"
        disabled={!session.can('offer-takeback', retractor)}
        onclick={() => session.act({ type: 'offer', offer: 'takeback' }, retractor)}
      >
        <Icon art={takebackIcon} />{t('table-take-back')}
      </button>
    {/if}
    {#if info.board.armies[session.side].passes}
      <button class="button" disabled={!pass} onclick={() => pass && askToPass(pass)}>
        <Icon art={passIcon} />{t('table-pass')}
      </button>
    {/if}
    <button class="button" disabled={!session.can('offer-draw')} onclick={offerDraw}>
      <Icon art={drawIcon} />{t(session.view.cards ? 'table-draw-with-cards' : 'table-draw')}
    </button>
    {#if session.can('abort')}
      <button class="button" onclick={abort}><Icon art={abortIcon} />{t('table-abort')}</button>
    {:else}
      <button class="button" disabled={!session.can('resign')} onclick={resign}>
        <Icon art={resignIcon} />{t('table-resign')}
      </button>
    {/if}
    <button class="button square" aria-label={t('table-more')} onclick={() => (menuOpen = true)}>
      <Icon art={more} />
    </button>
  {:else}
    <button class="button" onclick={() => (menuOpen = true)}><Icon art={more} />{t('table-share-and-more')}</button>
  {/if}
</div>

{#if askingWho}
  <Dialog title={t('table-who-resigns')} onclose={() => (askingWho = false)}>
    <div class="row">
      {#each SIDES as side (side)}
        <button class="button danger grow" onclick={() => resignFor(side)}>
          {t('table-side-resigns', { side: theSide(side, info.board.notation) })}
        </button>
      {/each}
    </div>
  </Dialog>
{/if}
{#if menuOpen}<GameMenu {session} onclose={() => (menuOpen = false)} />{/if}

<style>
  .controls {
    gap: 0.375rem;
    container-type: inline-size;
  }
  .button:not(.square) {
    flex: auto;
    gap: 0.35rem;
    padding-inline: var(--space-2);
    font-size: 0.9rem;
  }
  .controls:has(> :nth-child(5)) > .button:not(.square) > :global(svg) {
    display: none;
  }
  @container (max-width: 21rem) {
    .button:not(.square) > :global(svg) {
      display: none;
    }
  }
</style>
