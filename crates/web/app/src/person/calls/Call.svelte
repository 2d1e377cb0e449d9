<!-- @component Takes the person to a page, once. Where they must not be disturbed, or have come away again, it offers the way. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { playSound } from '../../board/sound';
  import { router } from '../../routing/router.svelte';
  import { t } from '../../words';
  import { onlooking, waitFor } from '../waits.svelte';
  import CallBar from './CallBar.svelte';
  import type { ListenerProps } from './listener.svelte';

  interface Props extends ListenerProps {
    to: string;
    text: string;
    /** Only tells, since nothing is lost by staying. */
    gentle?: boolean;
    /** Offers the way and goes on offering it, since somebody else may be holding the device. */
    asks?: boolean;
    onanswer?: () => void;
  }
  let {
    wait,
    route,
    to,
    text,
    gentle = false,
    asks = false,
    onanswer = () => waitFor({ ...wait, answered: to }),
  }: Props = $props();

  let visibility = $state<DocumentVisibilityState>(document.visibilityState);
  let isDismissed = $state(false);

  const isThere = $derived(router.path === to);
  const isNew = $derived(wait.answered !== to);
  const isPlaying = $derived(router.isWithin('/game') && router.path !== `/game/${onlooking.game}`);
  /** Of several tabs, the one in sight goes, and any that was left open on this very matter. */
  const mayGo = $derived(!route?.stays && !isPlaying && (visibility === 'visible' || router.path.includes(wait.id)));

  onMount(() => void (isNew && (!isThere || wait.kind === 'event') && playSound('notice')));
  $effect(() => {
    if (!isNew) return;
    if (isThere && visibility === 'visible') untrack(onanswer);
    else if (!isThere && !gentle && !asks && mayGo)
      untrack(() => router.go(to, { replace: router.path === `/join/${wait.id}` || router.isWithin('/quick') }));
  });

  function dismiss(): void {
    isDismissed = true;
    onanswer();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if !isThere && !isDismissed && (isNew || !gentle)}
  <CallBar {text} {to} label={t('calls-go')} ondismiss={dismiss} />
{/if}
