<!-- @component A score of up to three stars. -->
<script lang="ts">
  import { t } from '../words';

  let { score }: { score: number } = $props();
</script>

<span role="img" aria-label={t('exercise-stars', { count: score })}>
  {'★'.repeat(score)}<i>{'★'.repeat(3 - score)}</i>
</span>

<style>
  span {
    color: var(--brass);
    white-space: nowrap;
  }
  i {
    color: var(--line);
    font-style: normal;
  }
</style>
