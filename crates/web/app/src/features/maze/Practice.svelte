<!-- @component Endless puzzles by version and difficulty. The address names the puzzle, so a reload or a link keeps it. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { capitalise } from '../../lib/format';
  import { stored } from '../../lib/storage.svelte';
  import { DIFFICULTIES, randomSeed } from '../../maze/practice';
  import BackToHomework from '../../person/BackToHomework.svelte';
  import { router } from '../../routing/router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import { fetchPractice, fetchVersions, type Difficulty } from './api';
  import { sheetLink } from './link';
  import MazePage from './MazePage.svelte';
  import type { Solution } from './play/attempts';
  import Play from './play/Play.svelte';
  import { sendPractice } from './practice-results';
  import RulesPanel from './RulesPanel.svelte';
  import VersionField from './VersionField.svelte';

  const lastRules = stored('maze-practice-rules', '1.93');
  const lastDifficulty = stored<Difficulty>('maze-practice-difficulty', 'easy');

  const linkedSeed = $derived(router.query('seed'));
  const seed = $derived(linkedSeed && /^\d+$/.test(linkedSeed) && BigInt(linkedSeed) < 2n ** 64n ? linkedSeed : null);
  const linked = (name: string): string | null => (seed ? router.query(name) : null);
  const rules = $derived(linked('rules') ?? lastRules.value);
  const difficulty = $derived(DIFFICULTIES.find((it) => it === linked('difficulty')) ?? lastDifficulty.value);

  function report(solution: Solution): void {
    if (account.member && seed && router.query('homework') !== null) sendPractice(rules, difficulty, seed, solution);
  }

  function deal(): void {
    router.go(`/maze/practice?${new URLSearchParams({ rules, difficulty, seed: String(randomSeed()) })}`);
  }

  const settingUp = new Task();

  async function setUpRace(): Promise<void> {
    const { id, token } = await call(api.POST('/api/mazes/races', { body: { rules, difficulty } }));
    router.go(`/maze/race/${id}/projector#${token}`);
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
            <div class="stack tight" role="group" aria-labelledby="room">
              <span id="room" class="label">{t('mazes-for-a-room')}</span>
              <div class="row fill">
                <button class="button" disabled={settingUp.busy} onclick={() => settingUp.run(setUpRace)}>
                  {t('mazes-set-up-race')}
                </button>
                <a class="button" href={sheetLink(rules, difficulty)}>{t('mazes-worksheet')}</a>
              </div>
              <Fault text={settingUp.error} />
            </div>
          </section>
          {#if chosen}<RulesPanel rules={chosen} />{/if}
        </div>
      {/snippet}
    </Load>
  {/if}
</MazePage>
