<!-- @component Cards to print and cut out, each with a pupil's name, password and a code that signs them in. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import { shareLink } from '../../api/hall';
  import Advice from '../../ui/Advice.svelte';
  import Load from '../../ui/Load.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { t } from '../../words';

  let {
    id,
    view,
    cards,
    ondone,
  }: { id: string; view: Schema<'Class'>; cards: Schema<'SignIn'>[]; ondone: () => void } = $props();
</script>

<svelte:window onbeforeunload={(event) => event.preventDefault()} />

<section class="stack" aria-label={t('classes-cards')}>
  <div class="notice warning row spread no-print">
    <span class="grow">{t('classes-cards-once')}</span>
    <button class="button primary" onclick={() => print()}>{t('classes-print')}</button>
    <button class="button" onclick={ondone}>{t('study-done')}</button>
  </div>
  <Load from={() => shareLink('/classes/card')}>
    {#snippet children({ url, advice })}
      <div class="no-print"><Advice text={advice} /></div>
      <div class="grid">
        {#each cards as { name, password } (name)}
          <div class="card keep-together stack tight">
            <div class="row nowrap">
              <QrCode text="{url}#{new URLSearchParams({ class: id, name, password: password ?? '' })}" size="7.5rem" />
              <p class="grow">
                <strong>{name}</strong><br /><code translate="no">{password}</code><br /><small>
                  {new URL(url).host}
                </small>
              </p>
            </div>
            <small class="muted">{t('classes-card-text', { name: view.coach })}</small>
          </div>
        {/each}
      </div>
    {/snippet}
  </Load>
</section>

<style>
  .grid {
    --column: 19rem;
    gap: 0;
  }
  .card {
    padding: var(--space-3);
    border: 1px dashed var(--line-strong);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.2rem;
  }
  .notice > span {
    min-width: 17rem;
  }
</style>
