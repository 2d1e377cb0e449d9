<script lang="ts">
  import bulb from 'art:icon/lightbulb';
  import alert from 'art:icon/shield-alert';
  import { moveText } from '../../board/notation';
  import type { Layout } from '../../board/types';
  import Fault from '../../ui/Fault.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';
  import type { Hints } from './hints.svelte';

  let { hints, layout }: { hints: Hints; layout: Layout } = $props();

  const disabled = $derived(!hints.isOwnTurn || hints.task.busy);
  const words = $derived.by(() => {
    if (!hints.shown) return '';
    const { best, threat } = hints.shown.hint;
    if (hints.shown.help === 'move') return best ? t('table-hint-move', { move: moveText(best, layout) }) : '';
    if (hints.isInCheck) return t('table-in-check');
    return threat
      ? t('table-threat-is', { move: moveText(threat.key, layout), deed: threat.deed })
      : t('table-no-threat');
  });
</script>

{#if hints.areOffered}
  <div class="row fill">
    <button class="button small quiet" {disabled} onclick={() => hints.ask('move')}>
      <Icon art={bulb} />{t('table-hint')}
    </button>
    <button class="button small quiet" {disabled} onclick={() => hints.ask('threat')}>
      <Icon art={alert} />{t('table-threats')}
    </button>
  </div>
  {#if words}<p class="notice info small" role="status">{words}</p>{/if}
  <Fault text={hints.task.error} />
{/if}
