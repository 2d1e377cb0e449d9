<script lang="ts">
  import { api, call } from '../../api/client';
  import { fetchHall } from '../../api/hall';
  import { Latest } from '../../api/latest.svelte';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import { CHESS, fetchArmy, picked, type Picked } from '../../armies/catalogue';
  import { termsFor, type WarChoice } from '../../armies/terms';
  import WarTerms from '../../armies/WarTerms.svelte';
  import PieceSetChoice from '../../board/pieces/PieceSetChoice.svelte';
  import { theSide } from '../../board/sides';
  import { opposite, SIDES, type Side, type Square } from '../../board/types';
  import { hasPieceSets } from '../../game/description';
  import GamePicker from '../../game/setup/GamePicker.svelte';
  import { counterparts } from '../../game/setup/handicap';
  import MatchUp from '../../game/setup/MatchUp.svelte';
  import NewGameForm from '../../game/setup/NewGameForm.svelte';
  import { isRated, isRemote, opponentNamed, rememberedTerms, type Opponent, type Setup } from '../../game/setup/terms';
  import type { Description } from '../../game/types';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import Load from '../../ui/Load.svelte';
  import { toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';

  let { against }: { against?: string } = $props();

  const TITLES = {
    friend: t('menu-friend'),
    lobby: t('lists-post-challenge'),
    screen: t('menu-screen'),
    bot: t('menu-bot'),
  };
  let opponent = $derived<Opponent>(opponentNamed(against) ?? 'friend');

  const to = $derived(router.query('to'));

  // The army pages link here with `?game=xiangqi`, or with `?army=ID&enemy=ID` for Chess War.
  let game = $state(router.query('army') ? 'war' : (router.query('game') ?? 'chess'));
  const armies = $state<Record<'army' | 'enemy', Picked>>({
    army: CHESS,
    enemy: { title: t('new-game-shogi'), choice: 'shogi', id: 'shogi' },
  });
  const linked = (['army', 'enemy'] as const).map(async (role) => {
    const id = router.query(role);
    if (id) armies[role] = picked(await fetchArmy(id));
  });
  const ready = Promise.all(linked).catch(toastError);
  let fen = $state('');
  let warChoice = $state<WarChoice>('fair');

  const terms = $derived(rememberedTerms(opponent));
  const side = $derived<Side>(opponent !== 'screen' && terms.value.colour === 'black' ? 'black' : 'white');

  /** A remote opponent picks the other army, so the position is not settled until they have. */
  const settled = $derived(game !== 'war' || !isRemote(opponent));
  const allowsHandicap = $derived(settled && !isRated(opponent, terms.value));

  function lineUp(mine: Side): Setup {
    if (game !== 'war') return { game };
    const both = { [mine]: armies.army.choice, [opposite(mine)]: (settled ? armies.enemy : CHESS).choice };
    return { game, ...both, terms: termsFor(settled ? warChoice : 'fair') };
  }

  /** In Chess War the armies go with their players, and so must a handicap. This is the board for either colour. */
  const boards = new Latest(
    () => (game === 'war' && settled ? SIDES.map(lineUp) : []),
    (bodies, signal) => Promise.all(bodies.map((body) => call(api.POST('/api/preview', { body, signal })))),
  );
  /** A handicap lapses when the pieces are others. It has squares for each colour that the user may take. */
  const pieces = $derived(JSON.stringify([lineUp('white'), fen]));
  let handicap = $state.raw<{ pieces: string; removed: Record<Side, Square[]> }>();
  const removedAs = (mine: Side): Square[] =>
    handicap?.pieces === pieces && allowsHandicap ? handicap.removed[mine] : [];

  function remove(squares: Square[]): void {
    if (terms.value.colour === 'random') terms.value = { ...terms.value, colour: side };
    const boardAs = (mine: Side): Description | undefined => boards.value?.[SIDES.indexOf(mine)]?.board;
    const own = boardAs(side);
    const other = boardAs(opposite(side));
    const turned = game === 'war' && own && other ? counterparts(squares, own, other) : squares;
    handicap = {
      pieces,
      removed: side === 'white' ? { white: squares, black: turned } : { white: turned, black: squares },
    };
  }

  function setup(mine: Side): Setup {
    return { ...lineUp(mine), ...(allowsHandicap && { removed: removedAs(mine), fen: fen.trim() || undefined }) };
  }

  const preview = new Latest(
    () => setup(side),
    (body, signal) => call(api.POST('/api/preview', { body, signal })),
  );
</script>

<Page title={to && opponent === 'friend' ? t('new-game-challenge', { name: to }) : TITLES[opponent]}>
  <Load from={() => ready.then(fetchHall)}>
    {#snippet children({ games })}
      <div class="split">
        <NewGameForm
          bind:opponent
          {setup}
          ruleBooks={game.startsWith('chess')}
          notation={preview.value?.board.notation}
        >
          <GamePicker
            {games}
            hint={game === 'war' ? t(settled ? 'new-game-war-hint' : 'new-game-war-hint-remote') : undefined}
            bind:value={game}
          />
          <p class="cards small">
            <a href="/cards?{new URLSearchParams({ against: opponent, ...(to && { to }) })}">
              {t('new-game-or-cards')}
            </a>
          </p>
          {#if game === 'war'}
            <div class="row nowrap">
              <ArmyPicker
                label={opponent === 'screen'
                  ? t('new-game-army-of', { side: theSide('white') })
                  : t('new-game-your-army')}
                title={armies.army.title}
                onpick={(army) => (armies.army = picked(army))}
              />
              {#if settled}
                <ArmyPicker
                  label={opponent === 'screen'
                    ? t('new-game-army-of', { side: theSide('black') })
                    : t('new-game-bots-army')}
                  title={armies.enemy.title}
                  onpick={(army) => (armies.enemy = picked(army))}
                />
              {/if}
            </div>
            {#if settled && preview.value?.board.war}
              <WarTerms board={preview.value.board} {side} choice={warChoice} onchoose={(next) => (warChoice = next)} />
            {/if}
          {/if}
          {#if preview.value && hasPieceSets(preview.value.board)}<PieceSetChoice />{/if}
          {#snippet more()}
            {#if allowsHandicap}
              <Field label={t('new-game-from-position')} error={fen.trim() ? preview.error : undefined}>
                <input bind:value={fen} placeholder={t('new-game-paste-fen')} spellcheck="false" autocapitalize="off" />
              </Field>
            {/if}
          {/snippet}
        </NewGameForm>

        <div class="stack">
          {#if !fen.trim()}<Fault text={preview.error} />{/if}
          {#if preview.value}
            <MatchUp
              board={preview.value.board}
              fen={preview.value.start_fen}
              orientation={side}
              removed={removedAs(side)}
              onremove={allowsHandicap && !fen.trim() && (game !== 'war' || boards.current) ? remove : undefined}
            />
            {#if game === 'war' && settled}
              {const ids = $derived({ [side]: armies.army.id ?? '', [opposite(side)]: armies.enemy.id ?? '' })}
              <a href="/armies/sheet?{new URLSearchParams({ ...ids, terms: warChoice })}">{t('new-game-sheet')}</a>
            {/if}
          {:else if !preview.error}
            <Spinner />
          {/if}
        </div>
      </div>
    {/snippet}
  </Load>
</Page>

<style>
  .cards {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
