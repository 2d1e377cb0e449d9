<script lang="ts">
  import pencil from 'art:icon/pencil-ruler';
  import swords from 'art:icon/swords';
  import { MediaQuery } from 'svelte/reactivity';
  import { api, call, rawBody } from '../../api/client';
  import ArmyCard from '../../armies/ArmyCard.svelte';
  import ArmyList from '../../armies/ArmyList.svelte';
  import { fetchArmy, fetchCatalogue, keepArmy } from '../../armies/catalogue';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Load from '../../ui/Load.svelte';
  import { confirm } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import BalanceTable from './BalanceTable.svelte';
  import { editorOf, openInEditor, workbench, workOn } from './workbench';

  const isNarrow = new MediaQuery('max-width: 40rem');
  const task = new Task();

  function design(): void {
    void task.run(async () => openInEditor(workOn(await fetchArmy('chess'))));
  }

  async function discard(id: string, title: string): Promise<void> {
    const question = {
      title: t('war-discard-question', { title }),
      text: t('war-discard-text'),
      yes: t('common-discard'),
      danger: true,
    };
    if (await confirm(question)) workbench.remove(id);
  }

  function importFile(file: File): void {
    void task.run(async () => {
      const army = await call(api.POST('/api/armies/import', rawBody(file)));
      if (!army.built_in) keepArmy(army.id);
      router.go(`/armies/${army.id}`);
    });
  }
</script>

<Page title={t('war-title')} lead={t('war-lead')}>
  {#snippet actions()}
    <a class="button primary" href="/play/friend?game=war"><Icon art={swords} />{t('war-play')}</a>
    <button class="button" onclick={design}><Icon art={pencil} />{t('war-design')}</button>
    <FileButton label={t('war-import')} onfile={importFile} />
    <a class="button" href="/armies/sheet">{t('war-sheet')}</a>
    <a class="button" href="/learn/war">{t('common-how-to-play')}</a>
  {/snippet}

  <Fault text={task.error} />
  {#each workbench.items.filter(({ value }) => value.unsaved) as { id, value: { draft } } (id)}
    <div class="notice info row spread">
      <span class="grow">
        <Marked code="war-unsaved" data={{ title: draft.title }}>
          {#snippet link(text: string)}<a href={editorOf(id)}>{text}</a>{/snippet}
        </Marked>
      </span>
      <button class="button small" onclick={() => discard(id, draft.title)}>{t('common-discard')}</button>
    </div>
  {/each}

  <Load from={fetchCatalogue}>
    {#snippet children(catalogue)}
      <ArmyList {catalogue} column="clamp(9.5rem, 24vw, 15rem)">
        {#snippet card(army)}
          <a class="army panel" href="/armies/{army.id}"><ArmyCard {army} brief={isNarrow.current} /></a>
        {/snippet}
      </ArmyList>
      <BalanceTable armies={catalogue.builtIn} />
    {/snippet}
  </Load>
</Page>

<style>
  .army {
    padding: var(--space-2);
  }
</style>
