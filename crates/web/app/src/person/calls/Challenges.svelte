<!-- @component Keeps a member's own socket open, by which they count as here, and shows who challenges them. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Schema } from '../../api/client';
  import { Live } from '../../api/live.svelte';
  import { playSound } from '../../board/sound';
  import { router } from '../../routing/router.svelte';
  import { t } from '../../words';
  import CallBar from './CallBar.svelte';

  let { isQuiet }: { isQuiet: boolean } = $props();

  let challenges = $state.raw<Schema<'IncomingChallenge'>[]>([]);
  const putOff = new SvelteSet<string>();
  const shown = $derived(challenges.findLast(({ id }) => !putOff.has(id)));
  const shownId = $derived(shown?.id);

  $effect(() => {
    const onmessage = (message: Schema<'AccountMessage'>): void => void (challenges = message.challenges);
    const live = new Live('/api/account/live', { onmessage });
    return () => live.close();
  });
  $effect(() => void (shownId && playSound('notice')));
</script>

{#if shown && !isQuiet && !router.isWithin('/join')}
  <CallBar
    text={t('calls-challenges-you', { name: shown.from ?? t('calls-opponent'), game: shown.title })}
    to="/join/{shown.id}"
    label={t('calls-see-challenge')}
    ondismiss={() => putOff.add(shown.id)}
  />
{/if}
