<!-- @component Homework: its tasks for whoever has the link, and for the coach who has solved which. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import { SOLUTIONS } from '../../maze/practice';
  import { outbox } from '../../person/outbox.svelte';
  import SignInFirst from '../../person/SignInFirst.svelte';
  import { router } from '../../routing/router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Fault from '../../ui/Fault.svelte';
  import { confirm, toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { t } from '../../words';
  import Mark from './Mark.svelte';
  import { linkTo, nameOf } from './tasks';
  import { Ticker } from './ticker.svelte';
  import Worksheet from './Worksheet.svelte';

  let { id }: { id: string } = $props();

  const params = $derived({ path: { id } });
  const ticker = new Ticker();
  const found = new Latest(
    () => [account.member?.name, ticker.count, outbox.waiting(SOLUTIONS).length],
    (_, signal) => call(api.GET('/api/homework/{id}', { params, signal })),
  );
  const homework = $derived(found.value);
  const own = $derived(homework?.is_coach ? undefined : homework?.results[0]);
  const isSheet = $derived(router.query('sheet') !== null && homework?.is_coach);
  let sharing = $state(false);

  async function remove(title: string, parent: string): Promise<void> {
    if (!(await confirm({ title: t('studies-delete-question', { title }), yes: t('study-delete'), danger: true })))
      return;
    await call(api.DELETE('/api/homework/{id}', { params }));
    router.go(`/classes/${parent}`);
  }
</script>

<Page
  title={homework?.title ?? t('classes-homework')}
  parent={homework &&
    (isSheet
      ? { href: `/homework/${id}`, label: t('classes-homework') }
      : { href: `/classes/${homework.class}`, label: homework.class_name })}
>
  <Fault text={found.error} />
  {#if homework && isSheet}
    <Worksheet {id} tasks={homework.tasks} />
  {:else if homework}
    {const { title, tasks, results, is_coach } = $derived(homework)}
    {#if is_coach}
      <div class="row">
        <button class="button primary" onclick={() => (sharing = true)}>{t('classes-share')}</button>
        <a class="button" href="/homework/{id}?sheet">{t('classes-sheet')}</a>
        <button class="button danger" onclick={() => remove(title, homework.class).catch(toastError)}>
          {t('study-delete')}
        </button>
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="panel table-scroll" tabindex="0">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t('classes-pupil')}</th>{#each tasks.keys() as index (index)}<th scope="col">
                  {index + 1}
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each results as { name, scores } (name)}
              <tr>
                <th scope="row">{name}</th>{#each scores as score, index (index)}<td><Mark {score} /></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="muted small">{t('classes-legend')}</p>
    {:else if !account.member}
      <SignInFirst text={t('classes-sign-in-to-count')} />
    {:else if own}
      <p class="muted small">{t('classes-coach-sees-this')}</p>
    {:else}
      <p class="notice info"><a href="/classes/{homework.class}">{t('classes-join-to-count')}</a></p>
    {/if}
    <ol class="plain-list grid">
      {#each tasks as { task, title }, index (index)}
        <li>
          <a class="panel row nowrap" href={linkTo(task, id)}>
            <strong class="grow">{index + 1}. {nameOf(task, title)}</strong>
            {#if own}<Mark score={own.scores[index]} />{/if}
          </a>
        </li>
      {/each}
    </ol>
  {/if}
</Page>

{#if sharing}<Dialog title={t('classes-share')} onclose={() => (sharing = false)}>
    <ShareLink path="/homework/{id}" />
  </Dialog>{/if}

<style>
  ol {
    gap: var(--space-2);
  }
</style>
