<!-- @component Whether an army is in the club's gallery, and the way to put it there or take it out. -->
<script lang="ts">
  import { account, signInLink } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { isMine } from '../../armies/catalogue';
  import Fault from '../../ui/Fault.svelte';
  import Load from '../../ui/Load.svelte';
  import { confirm, toast } from '../../ui/messages.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';

  let { id }: { id: string } = $props();

  const task = new Task();
  const options = $derived({ params: { path: { id } } });
  let changes = $state(0);

  async function publish(): Promise<void> {
    await call(api.PUT('/api/armies/gallery/{id}', options));
    changes++;
    toast(t('war-published'));
  }

  async function takeDown(): Promise<void> {
    const question = { title: t('war-take-down-question'), text: t('war-take-down-text'), yes: t('war-take-down') };
    if (!(await confirm({ ...question, danger: true }))) return;
    await call(api.DELETE('/api/armies/gallery/{id}', options));
    changes++;
  }
</script>

{#key changes}
  <Load from={() => call(api.GET('/api/armies/gallery'))}>
    {#snippet children(gallery)}
      {const listed = $derived(gallery.find((army) => army.id === id))}
      {#if listed}
        <div class="notice good row spread">
          <span>{t('war-published-by', { name: listed.author ?? '' })}</span>
          {#if listed.removable}
            <button class="button small" disabled={task.busy} onclick={() => task.run(takeDown)}>
              {t('war-take-down')}
            </button>
          {/if}
        </div>
      {:else if isMine(id) && account.member}
        <button class="button" disabled={task.busy} onclick={() => task.run(publish)}>{t('war-publish')}</button>
      {:else if isMine(id)}
        <p class="muted small">
          <Marked code="war-sign-in-to-publish">
            {#snippet link(text: string)}<a href={signInLink()}>{text}</a>{/snippet}
          </Marked>
        </p>
      {/if}
    {/snippet}
  </Load>
{/key}
<Fault text={task.error} />
