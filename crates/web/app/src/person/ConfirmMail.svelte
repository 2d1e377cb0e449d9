<!-- @component Where the link in a first letter leads. It takes a tap, since mail programs open links by themselves. -->
<script lang="ts">
  import { router } from '../routing/router.svelte';
  import Fault from '../ui/Fault.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from '../words';

  interface Props {
    question: string;
    thanks: string;
    parent?: { href: string; label: string };
    send: (code: string) => Promise<unknown>;
  }
  let { question, thanks, parent, send }: Props = $props();

  const task = new Task();
  let confirmed = $state(false);

  async function confirm(): Promise<void> {
    await send(router.hash);
    confirmed = true;
  }
</script>

<Page title={t('events-confirm-title')} width="narrow" {parent}>
  <div class="panel stack" aria-live="polite">
    {#if confirmed}
      <p>{thanks}</p>
    {:else}
      <p>{question}</p>
      <Fault text={task.error} />
      <button class="button primary" disabled={task.busy} onclick={() => task.run(confirm)}>
        {t('events-confirm-yes')}
      </button>
    {/if}
  </div>
</Page>
