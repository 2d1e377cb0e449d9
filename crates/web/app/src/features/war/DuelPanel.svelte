<!-- @component Lets the bot play an army against an enemy, and shows the score and fair terms as the games come in. -->
<script lang="ts">
  import scale from 'art:icon/scale';
  import { untrack, type Snippet } from 'svelte';
  import { api, call, type Schema } from '../../api/client';
  import { colourWarning, isFair, isUnsure } from '../../armies/balance';
  import type { Picked } from '../../armies/catalogue';
  import ScoreBar from '../../armies/ScoreBar.svelte';
  import { opposite } from '../../board/types';
  import { rememberedTerms, startGame } from '../../game/setup/terms';
  import { router } from '../../routing/router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import { canGoOn, fairTermsIn, keepProgress, latestTest, progressOf, rulesOf } from './balance-tests';
  import { Measuring } from './measuring.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    army: Picked;
    enemy: Picked;
    /** Picks the enemy. */
    children: Snippet;
    /** What becomes of terms that an army's file can keep. */
    keeping?: Snippet<[Schema<'FairTerms'>]>;
  }
  let { army, enemy, children, keeping }: Props = $props();

  const SIZES = [
    { value: 10, label: '10', note: t('war-few-games') },
    { value: 40, label: '40', note: t('war-some-games') },
    { value: 200, label: '200', note: t('war-many-games') },
  ];
  let games = $state(untrack(() => latestTest(army)?.games) ?? 40);

  const question = $derived(JSON.stringify([rulesOf(army), rulesOf(enemy), games]));
  const known = $derived(progressOf(army, enemy, games));
  const progress = $derived(known && canGoOn(known) ? known : undefined);
  const measuring = new Measuring(
    () => question,
    async (signal) => {
      const body = { army: army.choice, enemy: enemy.choice, games, results: progress?.results };
      const next = await call(api.POST('/api/armies/duel', { body, signal }));
      signal.throwIfAborted();
      keepProgress(army, enemy, games, next);
      return next.left;
    },
  );

  const task = new Task();
  async function play(terms: Schema<'FoundTerms'>): Promise<void> {
    const page = await startGame('bot', rememberedTerms('bot').value, (side) => ({
      game: 'war',
      [side]: army.choice,
      [opposite(side)]: enemy.choice,
      terms: side === 'white' ? { white: terms.own, black: terms.enemy } : { white: terms.enemy, black: terms.own },
    }));
    router.go(page);
  }

  const finished = $derived(progress?.left === 0);
  const fair = $derived(progress?.report.fair);
  const toKeep = $derived(progress && fairTermsIn(progress, enemy));
</script>

<p class="muted small">{t('war-duel-about')}</p>
<div class="row">{@render children()}</div>
<Choice label={t('war-games')} options={SIZES} columns={3} bind:value={games} />
{#if measuring.task.busy && !finished}
  <Progress stage={fair ? t('war-trying-terms') : t('war-playing-both')} {progress} onstop={() => measuring.stop()} />
{:else if !finished}
  <button class="button primary" onclick={() => measuring.start()}>
    <Icon art={scale} />{progress ? t('war-go-on') : t('war-let-bot-play')}
  </button>
{/if}
<Fault text={measuring.task.error || task.error} />

{#if known && known.report.score.games > 0}
  {const { score, deciding_colour } = $derived(known.report)}
  <div>
    <span class="label">{t('armies-pure')}</span>
    <ScoreBar army={army.title} {score} />
  </div>
  <div class="stack" role="status">
    {#if finished && deciding_colour}<p class="notice warning">{colourWarning(deciding_colour)}</p>{/if}
    {#if finished && !fair}
      <p class="notice warning">{t('war-no-terms')}</p>
    {:else if finished && fair}
      <p class={['notice', isFair(fair.score) ? 'good' : 'warning']}>
        <strong>
          {t(!isFair(fair.score) ? 'war-terms-nearest' : isUnsure(fair.score) ? 'war-terms-unsure' : 'war-terms-fair')}
        </strong>
        {fair.words.join(' ') || t('war-terms-pure')}
      </p>
      {#if fair.words.length > 0}
        <ScoreBar army={army.title} score={fair.score} />
        <button class="button" disabled={task.busy} onclick={() => task.run(() => play(fair))}>
          {t('war-play-terms')}
        </button>
      {/if}
      {#if toKeep}{@render keeping?.(toKeep)}{/if}
    {/if}
  </div>
  {#if !finished && fair}<p class="muted small">{fair.words.join(' ')}</p>{/if}
{/if}
