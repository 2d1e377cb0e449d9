<!-- @component Copies an analysis into one of the member's studies, or a new one, as a chapter. -->
<script lang="ts">
  import { account } from '../api/account.svelte';
  import { api, call } from '../api/client';
  import SignInFirst from '../person/SignInFirst.svelte';
  import { router } from '../routing/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fault from '../ui/Fault.svelte';
  import Field from '../ui/Field.svelte';
  import Load from '../ui/Load.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from '../words';
  import { addChapter } from './chapters';
  import { explained } from './review/marks';
  import { titleOf } from './source';
  import type { Study } from './study.svelte';

  let { study, onclose }: { study: Study; onclose: () => void } = $props();

  const task = new Task();
  let chosen = $state('');
  let title = $derived(titleOf(study.source));

  async function save(): Promise<void> {
    chosen ||= await call(api.POST('/api/studies', { body: { title } }));
    const chapter = await addChapter(chosen, study.source, explained(study));
    router.go(`/studies/${chosen}?chapter=${chapter}`);
  }
</script>

<Dialog title={t('study-to-study')} {onclose}>
  <p class="muted">{t('study-to-study-text')}</p>
  {#if account.member}
    <Load from={() => call(api.GET('/api/studies'))}>
      {#snippet children(studies)}
        {#if studies.length > 0}
          <Field label={t('study-which')}>
            <select bind:value={chosen}>
              <option value="">{t('study-a-new-one')}</option>
              {#each studies as { id, title } (id)}<option value={id}>{title}</option>{/each}
            </select>
          </Field>
        {/if}
        {#if !chosen}<Field label={t('study-name')}><input bind:value={title} maxlength="100" /></Field>{/if}
        <Fault text={task.error} />
        <button class="button primary" disabled={task.busy} onclick={() => task.run(save)}>{t('common-save')}</button>
      {/snippet}
    </Load>
  {:else}
    <SignInFirst text={t('study-sign-in')} />
  {/if}
</Dialog>
