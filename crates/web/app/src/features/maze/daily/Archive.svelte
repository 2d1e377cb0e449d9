<script lang="ts">
  import { router } from '../../../routing/router.svelte';
  import Load from '../../../ui/Load.svelte';
  import { t } from '../../../words';
  import { fetchArchive } from '../api';
  import MazePage from '../MazePage.svelte';
  import { againstPar, provenPar } from '../verdict';
  import { dayName } from './days';

  const until = $derived(router.query('until') ?? undefined);
</script>

<MazePage section="archive">
  <Load from={() => fetchArchive(until)}>
    {#snippet children({ days, earlier })}
      <ul class="plain-list grid" style:--column="10rem">
        {#each days as { day, rules, difficulty, par, solvers, your_turns, you_were_helped } (day)}
          <li>
            <a class="panel" href="/maze/daily/{day}">
              <strong>{dayName(day, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })}</strong>
              <span class="muted small">
                {t('maze-daily-terms', { rules, difficulty: t(`mazes-difficulty-${difficulty}`) })}
              </span>
              {#if your_turns !== null && par !== null}
                <span class="small mine">
                  ✓ {t(you_were_helped ? 'maze-daily-your-score-helped' : 'maze-daily-your-score', {
                    turns: your_turns,
                    standing: againstPar(your_turns, provenPar(par)),
                  })}
                </span>
              {/if}
              {#if solvers > 0}<span class="muted small">{t('maze-daily-solved-by', { count: solvers })}</span>{/if}
            </a>
          </li>
        {/each}
      </ul>
      <div class="row">
        {#if earlier}<a class="button" href="/maze/archive?until={earlier}">{t('maze-daily-earlier')}</a>{/if}
        {#if until}<a class="button" href="/maze/archive">{t('maze-daily-latest')}</a>{/if}
      </div>
    {/snippet}
  </Load>
</MazePage>

<style>
  ul {
    gap: var(--space-2);
  }
  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--space-3);
  }
  strong:is(:lang(zh), :lang(ja)) {
    font-size: 0.9rem;
  }
  .mine {
    color: var(--accent);
    font-weight: 650;
  }
</style>
