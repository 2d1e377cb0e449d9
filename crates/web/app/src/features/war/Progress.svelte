<!-- @component How far a measurement has got, and the way to stop it. -->
<script lang="ts">
  import { takeLostFocus } from '../../ui/focus';
  import { t } from '../../words';

  interface Props {
    stage: string;
    progress: { results: readonly unknown[]; left: number } | undefined;
    onstop: () => void;
  }
  let { stage, progress, onstop }: Props = $props();

  const played = $derived(progress?.results.length ?? 0);
</script>

<div class="row nowrap">
  <label class="grow small">
    {t('war-stage', { stage, game: played + 1 })}
    <progress max={played + (progress?.left ?? 1)} value={played}></progress>
  </label>
  <button class="button" onclick={onstop} {@attach takeLostFocus}>{t('war-stop')}</button>
</div>

<style>
  progress {
    display: block;
    width: 100%;
  }
</style>
