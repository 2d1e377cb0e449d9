<script lang="ts">
  import { untrack } from 'svelte';
  import { api, call, type Schema } from '../../api/client';
  import { day } from '../../lib/format';
  import { router } from '../../routing/router.svelte';
  import { confirm, toastError } from '../../ui/messages.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import ClassGames from './ClassGames.svelte';
  import HomeworkList from './HomeworkList.svelte';
  import NewHomework from './NewHomework.svelte';
  import Pupils from './Pupils.svelte';
  import SignInCards from './SignInCards.svelte';
  import { homeworkDraft, unprintedCards } from './unfinished.svelte';

  let { id, view, onchange }: { id: string; view: Schema<'Class'>; onchange: () => void } = $props();

  const TABS = ['pupils', 'homework', 'games', 'settings'] as const;
  let tab = $state<(typeof TABS)[number]>(untrack(() => (view.pupils.length > 0 ? 'homework' : 'pupils')));
  const draft = untrack(() => homeworkDraft(id));
  const cards = $derived(unprintedCards.get(id) ?? []);
  const params = $derived({ path: { id } });

  async function setUp(change: Partial<Schema<'ClassSetUp'>>): Promise<void> {
    await call(api.PUT('/api/classes/{id}', { params, body: { name: view.name, chat: view.chat, ...change } }));
    onchange();
  }

  async function remove(): Promise<void> {
    const question = {
      title: t('studies-delete-question', { title: view.name }),
      text: t('classes-delete-text'),
      yes: t('study-delete'),
    };
    if (!(await confirm({ ...question, danger: true }))) return;
    await call(api.DELETE('/api/classes/{id}', { params }));
    router.go('/classes');
  }

  function compose(): void {
    draft.value = { title: t('classes-homework-of', { day: day(Date.now()) }), chosen: [] };
  }

  function addCards(issued: Schema<'SignIn'>[]): void {
    unprintedCards.set(id, [...cards.filter((card) => issued.every(({ name }) => name !== card.name)), ...issued]);
    onchange();
    scrollTo({ top: 0 });
  }
</script>

{#if cards.length > 0}<SignInCards {id} {view} {cards} ondone={() => unprintedCards.delete(id)} />{/if}
<div class={{ 'no-print': cards.length > 0 }}>
  <Tabs label={view.name} tabs={TABS.map((value) => ({ value, label: t(`classes-tab-${value}`) }))} bind:value={tab}>
    <div class="stack">
      {#if tab === 'pupils'}
        <Pupils {id} pupils={view.pupils} oncards={addCards} {onchange} />
      {:else if tab === 'games'}
        <ClassGames {id} pupils={view.pupils} />
      {:else if tab === 'settings'}
        <NameForm
          label={t('study-name')}
          action={t('common-save')}
          value={view.name}
          onname={(name) => setUp({ name })}
        />
        <Toggle
          label={t('classes-chat')}
          bind:checked={() => view.chat, (chat) => void setUp({ chat }).catch(toastError)}
        />
        <div class="row">
          <button class="button danger" onclick={() => remove().catch(toastError)}>{t('classes-delete')}</button>
        </div>
      {:else if draft.value}
        <NewHomework {id} draft={draft.value} onchange={(next) => (draft.value = next)} />
      {:else}
        <div class="row">
          <button class="button primary" onclick={compose}>{t('classes-set-homework')}</button>
          <a class="button" href="/studies">{t('menu-studies')}</a>
        </div>
        <HomeworkList {view} isCoach />
      {/if}
    </div>
  </Tabs>
</div>

<style>
  .stack {
    padding-top: var(--space-4);
  }
</style>
