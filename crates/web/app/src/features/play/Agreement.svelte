<!-- @component Chess War's last step before play: each player picks an army, and both accept the match-up. -->
<script lang="ts">
  import check from 'art:icon/check';
  import type { Schema } from '../../api/client';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import { choiceOf } from '../../armies/catalogue';
  import { choiceBehind, termsFor } from '../../armies/terms';
  import WarTerms from '../../armies/WarTerms.svelte';
  import { opposite, type Side } from '../../board/types';
  import ClockPicker from '../../game/setup/ClockPicker.svelte';
  import { clocksOf, type Timing } from '../../game/setup/terms';
  import { controlName } from '../../game/time';
  import Dialog from '../../ui/Dialog.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import type { Meeting } from './invitation.svelte';

  let { meeting, side }: { meeting: Meeting; side: Side } = $props();

  const { board, names, accepted, terms, time, rated, fair } = $derived(meeting.invitation);
  const other = $derived(opposite(side));
  const friend = $derived(names[other] || t('new-game-your-opponent'));

  const army = $derived(board.armies[other]);
  const waiting = $derived(
    names[other] ? t('meeting-waiting-for', { name: friend }) : t('meeting-waiting-for-opponent'),
  );
  const task = new Task();
  const send = (command: Schema<'InvitationCommand'>): void => void task.run(() => meeting.command(command));

  let timing = $state<Timing>();

  function editClocks(): void {
    const unequal = time && controlName(time.white) !== controlName(time.black);
    timing = { first: time?.[side] ?? null, second: unequal ? time[other] : null };
  }

  function proposeClocks(): void {
    if (timing) send({ type: 'handicap', removed: meeting.removed, ...clocksOf(timing, side) });
    timing = undefined;
  }
</script>

<ArmyPicker
  label={t('new-game-your-army')}
  title={board.armies[side].title}
  onpick={(picked) => send({ type: 'army', army: choiceOf(picked) })}
/>

<div class="notice row spread" role="status">
  <span>
    <Marked
      code={army.built_in ? 'meeting-has-army' : 'meeting-has-own-army'}
      data={{ name: friend, army: army.title }}
    />
  </span>
  {#if accepted[other]}
    <span class="badge good"><Icon art={check} />{t('meeting-accepted')}</span>
  {:else}
    <span class="badge warning">{t('meeting-choosing')}</span>
  {/if}
</div>

<WarTerms
  {board}
  {side}
  choice={choiceBehind(board, fair)}
  onchoose={rated ? undefined : (choice) => send({ type: 'terms', terms: termsFor(choice) })}
/>

<p class="muted small">{t(rated || meeting.invitation.club_cards ? 'meeting-look-over-rated' : 'meeting-look-over')}</p>
{#if !rated}
  <button class="button" onclick={editClocks}>{t('meeting-change-clocks')}</button>
{/if}
<Fault text={task.error} />
<button
  class="button primary"
  disabled={accepted[side] || task.busy || meeting.isProposing}
  onclick={() => send({ type: 'accept', terms })}
>
  {accepted[side] ? waiting : t('meeting-accept')}
</button>

{#if timing}
  <Dialog title={t('meeting-change-clocks')} onclose={() => (timing = undefined)}>
    <ClockPicker players={[t('new-game-you'), friend]} bind:timing />
    {#snippet actions()}<button class="button primary" onclick={proposeClocks}>{t('meeting-propose')}</button>{/snippet}
  </Dialog>
{/if}
