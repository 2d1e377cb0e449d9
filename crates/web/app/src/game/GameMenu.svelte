<!-- @component The rarer things to do with a game: claims, the arbiter, links and exports. -->
<script lang="ts">
  import NotationChoice from '../board/NotationChoice.svelte';
  import PieceSetChoice from '../board/pieces/PieceSetChoice.svelte';
  import { sideName, theSide } from '../board/sides';
  import { SIDES } from '../board/types';
  import { settings } from '../lib/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { copyAndTell } from '../ui/messages.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';
  import { hasPieceSets } from './description';
  import type { GameSession } from './session.svelte';
  import type { Action, Claim } from './types';

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props();

  const TITLES = {
    menu: t('table-menu'),
    claim: t('table-claim-draw'),
    arbiter: t('table-call-arbiter'),
    watch: t('table-let-watch'),
    seat: t('table-other-device'),
  };
  let page = $state<keyof typeof TITLES>('menu');
  const { id, info, fen, you, status, turn } = $derived(session.view);

  let claim = $state<Claim>('threefold');
  let claimant = $derived(session.side);
  let reason = $state('');

  function send(action: Action): void {
    void session.act(action, claimant);
    onclose();
  }

  function claimWithMove(): void {
    session.claimWithMove = claim;
    onclose();
  }
</script>

{#snippet entry(to: keyof typeof TITLES)}
  <button class="button" onclick={() => (page = to)}>{TITLES[to]}</button>
{/snippet}

<Dialog title={TITLES[page]} {onclose}>
  {#if page === 'menu'}
    <div class="stack tight">
      {#if status === 'playing' && you?.claim_kinds.length}{@render entry('claim')}{/if}
      {#if session.can('call-arbiter')}{@render entry('arbiter')}{/if}
      {#if !session.view.cards && (status === 'over' || session.bothSeats || info.mode === 'bot')}
        <a class="button" href="/analysis/{id}?side={session.side ?? 'white'}">{t('table-analyse')}</a>
      {/if}
      {@render entry('watch')}
      {#if you && status !== 'over'}{@render entry('seat')}{/if}
      <div class="row">
        <a class="button grow" href="/api/games/{id}/pgn" download>{t('table-download-pgn')}</a>
        {#if info.board.notation === 'shogi' && info.board.armies.white.built_in}
          <a class="button grow" href="/api/games/{id}/kif" download>{t('notation-download-kif')}</a>
        {/if}
        <button class="button grow" onclick={() => copyAndTell(fen, 'FEN')}>{t('table-copy-fen')}</button>
      </div>
      {#if info.board.war}
        <div class="row">
          {#each SIDES as side (side)}
            <a class="button grow" href="/api/games/{id}/armies/{side}" download>
              {t('table-download-army', { side: theSide(side, info.board.notation) })}
            </a>
          {/each}
        </div>
      {/if}
    </div>
    {#if you && session.can('auto-claim')}
      <Toggle
        label={t('table-auto-claim')}
        bind:checked={() => you.auto_claim, (on) => session.act({ type: 'auto-claim', on })}
      />
    {/if}
    {#if session.bothSeats}
      <Toggle label={t('table-turn-board')} bind:checked={settings.turnBoard.value} />
    {/if}
    {#if you && status !== 'over'}
      <Toggle label={t('table-zen')} hint={t('table-zen-hint')} bind:checked={settings.zen.value} />
    {/if}
    {#if hasPieceSets(info.board)}<PieceSetChoice />{/if}
    {#if info.board.notation !== 'algebraic'}<NotationChoice />{/if}
    <Toggle label={t('shell-sound')} bind:checked={settings.sound.value} />
  {:else if page === 'claim'}
    {#if session.bothSeats}
      <Choice
        label={t('table-who-claims')}
        options={SIDES.map((value) => ({ value, label: sideName(value, info.board.notation) }))}
        bind:value={claimant}
      />
    {/if}
    <Choice
      label={t('table-ground')}
      columns={1}
      options={(you?.claim_kinds ?? []).map((value) => ({ value, label: t(`table-ground-${value}`) }))}
      hint={t('table-wrong-claim')}
      bind:value={claim}
    />
    <div class="row end">
      {#if turn === claimant}<button class="button" onclick={claimWithMove}>{t('table-claim-with-move')}</button>{/if}
      <button class="button primary" onclick={() => send({ type: 'claim', claim })}>{t('table-claim-now')}</button>
    </div>
  {:else if page === 'arbiter'}
    <Field label={t('table-matter')} hint={t('table-matter-hint')}>
      <input bind:value={reason} maxlength="200" />
    </Field>
    <button class="button primary" onclick={() => send({ type: 'call-arbiter', reason })}>{t('table-call')}</button>
  {:else if page === 'watch'}
    <p class="muted">{t('table-watch-link')}</p>
    <ShareLink path="/game/{id}" />
  {:else}
    <p class="muted">{t('table-seat-link')}</p>
    <ShareLink path="/game/{id}#{session.tokens.join(',')}" />
  {/if}
</Dialog>
