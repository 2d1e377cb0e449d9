<!-- @component The rarer things to do with a game: claims, the arbiter, links and exports. -->
<script lang="ts">
  import PieceSetChoice from '../board/pieces/PieceSetChoice.svelte';
  import { SIDES } from '../board/types';
  import { capitalise } from '../lib/format';
  import { settings } from '../lib/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { copyAndTell } from '../ui/messages.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { hasPieceSets } from './description';
  import type { GameSession } from './session.svelte';
  import type { Action, Claim } from './types';
  import { CLAIMS } from './words';

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props();

  const TITLES = {
    menu: 'This game',
    claim: 'Claim a draw',
    arbiter: 'Call the arbiter',
    watch: 'Let others watch',
    seat: 'Go on with another device',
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
        <a class="button" href="/analysis/{id}?side={session.side ?? 'white'}">Analyse</a>
      {/if}
      {@render entry('watch')}
      {#if you && status !== 'over'}{@render entry('seat')}{/if}
      <div class="row">
        <a class="button grow" href="/api/games/{id}/pgn" download>Download PGN</a>
        <button class="button grow" onclick={() => copyAndTell(fen, 'FEN')}>Copy FEN</button>
      </div>
      {#if info.board.war}
        <div class="row">
          {#each SIDES as side (side)}
            <a class="button grow" href="/api/games/{id}/armies/{side}" download>Download {capitalise(side)}’s army</a>
          {/each}
        </div>
      {/if}
    </div>
    {#if you && session.can('auto-claim')}
      <Toggle
        label="Claim a fallen flag for me"
        bind:checked={() => you.auto_claim, (on) => session.act({ type: 'auto-claim', on })}
      />
    {/if}
    {#if session.bothSeats}
      <Toggle label="Turn the board after each move" bind:checked={settings.turnBoard.value} />
    {/if}
    {#if hasPieceSets(info.board)}<PieceSetChoice />{/if}
    <Toggle label="Sound" bind:checked={settings.sound.value} />
  {:else if page === 'claim'}
    {#if session.bothSeats}
      <Choice
        label="Who claims"
        options={SIDES.map((value) => ({ value, label: capitalise(value) }))}
        bind:value={claimant}
      />
    {/if}
    <Choice
      label="On what ground"
      columns={1}
      options={(you?.claim_kinds ?? []).map((value) => ({ value, label: CLAIMS[value] }))}
      hint="A wrong claim is refused with its reason, and the game goes on."
      bind:value={claim}
    />
    <div class="row end">
      {#if turn === claimant}<button class="button" onclick={claimWithMove}>With my next move</button>{/if}
      <button class="button primary" onclick={() => send({ type: 'claim', claim })}>Claim now</button>
    </div>
  {:else if page === 'arbiter'}
    <Field label="What is the matter?" hint="Once called, the arbiter can write in your chat.">
      <input bind:value={reason} maxlength="200" />
    </Field>
    <button class="button primary" onclick={() => send({ type: 'call-arbiter', reason })}>Call</button>
  {:else if page === 'watch'}
    <p class="muted">Anyone with this link can follow the game. They cannot move, nor read the chat.</p>
    <ShareLink path="/game/{id}" />
  {:else}
    <p class="muted">Open this on your other device. Keep it to yourself: whoever has it can move for you.</p>
    <ShareLink path="/game/{id}#{session.tokens.join(',')}" />
  {/if}
</Dialog>
