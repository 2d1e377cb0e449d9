<script lang="ts">
  import { fetchHall } from '../../../api/hall';
  import { Latest } from '../../../api/latest.svelte';
  import ArmyPicker from '../../../armies/ArmyPicker.svelte';
  import { choiceOf } from '../../../armies/catalogue';
  import { SIDES } from '../../../board/types';
  import { router } from '../../../routing/router.svelte';
  import GamePicker from '../../../game/setup/GamePicker.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Load from '../../../ui/Load.svelte';
  import Page from '../../../ui/Page.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { t } from '../../../words';
  import { fetchBoard, type Start } from '../../../study/source';
  import { lastStart, sketch } from '../../../study/starts.svelte';
  import PositionEditor from './PositionEditor.svelte';

  const { armies, fen } = $derived(sketch.value);
  const usual = new Latest((): Start => ({ armies }), fetchBoard);
  const checked = new Latest(() => sketch.value, fetchBoard);
  const game = $derived(armies.black ? 'war' : typeof armies.white === 'string' ? armies.white : '');

  function pickGame(name: string): void {
    // These two are ways to play chess, and fight no other army.
    const white = armies.white === 'chess960' || armies.white === 'crazyhouse' ? 'chess' : armies.white;
    sketch.value = { armies: name === 'war' ? { white, black: 'shogi' } : { white: name } };
  }

  function analyse(): void {
    lastStart.value = sketch.value;
    router.go('/analysis');
  }
</script>

<Page title={t('study-set-up-position')} parent={{ href: '/analysis', label: t('study-board') }}>
  <Load from={fetchHall}>
    {#snippet children({ games })}
      <GamePicker {games} bind:value={() => game, pickGame} />
      {#if game === 'war'}
        <div class="row nowrap">
          {#each SIDES as side (side)}
            <ArmyPicker
              label={t('study-army-of', { side })}
              title={usual.current ? usual.value?.board.armies[side].title : undefined}
              onpick={(army) => (sketch.value = { armies: { ...armies, [side]: choiceOf(army), terms: undefined } })}
            />
          {/each}
        </div>
      {/if}
      <Fault text={usual.error} />
      {#if usual.value && !usual.error}
        <div inert={!usual.current}>
          <PositionEditor
            layout={usual.value.board}
            bind:fen={() => fen ?? usual.value?.fen ?? '', (fen) => (sketch.value = { armies, fen })}
          >
            <p class={['small', checked.error ? 'notice warning' : 'visually-hidden']} role="status">{checked.error}</p>
            <button class="button primary" disabled={!checked.current || checked.error !== ''} onclick={analyse}>
              {t('study-analyse')}
            </button>
          </PositionEditor>
        </div>
      {:else if !usual.error}
        <Spinner />
      {/if}
    {/snippet}
  </Load>
</Page>
