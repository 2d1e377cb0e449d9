<!-- @component A clock for a real board. It asks the server for nothing, and keeps its time across a reload. -->
<script lang="ts">
  import swap from 'art:icon/arrow-down-up';
  import home from 'art:icon/house';
  import pause from 'art:icon/pause';
  import play from 'art:icon/play';
  import sliders from 'art:icon/sliders-horizontal';
  import { playSound } from '../../board/sound';
  import type { Side } from '../../board/types';
  import { timeName } from '../../game/time';
  import { stored } from '../../lib/storage.svelte';
  import { router } from '../../shell/router.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { linkedControl, newClock, press, read, toggle, type Clock } from './clock';
  import ClockSettings from './ClockSettings.svelte';
  import Face from './Face.svelte';

  const linked = linkedControl((name) => router.query(name));
  const control = linked ?? { initial: 600, increment: 5 };
  const names = { white: router.query('white') ?? '', black: router.query('black') ?? '' };
  // A link for another game starts a new clock, and the same link again finds its own.
  const game = JSON.stringify([linked, names]);
  const fresh = newClock({ white: control, black: control });
  const kept = stored<{ game: string; clock: Clock }>('clock', { game, clock: fresh });

  let now = $state(Date.now());
  let setting = $state(false);
  let sides = $state<Side[]>(['black', 'white']);
  const saved = $derived(kept.value.game === game ? kept.value.clock : fresh);
  const clock = $derived(read(saved, now));
  const running = $derived(saved.since !== null);

  function change(next: Clock): void {
    now = Date.now();
    kept.value = { game, clock: next };
  }

  function pressSide(side: Side): void {
    const next = press(saved, side, Date.now());
    if (next === saved) return;
    change(next);
    playSound('move');
  }

  function openSettings(): void {
    if (running) change(toggle(saved, Date.now()));
    setting = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== ' ' || setting || event.repeat) return;
    event.preventDefault();
    pressSide(saved.turn ?? 'black');
  }

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = Date.now()), 100);
    // Browsers offer this only in a secure context, and may refuse it.
    const lock = 'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => null) : null;
    return () => {
      clearInterval(timer);
      void lock?.then((held) => held?.release());
    };
  });
</script>

<svelte:head><title>Chess clock · chesshall</title></svelte:head>
<svelte:window {onkeydown} />

<div class="clock">
  <h1 class="visually-hidden">Chess clock</h1>
  {#each sides as side, index (side)}
    {#if index === 1}
      <div class="controls">
        <a class="button quiet square" href="/" aria-label="Home"><Icon art={home} size="1.25rem" /></a>
        <IconButton art={swap} label="Swap sides" onclick={() => sides.reverse()} />
        <IconButton
          art={running ? pause : play}
          label={running ? 'Pause' : 'Start'}
          onclick={() => change(toggle(saved, Date.now()))}
        />
        <IconButton art={sliders} label="Set the clock" onclick={openSettings} />
        <span class="muted small numeric">{timeName(saved.controls)}</span>
      </div>
    {/if}
    <div class={['half', { far: index === 0 }]}>
      <Face {clock} {side} name={names[side]} onpress={() => pressSide(side)} />
    </div>
  {/each}
</div>

{#if setting}<ClockSettings clock={saved} onchange={change} onclose={() => (setting = false)} />{/if}

<style>
  .clock {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
    overscroll-behavior: none;
  }
  .half {
    display: grid;
  }
  .controls {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    text-align: center;
  }
  @media (orientation: portrait) {
    .far {
      rotate: 180deg;
    }
  }
  @media (orientation: landscape) {
    .clock {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 4.5rem minmax(0, 1fr);
    }
    .controls {
      flex-direction: column;
    }
  }
</style>
