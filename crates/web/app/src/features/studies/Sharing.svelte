<!-- @component A study's link and file, and for its owner its name and its editors. -->
<script lang="ts">
  import cross from 'art:icon/x';
  import { account } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import { router } from '../../routing/router.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { confirm, toastError } from '../../ui/messages.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { listOf, t } from '../../words';

  let { id, view }: { id: string; view: Schema<'Study'> } = $props();

  const { title, editors, owner } = $derived(view);
  const params = $derived({ path: { id } });
  const setUp = (change: Partial<Schema<'StudySetUp'>>): Promise<unknown> =>
    call(api.PUT('/api/studies/{id}', { params, body: { title, editors, ...change } }));

  async function remove(): Promise<void> {
    const question = {
      title: t('studies-delete-question', { title }),
      text: t('studies-delete-text'),
      yes: t('study-delete'),
    };
    if (!(await confirm({ ...question, danger: true }))) return;
    await call(api.DELETE('/api/studies/{id}', { params }));
    router.go('/studies');
  }
</script>

<p class="muted">{t('studies-share-text', { names: listOf([owner, ...editors]) })}</p>
<ShareLink path="/studies/{id}" />
<div class="row fill">
  <a class="button" href="/studies/{id}/projector" target="_blank">{t('studies-projector')}</a>
  <a class="button" href="/api/studies/{id}/pgn" download>{t('study-download-pgn')}</a>
</div>
{#if account.member?.name === owner}
  <NameForm
    label={t('studies-editor')}
    action={t('studies-add')}
    onname={(name) => setUp({ editors: [...editors, name] })}
  />
  {#if editors.length > 0}
    <div class="row">
      {#each editors as name (name)}
        <button
          class="button small"
          aria-label={t('studies-remove-editor', { name })}
          onclick={() => setUp({ editors: editors.filter((other) => other !== name) }).catch(toastError)}
        >
          {name}<Icon art={cross} />
        </button>
      {/each}
    </div>
  {/if}
  <NameForm label={t('study-name')} action={t('common-save')} value={title} onname={(name) => setUp({ title: name })} />
  <button class="button danger" onclick={() => remove().catch(toastError)}>{t('studies-delete')}</button>
{/if}
