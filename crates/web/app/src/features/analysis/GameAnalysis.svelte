<script lang="ts">
  import { router } from '../../routing/router.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { sourceFrom, titleOf } from '../../study/source';
  import StudyBoard from '../../study/StudyBoard.svelte';

  let { id }: { id: string } = $props();
</script>

<Load from={() => sourceFrom({ id })}>
  {#snippet children(source)}
    <StudyBoard
      {source}
      title={t('study-title', { title: titleOf(source) })}
      orientation={router.query('side') === 'black' ? 'black' : 'white'}
      reviewing={router.query('review') !== null || source.reviewed}
    >
      <a class="button small" href="/game/{id}">{t('study-back-to-game')}</a>
    </StudyBoard>
  {/snippet}
</Load>
