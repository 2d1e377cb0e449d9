<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import { controlName, type TimeControl } from '../time';
  import ControlFields from './ControlFields.svelte';
  import type { Timing } from './terms';

  interface Props {
    timing: Timing;
    players: [first: string, second: string];
    /** Whether the game may be by correspondence. */
    remote?: boolean;
  }
  let { timing = $bindable(), players, remote = false }: Props = $props();

  const DAY_SECONDS = 86_400;
  const DAYS = [1, 2, 3, 7, 14];
  const perMove = (days: number): TimeControl => ({ initial: days * DAY_SECONDS, per_move: true });

  const PRESETS = (
    [
      [1, 0, t('new-game-bullet')],
      [3, 2, t('new-game-blitz')],
      [5, 3, t('new-game-blitz')],
      [10, 5, t('new-game-rapid')],
      [15, 10, t('new-game-rapid')],
      [30, 0, t('new-game-classical')],
    ] as const
  ).map(([minutes, increment, note]) => {
    const control: TimeControl = { initial: minutes * 60, increment };
    return { value: controlName(control), label: controlName(control), note, control };
  });

  let wantsCustom = $state(false);
  const picked = $derived.by(() => {
    if (!timing.first) return 'none';
    if (timing.first.per_move) return 'days';
    const name = controlName(timing.first);
    return !wantsCustom && !timing.second && PRESETS.some(({ value }) => value === name) ? name : 'custom';
  });

  function pick(value: string): void {
    wantsCustom = value === 'custom';
    const custom = timing.first && !timing.first.per_move ? timing.first : { initial: 600 };
    const first = { custom, days: perMove(3) }[value] ?? PRESETS.find((one) => one.value === value)?.control;
    timing = { first: first ?? null, second: null };
  }
</script>

<Choice
  label={t('new-game-clock')}
  columns={remote ? 3 : 4}
  options={[
    { value: 'none', label: t('new-game-no-clock') },
    ...PRESETS,
    ...(remote ? [{ value: 'days', label: t('new-game-days'), note: t('new-game-days-note') }] : []),
    { value: 'custom', label: t('new-game-custom') },
  ]}
  hint={['none', 'custom', 'days'].includes(picked) ? undefined : t('new-game-clock-hint')}
  bind:value={() => picked, pick}
/>

{#if picked === 'days'}
  <Choice
    label={t('new-game-days-a-move')}
    columns={DAYS.length}
    options={DAYS.map((days) => ({ value: days, label: String(days) }))}
    hint={t('new-game-days-hint')}
    bind:value={
      () => (timing.first?.initial ?? 0) / DAY_SECONDS, (days) => (timing = { first: perMove(days), second: null })
    }
  />
{:else if picked === 'custom' && timing.first}
  <ControlFields
    label={timing.second ? players[0] : t('time-field-each-player')}
    control={timing.first}
    onchange={(first) => ((wantsCustom = true), (timing = { ...timing, first }))}
  />
  {#if timing.second}
    <ControlFields label={players[1]} control={timing.second} onchange={(second) => (timing = { ...timing, second })} />
  {/if}
  <Toggle
    label={t('time-field-different')}
    hint={t('new-game-different-hint')}
    bind:checked={() => timing.second !== null, (on) => (timing = { ...timing, second: on ? timing.first : null })}
  />
{/if}
