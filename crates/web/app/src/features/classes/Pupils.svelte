<!-- @component A class's pupils, and the two ways to get more. -->
<script lang="ts">
  import cross from 'art:icon/x';
  import { api, call, type Schema } from '../../api/client';
  import Fault from '../../ui/Fault.svelte';
  import Field from '../../ui/Field.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { confirm } from '../../ui/messages.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from '../../words';

  interface Props {
    id: string;
    pupils: Schema<'Pupil'>[];
    oncards: (cards: Schema<'SignIn'>[]) => void;
    onchange: () => void;
  }
  let { id, pupils, oncards, onchange }: Props = $props();

  const task = new Task();
  let text = $state('');
  let refused = $state.raw<Schema<'SignIn'>[]>([]);
  const issued = $derived(pupils.filter((pupil) => pupil.issued).map(({ name }) => name));

  async function issue(names: string[], renew: boolean): Promise<void> {
    const all = await call(api.POST('/api/classes/{id}/pupils', { params: { path: { id } }, body: { names, renew } }));
    refused = all.filter(({ fault }) => fault);
    if (!renew) text = refused.map(({ name }) => name).join('\n');
    oncards(all.filter(({ password }) => password));
  }

  /** Two columns of a spreadsheet, pasted, are one name. */
  const typedNames = (): string[] =>
    text
      .split('\n')
      .map((line) => line.replace(/\s+/g, ' ').trim())
      .filter(Boolean);

  async function renew(names: string[]): Promise<void> {
    if (await confirm({ title: t('classes-renew-question'), text: t('classes-renew-text'), yes: t('classes-renew') }))
      await issue(names, true);
  }

  async function remove(name: string): Promise<void> {
    if (
      !(await confirm({
        title: t('classes-remove-named', { name }),
        text: t('classes-remove-text'),
        yes: t('classes-remove'),
        danger: true,
      }))
    )
      return;
    await call(api.DELETE('/api/classes/{id}/pupils/{name}', { params: { path: { id, name } } }));
    onchange();
  }
</script>

<div class="split">
  <section class="panel stack">
    <Field label={t('classes-names')} hint={t('classes-names-hint')}>
      <textarea rows="5" bind:value={text} spellcheck="false"></textarea>
    </Field>
    <button
      class="button primary"
      disabled={task.busy || !text.trim()}
      onclick={() => task.run(() => issue(typedNames(), false))}
    >
      {t('classes-make-sign-ins')}
    </button>
    <Fault text={task.error} />
    {#each refused as { name, fault }, index (index)}<p class="notice warning small" role="alert">
        <strong>{name}</strong>: {fault}
      </p>{/each}
    <details>
      <summary>{t('classes-have-accounts')}</summary>
      <p class="muted small">{t('classes-join-text')}</p>
      <ShareLink path="/classes/{id}" />
    </details>
  </section>
  {#if pupils.length > 0}
    <section class="panel stack tight">
      <ul class="plain-list" aria-label={t('classes-tab-pupils')}>
        {#each pupils as { name, issued } (name)}
          <li class="row nowrap">
            <span class="grow truncate">{name}</span>
            {#if issued}<button
                class="button small"
                aria-label={t('classes-renew-named', { name })}
                onclick={() => task.run(() => renew([name]))}
              >
                {t('classes-renew')}
              </button>{/if}
            <IconButton
              art={cross}
              label={t('classes-remove-named', { name })}
              onclick={() => task.run(() => remove(name))}
            />
          </li>
        {/each}
      </ul>
      {#if issued.length > 1}<button class="button" disabled={task.busy} onclick={() => task.run(() => renew(issued))}>
          {t('classes-renew-all')}
        </button>{/if}
    </section>
  {/if}
</div>
