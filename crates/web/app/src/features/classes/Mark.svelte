<!-- @component How one pupil has done at one task. -->
<script lang="ts">
  import Stars from '../../ui/Stars.svelte';
  import { t } from '../../words';

  let { score }: { score: number | null | undefined } = $props();
</script>

{#if score}
  <Stars {score} />
{:else if score === 0}
  <span class="badge warning">{t('classes-tried')}</span>
{:else}
  <span class="muted" role="img" aria-label={t('classes-untried')}>–</span>
{/if}
