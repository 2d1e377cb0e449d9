<!-- @component Adds a game's first position as a chapter, or each game of some PGN. -->
<script lang="ts">
  import { api, call, rawBody } from '../../api/client';
  import { messageOf } from '../../api/problem';
  import { fetchKinds } from '../../game/kinds';
  import { addChapter } from '../../study/chapters';
  import { sourceAt, sourcesIn } from '../../study/source';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { toast } from '../../ui/messages.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  let { id, onadded }: { id: string; onadded: (chapter: string) => void } = $props();

  const FAULTS_TOLD = 2;
  const task = new Task();
  let title = $state('');
  let game = $state('chess');
  let text = $state('');

  async function addStart(): Promise<void> {
    const source = await sourceAt({ armies: { white: game } });
    onadded(await addChapter(id, source, source.game, title));
  }

  /** Keeps what can be read, and tells of the rest. */
  async function addGames(file: Blob): Promise<void> {
    const page = await call(api.POST('/api/pgn', rawBody(file)));
    const sources = sourcesIn(page);
    const faults = page.faults.map(({ message }) => message);
    const added: string[] = [];
    for (const source of sources) {
      const name = sources.length === 1 ? title : '';
      await addChapter(id, source, source.game, name).then(
        (chapter) => added.push(chapter),
        (error) => faults.push(messageOf(error)),
      );
    }
    const why = [...new Set(faults)].slice(0, FAULTS_TOLD).join(' ');
    if (!added[0]) throw new Error(why || t('study-no-game'));
    if (faults.length > 0) toast(t('studies-partly-added', { count: added.length, why }), 'danger');
    onadded(added[0]);
  }
</script>

<div class="stack">
  <div class="grid" style:--column="9rem">
    <Field label={t('studies-chapter-name')}><input bind:value={title} maxlength="100" /></Field>
    <Field label={t('lists-kind')}>
      <select bind:value={game} disabled={text.trim() !== ''}>
        {#await fetchKinds().catch(() => []) then kinds}
          {#each kinds.filter(({ value }) => value !== 'war' && value !== 'cards') as { value, label } (value)}<option
              {value}
            >
              {label}
            </option>{/each}
        {/await}
      </select>
    </Field>
  </div>
  <Field label={t('studies-pgn')} hint={t('studies-pgn-hint')}>
    <textarea rows="3" bind:value={text} spellcheck="false"></textarea>
  </Field>
  <div class="row spread">
    <FileButton label={t('study-pick-file')} onfile={(file) => task.run(() => addGames(file))} />
    <button
      class="button primary"
      disabled={task.busy}
      onclick={() => task.run(() => (text.trim() ? addGames(new Blob([text])) : addStart()))}
    >
      {t('studies-add-chapter')}
    </button>
  </div>
  <Fault text={task.error} />
</div>
