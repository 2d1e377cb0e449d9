<!-- @component All the lessons of one army, with how far the learner has come. -->
<script lang="ts">
  import crown from 'art:icon/crown';
  import flag from 'art:icon/flag';
  import exit from 'art:icon/log-out';
  import shield from 'art:icon/shield';
  import sparkles from 'art:icon/sparkles';
  import sword from 'art:icon/sword';
  import swords from 'art:icon/swords';
  import zap from 'art:icon/zap';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import PieceIcon from '../../board/pieces/PieceIcon.svelte';
  import { capitalise } from '../../lib/format';
  import { router } from '../../routing/router.svelte';
  import Stars from '../../ui/Stars.svelte';
  import type { Art } from '../../ui/art';
  import Icon from '../../ui/Icon.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { fetchCourse, isDone, solvedIn } from './course';

  let { army = 'chess' }: { army?: string } = $props();

  const STAGES = ['pieces', 'basics', 'games'] as const;
  const ARTS: Record<string, Art> = {
    capture: sword,
    defend: shield,
    check: zap,
    escape: exit,
    mate: crown,
    arrive: flag,
    special: sparkles,
    pawns: flag,
  };
</script>

<Page title={t('menu-lessons')} lead={t('lessons-lead')}>
  <Load from={() => fetchCourse(army)}>
    {#snippet children({ board, lessons })}
      {const next = $derived(lessons.find((lesson) => !isDone(lesson)))}
      {const hasBegun = $derived(lessons.some((lesson) => solvedIn(lesson) > 0))}
      <div class="top">
        <ArmyPicker label={t('lessons-army')} title={board.title} onpick={({ id }) => router.go(`/lessons/${id}`)} />
        {#if next}
          <a class="button primary" href="/lessons/{army}/{next.id}">
            {hasBegun ? t('lessons-go-on') : t('lessons-begin')}
          </a>
        {:else}
          <a
            class="button primary"
            href={board.armies.white.built_in ? `/play/bot?game=${army}` : `/play/bot?army=${army}&enemy=${army}`}
          >
            {t('menu-bot')}
          </a>
        {/if}
      </div>
      {#each STAGES.filter((stage) => lessons.some((lesson) => lesson.stage === stage)) as stage (stage)}
        <section class="stack tight">
          <h2>{t(`lessons-stage-${stage}`)}</h2>
          <div class="grid">
            {#each lessons.filter((lesson) => lesson.stage === stage) as lesson (lesson.id)}
              {const piece = $derived(board.kinds.find(({ side, code }) => side === 'white' && code === lesson.piece))}
              <a class={['panel row nowrap', { done: isDone(lesson) }]} href="/lessons/{army}/{lesson.id}">
                <span class="art">
                  {#if piece}<PieceIcon {piece} size="2.5rem" />{:else}<Icon
                      art={ARTS[lesson.id] ?? swords}
                      size="1.75rem"
                    />{/if}
                </span>
                <span class="grow">
                  <strong>{capitalise(lesson.title)}</strong><br />
                  {#if isDone(lesson)}
                    <Stars score={Math.min(...lesson.exercises.map(({ score }) => score ?? 0))} />
                  {:else}
                    <span class="muted small">
                      {t('lessons-progress', { solved: solvedIn(lesson), count: lesson.exercises.length })}
                    </span>
                  {/if}
                </span>
              </a>
            {/each}
          </div>
        </section>
      {/each}
    {/snippet}
  </Load>
</Page>

<style>
  .top {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 14rem));
    align-items: end;
    gap: var(--space-2);
  }
  .grid {
    --column: 10rem;
    gap: var(--space-2);
  }
  .panel {
    padding: var(--space-3);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .done {
    background: var(--accent-soft);
  }
  .art {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    color: var(--accent);
  }
</style>
