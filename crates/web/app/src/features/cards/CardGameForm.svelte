<!-- @component Starts a game of card chess: with decks that are brought or drafted, and with chess's army or others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { opposite, type Side } from '../../board/types';
  import NewGameForm from '../../game/setup/NewGameForm.svelte';
  import { isRemote, type Opponent, type Setup } from '../../game/setup/terms';
  import { router } from '../../routing/router.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import ArmyFields, { LineUp } from './ArmyFields.svelte';
  import type { ListedDeck } from './cards';
  import DeckPicker from './decks/DeckPicker.svelte';
  import { choiceOf, lastDeck, SURPRISE } from './decks/saved';

  let { decks, opponent: first }: { decks: readonly ListedDeck[]; opponent: Opponent } = $props();

  const isAskedFor = (name: string): boolean => untrack(() => router.query(name)) === 'yes';
  let opponent = $derived(first);
  let theirs = $state(SURPRISE);
  let drafts = $state(isAskedFor('draft'));
  let hasArmies = $state(isAskedFor('armies'));
  const lineUp = new LineUp();

  function setup(side: Side): Setup {
    const other = isRemote(opponent) ? undefined : choiceOf(theirs);
    return {
      game: 'cards',
      ...(drafts ? { draft: true } : { decks: { [side]: choiceOf(lastDeck.value), [opposite(side)]: other } }),
      ...(hasArmies && lineUp.setup(side, opponent)),
    };
  }
</script>

<NewGameForm bind:opponent {setup}>
  {#if hasArmies}<ArmyFields {lineUp} {opponent} />{/if}
  {#if drafts}
    <p class="notice info">{t('cards-draft-hint')}</p>
  {:else}
    <DeckPicker
      label={opponent === 'screen' ? t('cards-white-deck') : t('cards-your-deck')}
      {decks}
      bind:key={lastDeck.value}
    />
    {#if isRemote(opponent)}
      <p class="muted small">{t('cards-opponent-picks')}</p>
    {:else}
      <DeckPicker label={opponent === 'bot' ? t('cards-bot-deck') : t('cards-black-deck')} {decks} bind:key={theirs} />
      <p class="muted small">{opponent === 'bot' ? t('cards-bot-blind') : t('cards-hand-covered')}</p>
    {/if}
  {/if}
  <div class="stack tight">
    <Toggle label={t('cards-draft-toggle')} bind:checked={drafts} />
    <Toggle label={t('cards-armies-toggle')} bind:checked={hasArmies} />
  </div>
</NewGameForm>
