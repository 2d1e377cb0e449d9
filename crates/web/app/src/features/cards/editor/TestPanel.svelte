<!-- @component Lets bots play a card, and says how it fared. It is made anew whenever the card's rules change. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, call } from '../../../api/client';
  import { untilAnswered } from '../../../api/retry';
  import ScoreBar from '../../../armies/ScoreBar.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import type { ClubCard } from '../cards';
  import Example from './Example.svelte';
  import { findingOf, ROUNDS, tally, type Trial } from './trials';

  let { card, disabled }: { card: ClubCard; disabled: boolean } = $props();

  const TONES = { fair: 'good', strong: 'warning', weak: 'warning', unwanted: 'warning', unplayable: 'danger' };
  /** For a round of games, on a hall that is busy. */
  const PATIENCE_MS = 20_000;

  let games = $state.raw<Trial[]>([]);
  let round = $state(0);
  const examples = $derived(games.flatMap(({ example }) => example ?? []));
  const finding = $derived(round === ROUNDS ? findingOf(games) : undefined);
  const testing = new Task();
  const left = new AbortController();
  onDestroy(() => left.abort());

  async function test(): Promise<void> {
    for (; round < ROUNDS; round++) {
      const options = { params: { path: { round } }, body: card };
      const ask = (): Promise<Trial[]> =>
        call(api.POST('/api/cards/tests/{round}', { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }));
      games = [...games, ...(await untilAnswered(ask, { signal: left.signal }))];
    }
  }
</script>

<section class="panel stack" aria-label={t('card-editor-test')}>
  <h2>{t('card-editor-test')}</h2>
  <div role="status">
    {#if finding}
      <p class="notice {TONES[finding]}">{t(`card-editor-finding-${finding}`)}</p>
    {:else}
      <p class="muted small">{t('card-editor-test-hint')}</p>
    {/if}
  </div>
  {#if testing.busy}
    <progress max={ROUNDS} value={round} aria-label={t('card-editor-test')}></progress>
  {:else if !finding}
    <button class="button" {disabled} onclick={() => testing.run(test)}>{t('card-editor-run')}</button>
  {/if}
  <Fault text={testing.error} />
  {#if games.length > 0}
    <ScoreBar
      army={card.name}
      score={{ ...tally(games), even: findingOf(games) === 'fair' }}
      tally={t('card-editor-played', { played: examples.length, games: games.length })}
    />
    {#if examples.length > 0}<Example {examples} />{/if}
  {/if}
</section>

<style>
  progress {
    width: 100%;
  }
</style>
