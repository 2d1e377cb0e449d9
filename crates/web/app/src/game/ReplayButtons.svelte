<!-- @component Buttons and keys that step through a game and flip its board. -->
<script lang="ts">
  import flipIcon from 'art:icon/arrow-down-up';
  import first from 'art:icon/chevron-first';
  import last from 'art:icon/chevron-last';
  import back from 'art:icon/chevron-left';
  import forward from 'art:icon/chevron-right';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import type { Steps } from './replay.svelte';
  import { isShortcut } from './shortcuts';

  let { steps, onflip }: { steps: Steps; onflip: () => void } = $props();

  const BUTTONS = [
    { step: 'first', key: 'Home', art: first, label: t('replay-first') },
    { step: 'back', key: 'ArrowLeft', art: back, label: t('replay-back') },
    { step: 'forward', key: 'ArrowRight', art: forward, label: t('replay-forward') },
    { step: 'last', key: 'End', art: last, label: t('replay-last') },
  ] as const;

  function onkeydown(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    const step = BUTTONS.find(({ key }) => key === event.key)?.step;
    if (step) {
      event.preventDefault();
      steps[step]?.();
    } else if (event.key === 'f') {
      onflip();
    }
  }
</script>

<svelte:window {onkeydown} />

<div data-repeats>
  {#each BUTTONS as { step, art, label } (step)}
    <IconButton {art} {label} disabled={!steps[step]} onclick={steps[step]} />
  {/each}
  <IconButton art={flipIcon} label={t('replay-flip')} onclick={onflip} />
</div>

<style>
  div {
    display: flex;
    flex: none;
  }
  div > :global(.button.square) {
    flex: 1;
  }
</style>
