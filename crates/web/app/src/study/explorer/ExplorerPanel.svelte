<!-- @component What was played from the position on the board, and how it scored. A tap on a move plays it. -->
<script lang="ts">
  import folder from 'art:icon/folder-open';
  import { account } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import { moveText } from '../../board/notation';
  import { sideName } from '../../board/sides';
  import { playMoveSound } from '../../game/sounds.svelte';
  import type { Ply } from '../../game/types';
  import { score } from '../../game/words';
  import { stored } from '../../lib/storage.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';
  import { locale } from '../../words/language';
  import { Answers } from '../engine/answers.svelte';
  import type { Study } from '../study.svelte';
  import FilesDialog from './FilesDialog.svelte';
  import ResultsBar from './ResultsBar.svelte';

  let { study }: { study: Study } = $props();

  const chosen = stored('explorer.file', '');
  let changes = $state(0);
  let isManaging = $state(false);
  const listed = new Latest(
    () => changes,
    (_, signal) => call(api.GET('/api/explorer/files', { signal })),
  );
  const files = $derived(listed.value?.files ?? []);
  const file = $derived(files.find(({ id }) => id === chosen.value)?.id);

  const answers = new Answers<Schema<'ExplorerQuestion'>, Schema<'Exploration'>>(
    () => (chosen.value && !listed.value ? null : { ...study.path(), file }),
    async function* (body, signal) {
      for (let isPartial = true; isPartial;) {
        const found = await call(api.POST('/api/explorer', { body, signal }));
        isPartial = found.is_partial;
        yield found;
      }
    },
  );
  const found = $derived(answers.value);
  const { layout } = $derived(study.source);

  const count = ({ white, draws, black }: Schema<'ExploredResults'>): string =>
    (white + draws + black).toLocaleString(locale);

  function play(ply: Ply): void {
    study.play([ply]);
    playMoveSound(ply);
  }

  function onchange(added?: string): void {
    changes += 1;
    if (added) chosen.value = added;
  }
</script>

<section aria-label={t('explorer-title')} aria-busy={answers.busy}>
  <div class="row nowrap">
    <select aria-label={t('explorer-games-of')} bind:value={() => file ?? '', (id) => (chosen.value = id)}>
      <option value="">{t('explorer-own-games')}</option>
      {#each files as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
    {#if account.mayCoach}
      <IconButton art={folder} label={t('explorer-files')} onclick={() => (isManaging = true)} />
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="findings small" tabindex="0">
    {#if answers.error}
      <p class="notice warning" role="alert">{answers.error}</p>
    {:else if !found}
      <Spinner />
    {:else if found.moves.length === 0}
      <p class="muted">{file ? t('explorer-none') : t('explorer-none-own')}</p>
    {:else}
      <table>
        <thead class="visually-hidden">
          <tr><th>{t('explorer-move')}</th><th>{t('explorer-games')}</th><th>{t('explorer-results')}</th></tr>
        </thead>
        <tbody>
          {#each found.moves as { ply, results } (ply.move)}
            <tr>
              <th><button onclick={() => play(ply)}>{moveText(ply, layout)}</button></th>
              <td class="numeric">{count(results)}</td>
              <td><ResultsBar {results} notation={layout.notation} /></td>
            </tr>
          {/each}
          {#if found.moves.length > 1}
            <tr class="muted">
              <th>{t('explorer-all')}</th>
              <td class="numeric">{count(found.results)}</td>
              <td><ResultsBar results={found.results} notation={layout.notation} /></td>
            </tr>
          {/if}
        </tbody>
      </table>
      {#each found.games as { id, white, black, result, year }, index (index)}
        <svelte:element this={id ? 'a' : 'p'} class="game row nowrap" href={id && `/analysis/${id}`}>
          <span class="grow truncate">
            {white ?? sideName('white', layout.notation)} – {black ?? sideName('black', layout.notation)}
          </span>
          <strong>{score(result)}</strong><span class="muted">{year}</span>
        </svelte:element>
      {/each}
    {/if}
    {#if found?.is_partial}<p class="muted">{t('explorer-reading')}</p>{/if}
  </div>
</section>

{#if isManaging}<FilesDialog {files} {onchange} onclose={() => (isManaging = false)} />{/if}

<style>
  section {
    display: flex;
    flex: 2 1 0;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 9rem;
    padding: var(--space-2) var(--space-3) 0;
    border-bottom: 1px solid var(--line);
  }
  select {
    min-width: 0;
    min-height: 2.25rem;
    padding-block: 0;
  }
  .findings {
    position: relative;
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody tr {
    position: relative;
    height: 2rem;
  }
  tr:has(button):hover {
    background: var(--sunken);
  }
  th {
    text-align: left;
    white-space: nowrap;
  }
  td:last-child {
    width: 65%;
    padding-left: var(--space-3);
  }
  .numeric {
    text-align: right;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 650;
  }
  /* The whole row is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .game {
    min-height: 2rem;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }
  a.game:hover {
    background: var(--sunken);
  }
</style>
