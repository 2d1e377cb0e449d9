<!-- @component The wait for an opponent, which the bot ends unless the player would rather go on waiting. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import Fault from '../../ui/Fault.svelte';
  import { t } from '../../words';
  import { Seeker } from './seeker.svelte';

  const PATIENCE_SECONDS = 20;

  let { clock }: { clock: string } = $props();

  const [minutes = 0, increment] = untrack(() => clock.split('+').map(Number));
  const seeker = new Seeker({ initial: minutes * 60, increment });
  onDestroy(() => seeker.close());

  let visibility = $state<DocumentVisibilityState>(document.visibilityState);
  /** Until the bot steps in. It stands still while nobody could start that game's clock. */
  let seconds = $state<number | null>(PATIENCE_SECONDS);
  $effect(() => {
    if (seconds === null || seeker.connection !== 'live' || visibility !== 'visible') return;
    if (seconds === 0) return untrack(playBot);
    const next = seconds - 1;
    const tick = setTimeout(() => (seconds = next), 1000);
    return () => clearTimeout(tick);
  });

  function playBot(): void {
    seconds = null;
    seeker.playBot();
  }
</script>

<svelte:document bind:visibilityState={visibility} />
<ConnectionNotice state={seeker.connection} />

<div class="panel stack">
  <h2 role="status">{t('meeting-seeking')}</h2>
  {#if seconds !== null}
    <progress max={PATIENCE_SECONDS} value={PATIENCE_SECONDS - seconds} aria-hidden="true"></progress>
    <p class="muted">{t('meeting-bot-in', { seconds })}</p>
  {/if}
  <Fault text={seeker.error} />
  <div class="row fill">
    <button class="button primary" onclick={playBot}>{t('meeting-bot-now')}</button>
    {#if seconds !== null}<button class="button" onclick={() => (seconds = null)}>{t('meeting-wait-on')}</button>{/if}
    <a class="button" href="/">{t('meeting-stop-seeking')}</a>
  </div>
</div>

<style>
  progress {
    width: 100%;
  }
</style>
