<script lang="ts">
  import downloadIcon from 'art:icon/download';
  import pencil from 'art:icon/pencil-ruler';
  import share from 'art:icon/share-2';
  import swords from 'art:icon/swords';
  import { api, call, type Schema } from '../../api/client';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import {
    CHESS,
    fetchArmy,
    forgetArmy,
    isMine,
    keepArmy,
    picked,
    type Draft,
    type Picked,
  } from '../../armies/catalogue';
  import { homeOf, waysToLose } from '../../armies/draft';
  import Diagram from '../../board/Diagram.svelte';
  import { aspectRatio } from '../../board/pockets';
  import KindCard from '../../game/rules/KindCard.svelte';
  import { download } from '../../lib/files';
  import { router } from '../../routing/router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Load from '../../ui/Load.svelte';
  import { toast, toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';
  import { latestTest, withTerms } from './balance-tests';
  import DuelPanel from './DuelPanel.svelte';
  import Publishing from './Publishing.svelte';
  import StrengthTable from './StrengthTable.svelte';
  import { openInEditor, workOn } from './workbench';
  import WorthPanel from './WorthPanel.svelte';

  let { id }: { id: string } = $props();

  const mine = $derived(isMine(id));
  const usualEnemy = $derived(id === 'chess' ? { title: t('war-shogi'), choice: 'shogi', id: 'shogi' } : CHESS);
  let chosenEnemy = $state<Picked>();
  let sharing = $state(false);

  const partsOf = ({ against, own, enemy }: Schema<'FairTerms'>): string =>
    JSON.stringify([against, own ?? {}, enemy ?? {}]);

  /** A saved army never changes, so this makes its next version. */
  async function keepTerms(draft: Draft, terms: Schema<'FairTerms'>): Promise<void> {
    const body = { draft: { ...draft, fair_terms: withTerms(draft.fair_terms, [terms]) } };
    const saved = await call(api.POST('/api/armies', { body }));
    forgetArmy(id);
    keepArmy(saved.id);
    router.go(`/armies/${saved.id}`, { replace: true });
    toast(t('war-terms-saved'));
  }
</script>

<Load from={() => fetchArmy(id)}>
  {#snippet children(army)}
    {const { draft, board, strength, built_in } = $derived(army)}
    {const enemy = $derived(chosenEnemy ?? latestTest(picked(army))?.enemy ?? usualEnemy)}
    {const rival = $derived(draft.fair_terms?.[0]?.against ?? usualEnemy.id)}
    <Page title={draft.title} lead={draft.about} parent={{ href: '/armies', label: t('war-all-armies') }}>
      <div class="row">
        <a class="button primary" href="/play/bot?army={id}&enemy={rival}"><Icon art={swords} />{t('war-play-army')}</a>
        <a class="button" href="/play/bot?army={rival}&enemy={id}">{t('war-play-against')}</a>
        <a class="button" href={built_in ? `/play/bot?game=${id}` : `/play/bot?army=${id}&enemy=${id}`}>
          {t('war-play-home')}
        </a>
        <a class="button" href="/lessons/{id}">{t('war-learn')}</a>
        <button class="button" onclick={() => openInEditor(workOn(army))}>
          <Icon art={pencil} />{mine ? t('war-edit') : t('war-copy-and-edit')}
        </button>
        <button class="button" onclick={() => (sharing = true)}><Icon art={share} />{t('common-share')}</button>
        <button class="button" onclick={() => download(`${draft.name}.toml`, army.toml)}>
          <Icon art={downloadIcon} />{t('common-download')}
        </button>
      </div>

      <div class="split">
        <div class="stack">
          <section class="panel stack" aria-label={t('war-set-up')}>
            <div class="board" style:--ratio={aspectRatio(draft)}>
              <Diagram {...homeOf(draft)} coordinates label={t('war-home-board')} />
            </div>
            <dl class="small">
              <dt class="label">{t('war-board')}</dt>
              <dd>{t('war-board-size', { files: draft.files, ranks: draft.ranks })}</dd>
              <dt class="label">{t('war-loses-by')}</dt>
              <dd>{waysToLose(draft.loses_by)}</dd>
              {#if draft.drops}
                <dt class="label">{t('war-captures')}</dt>
                <dd>{t('war-captures-kept')}</dd>
              {/if}
              <dt class="label">{t('war-its-rules')}</dt>
              <dd>{draft.origin || t('war-players-design')}</dd>
            </dl>
            {#if !built_in}
              <Toggle
                label={t('war-list-it')}
                bind:checked={() => mine, (on) => (on ? keepArmy(id) : forgetArmy(id))}
              />
              <Publishing {id} />
            {/if}
          </section>
          <section class="panel stack" aria-label={t('war-balance')}>
            <h2>{t('war-test-balance')}</h2>
            <DuelPanel army={picked(army)} {enemy}>
              <ArmyPicker
                label={t('war-against')}
                title={enemy.title}
                onpick={(other) => (chosenEnemy = picked(other))}
              />
              {#snippet keeping(terms)}
                {#if draft.fair_terms?.some((kept) => partsOf(kept) === partsOf(terms))}
                  <p class="muted small">{t('war-terms-saved')}</p>
                {:else if mine}
                  <button class="button primary" onclick={() => keepTerms(draft, terms).catch(toastError)}>
                    {t('war-save-terms')}
                  </button>
                {/if}
              {/snippet}
            </DuelPanel>
          </section>
          <WorthPanel army={picked(army)} {draft} />
          <StrengthTable {strength} {draft} />
        </div>
        <section class="panel stack" aria-label={t('war-pieces')}>
          <h2>{t('war-pieces')}</h2>
          {#each board.kinds.filter(({ side, turncoat }) => side === 'white' && !turncoat) as kind (kind.code)}
            <KindCard {kind} />
          {/each}
          <h2>{t('war-home-rules')}</h2>
          <ul class="small">
            {#each board.rules as rule, index (index)}<li>{rule}</li>{/each}
          </ul>
        </section>
      </div>
    </Page>
  {/snippet}
</Load>

{#if sharing}
  <Dialog title={t('war-share')} onclose={() => (sharing = false)}>
    <p class="muted">{t('war-share-text')}</p>
    <ShareLink path="/armies/{id}" />
  </Dialog>
{/if}

<style>
  .board {
    width: min(100%, 24rem * var(--ratio));
    margin-inline: auto;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
  }
</style>
