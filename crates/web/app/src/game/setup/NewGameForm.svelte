<!-- @component Starts any kind of game. The caller adds the fields that say what is played; the form asks how. -->
<script lang="ts">
  import botIcon from 'art:icon/bot';
  import lobbyIcon from 'art:icon/armchair';
  import screenIcon from 'art:icon/tablet-smartphone';
  import friendIcon from 'art:icon/users-round';
  import { untrack, type Snippet } from 'svelte';
  import { account, signInLink } from '../../api/account.svelte';
  import { sideName, theSide } from '../../board/sides';
  import { SIDES, type Notation, type Side } from '../../board/types';
  import MayCreate from '../../person/MayCreate.svelte';
  import { router } from '../../routing/router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { Task } from '../../ui/task.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import BotPicker from './BotPicker.svelte';
  import ClockPicker from './ClockPicker.svelte';
  import { isRated, isRemote, rememberedTerms, startGame, type Opponent, type Setup, type Terms } from './terms';

  interface Props {
    opponent: Opponent;
    /** What is played, once the user's side is known. On one screen that side is White. */
    setup: (side: Side) => Setup;
    children?: Snippet;
    /** More fields for the folded part. */
    more?: Snippet;
    /** Whether the choice of rule book means anything in this game. */
    ruleBooks?: boolean;
    notation?: Notation;
  }
  let { opponent = $bindable(), setup, children, more, ruleBooks = true, notation }: Props = $props();

  const VERBS: Partial<Record<Opponent, string>> = { friend: t('new-game-invite'), lobby: t('new-game-post') };
  /** The member who is challenged by name. */
  const to = $derived((opponent === 'friend' && router.query('to')) || undefined);
  const terms = $derived(rememberedTerms(opponent));
  const { timing, colour, rules, manualPress } = $derived(terms.value);
  const set = (change: Partial<Terms>): void => void (terms.value = { ...terms.value, ...change });

  // A remembered rule book must not stay hidden.
  let unfolded = $state(untrack(() => rules !== 'fide'));
  const names = $state({ white: '', black: '' });
  const task = new Task();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const chosen: Terms = { ...terms.value, rules: ruleBooks ? rules : 'fide' };
    void task.run(async () => router.go(await startGame(opponent, chosen, setup, { names, to })));
  }
</script>

<form class="panel stack" onsubmit={submit}>
  <Choice
    label={t('new-game-opponent')}
    columns={2}
    options={[
      { value: 'friend', label: t('new-game-friend'), art: friendIcon },
      { value: 'lobby', label: t('new-game-anyone'), art: lobbyIcon },
      { value: 'screen', label: t('new-game-screen'), art: screenIcon },
      { value: 'bot', label: t('new-game-bot'), art: botIcon },
    ]}
    bind:value={opponent}
  />
  {@render children?.()}

  {#if opponent === 'bot'}<BotPicker strength={terms.value} onchoose={set} />{/if}

  <ClockPicker
    players={opponent === 'screen'
      ? [sideName('white', notation), sideName('black', notation)]
      : [t('new-game-you'), t('new-game-your-opponent')]}
    remote={isRemote(opponent)}
    bind:timing={() => timing, (timing) => set({ timing })}
  />

  {#if isRemote(opponent) && account.member}
    <Toggle
      label={t('summary-rated')}
      hint={t('new-game-rated-hint')}
      bind:checked={() => isRated(opponent, terms.value), (rated) => set({ rated })}
    />
  {:else if isRemote(opponent)}
    <p class="muted small">
      <Marked code="new-game-casual">{#snippet link(text: string)}<a href={signInLink()}>{text}</a>{/snippet}</Marked>
    </p>
  {/if}

  {#if opponent === 'screen'}
    <div class="row nowrap">
      {#each SIDES as side (side)}
        <Field label={t('new-game-name-of', { side: theSide(side, notation) })}>
          <input bind:value={names[side]} maxlength="40" placeholder={t('shell-optional')} />
        </Field>
      {/each}
    </div>
  {:else}
    <Choice
      label={t('new-game-you-play')}
      columns={3}
      options={[
        { value: 'white', label: sideName('white', notation) },
        { value: 'random', label: t('new-game-random') },
        { value: 'black', label: sideName('black', notation) },
      ]}
      bind:value={() => colour, (colour) => set({ colour })}
    />
    {#if isRemote(opponent) && !account.member}<NameField />{/if}
  {/if}

  <details bind:open={unfolded}>
    <summary>{t('new-game-more')}</summary>
    <div class="stack">
      {#if ruleBooks}
        <Choice
          label={t('new-game-rule-book')}
          columns={2}
          options={[
            { value: 'fide', label: t('new-game-fide') },
            { value: 'mess-hall', label: t('new-game-mess-hall') },
          ]}
          hint={rules === 'fide' ? t('new-game-fide-hint') : t('new-game-mess-hall-hint')}
          bind:value={() => rules, (rules) => set({ rules })}
        />
      {/if}
      {#if opponent === 'screen' && timing.first}
        <Toggle
          label={t('new-game-manual-press')}
          hint={t('new-game-manual-press-hint')}
          bind:checked={() => manualPress, (manualPress) => set({ manualPress })}
        />
      {/if}
      {@render more?.()}
    </div>
  </details>

  <Fault text={task.error} />
  <MayCreate what="games">
    <button class="button primary" disabled={task.busy}>
      {to ? t('new-game-challenge', { name: to }) : (VERBS[opponent] ?? t('new-game-start'))}
    </button>
  </MayCreate>
</form>

<style>
  /* Within reach on a phone, however long the form is. */
  .primary {
    position: sticky;
    bottom: var(--space-3);
    min-height: 3rem;
    font-size: 1.05rem;
    box-shadow: 0 0 0 var(--space-3) var(--surface);
  }
</style>
