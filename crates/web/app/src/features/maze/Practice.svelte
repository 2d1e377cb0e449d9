<!-- @component Endless puzzles by version and difficulty. The address names the puzzle, so a reload or a link keeps it. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { capitalise } from '../../lib/format';
  import { stored } from '../../lib/storage.svelte';
  import BackToHomework from '../../person/BackToHomework.svelte';
  import { outbox } from '../../person/outbox.svelte';
  import { router } from '../../routing/router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Load from '../../ui/Load.svelte';
  import { t } from '../../words';
  import { fetchPractice, fetchVersions, type Difficulty } from './api';
  import MazePage from './MazePage.svelte';
  import type { Solution } from './play/attempts';
  import Play from './play/Play.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import VersionField from './VersionField.svelte';

  const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard'];

  const lastRules = stored('maze-practice-rules', '1.93');
  const lastDifficulty = stored<Difficulty>('maze-practice-difficulty', 'easy');

  const linkedSeed = $derived(router.query('seed'));
  const seed = $derived(linkedSeed && /^\d+$/.test(linkedSeed) && BigInt(linkedSeed) < 2n ** 64n ? linkedSeed : null);
  const linked = (name: string): string | null => (seed ? router.query(name) : null);
  const rules = $derived(linked('rules') ?? lastRules.value);
  const difficulty = $derived(DIFFICULTIES.find((it) => it === linked('difficulty')) ?? lastDifficulty.value);

  function report({ turns, helped }: Solution): void {
    const member = account.member?.name;
    if (!member || !seed || router.query('homework') === null) return;
    const path = `/api/mazes/practice?${new URLSearchParams({ rules, difficulty, seed })}`;
    const label = t('mazes-practice-number', { seed });
    outbox.queue({ topic: 'maze', label, method: 'POST', path, body: { turns, helped }, member }, `maze-${seed}`);
  }

  function deal(): void {
    const seed = String(Math.floor(Math.random() * 1_000_000));
    router.go(`/maze/practice?${new URLSearchParams({ rules, difficulty, seed })}`);
  }
</script>

<MazePage section="practice">
  {#if seed}
    <Load from={() => fetchPractice(rules, difficulty, seed)}>
      {#snippet children(puzzle)}
        <Play {puzzle} heading={t('mazes-practice-number', { seed })} {difficulty} onsolution={report}>
          {#snippet next()}
            <BackToHomework><button class="button primary" onclick={deal}>{t('mazes-next')}</button></BackToHomework>
          {/snippet}
          <div class="row">
            <button class="button" onclick={deal}>{t('mazes-another')}</button>
            <a class="button" href="/maze/practice">{t('mazes-change-version')}</a>
          </div>
        </Play>
      {/snippet}
    </Load>
  {:else}
    {#if linkedSeed !== null}
      <p class="notice warning" role="alert">{t('mazes-no-puzzle')}</p>
    {/if}
    <Load from={fetchVersions}>
      {#snippet children(versions)}
        {const chosen = $derived(versions.find(({ name }) => name === rules))}
        <div class="grid" style:--column="22rem">
          <section class="panel stack">
            <h2>{t('mazes-section-practice')}</h2>
            <VersionField {versions} bind:value={lastRules.value} />
            <Choice
              label={t('mazes-choose-difficulty')}
              options={DIFFICULTIES.map((value) => ({ value, label: capitalise(t(`mazes-difficulty-${value}`)) }))}
              columns={3}
              hint={t('mazes-practice-hint')}
              bind:value={lastDifficulty.value}
            />
            <button class="button primary" onclick={deal}>{t('mazes-start')}</button>
          </section>
          {#if chosen}<RulesPanel rules={chosen} />{/if}
        </div>
      {/snippet}
    </Load>
  {/if}
</MazePage>
