<!-- @component A class for one of its pupils, or for a member who may join it. Both are told what the coach sees. -->
<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import Fault from '../../ui/Fault.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import HomeworkList from './HomeworkList.svelte';

  let { id, view, name, onchange }: { id: string; view: Schema<'Class'>; name: string; onchange: () => void } =
    $props();

  const [own] = $derived(view.pupils);
  const task = new Task();

  async function toggle(): Promise<void> {
    const options = { params: { path: { id, name } } };
    await call(
      own
        ? api.DELETE('/api/classes/{id}/pupils/{name}', options)
        : api.PUT('/api/classes/{id}/pupils/{name}', options),
    );
    onchange();
    await account.refresh();
  }
</script>

{#if view.presented}
  <a class="notice good row spread" href="/studies/{view.presented.id}">
    <strong>{t('classes-presented', { title: view.presented.title })}</strong><span class="button primary">
      {t('classes-follow')}
    </span>
  </a>
{/if}
{#if own}
  <h2>{t('classes-homework')}</h2>
  <HomeworkList {view} isCoach={false} />
  <div class="row">
    <a class="button" href="/lessons/chess">{t('menu-lessons')}</a><a class="button" href="/puzzles">
      {t('menu-puzzles')}
    </a>
  </div>
{/if}
<section class="notice info stack tight">
  <h2>{t('classes-what-coach-sees')}</h2>
  <p>{t('classes-coach-sees', { name: view.coach })}</p>
  {#if own?.issued}<p>{t('classes-coach-renews')}</p>{/if}
  {#if !view.chat}<p>{t('classes-chat-is-off')}</p>{/if}
</section>
{#if !own?.issued}
  <div class="row">
    <button class={['button', { primary: !own }]} disabled={task.busy} onclick={() => task.run(toggle)}>
      {own ? t('classes-leave') : t('classes-join')}
    </button>
  </div>
{/if}
<Fault text={task.error} />

<style>
  a {
    text-decoration: none;
  }
</style>
