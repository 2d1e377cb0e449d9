<!-- @component The terms on which two armies meet: the choice of them, what they say, and how the games then go. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import { opposite, SIDES, type Side } from '../board/types';
  import Choice from '../ui/Choice.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';
  import { NEAR_EVEN, pooled, ROUT, shareOf } from './balance';
  import ScoreBar from './ScoreBar.svelte';
  import type { WarChoice } from './terms';

  interface Props {
    board: Schema<'Description'>;
    /** The side whose score is shown. */
    side: Side;
    choice: WarChoice;
    /** Lets the user change it. */
    onchoose?: (choice: WarChoice) => void;
  }
  let { board, side, choice, onchoose }: Props = $props();

  const { armies, terms, measured, has_fair_terms } = $derived(board);
  const areTwins = $derived(has_fair_terms && measured.length === 0 && armies.white.name === armies.black.name);
  const isFair = $derived(choice === 'fair' && has_fair_terms);
  /** An army that cannot be centred stands at one side of the board. */
  const offCentre = $derived(SIDES.find((one) => (board.files - armies[one].files) % 2 === 1));
  const score = $derived(pooled(measured, side));
  const lead = $derived(shareOf(score) - 0.5);
</script>

{#if !areTwins}
  <div class="stack tight" role="group" aria-label={t('armies-terms')}>
    {#if onchoose && has_fair_terms}
      <Choice
        label={t('armies-terms')}
        columns={2}
        options={[
          { value: true, label: t('armies-fair'), note: t('armies-fair-note') },
          { value: false, label: t('armies-pure'), note: t('armies-pure-note') },
        ]}
        bind:value={() => isFair, (fair) => onchoose(fair ? 'fair' : 'pure')}
      />
    {:else}
      <span class="label">{isFair ? t('armies-fair') : t('armies-pure')}</span>
    {/if}
    {#if isFair}
      <p class="notice good small">{terms.join(' ') || t('armies-even-as-they-are')}</p>
    {:else if !has_fair_terms}
      <p class="notice warning small">{t('armies-unmeasured')}</p>
    {:else if measured.length > 0 && Math.abs(lead) > NEAR_EVEN}
      <p class={['notice small', Math.abs(lead) > ROUT ? 'danger' : 'warning']}>
        {t(Math.abs(lead) > ROUT ? 'armies-rout' : 'armies-uneven', {
          army: armies[lead > 0 ? side : opposite(side)].title,
        })}
      </p>
    {/if}
    {#if measured.length > 0}<ScoreBar army={armies[side].title} {score} />{/if}
    {#if !isFair && offCentre && onchoose}
      <Toggle
        label={t('armies-far-side', { army: armies[offCentre].title })}
        bind:checked={() => choice === 'far-side', (on) => onchoose(on ? 'far-side' : 'pure')}
      />
    {:else if !isFair && terms.length > 0}
      <p class="small">{terms.join(' ')}</p>
    {/if}
  </div>
{/if}
