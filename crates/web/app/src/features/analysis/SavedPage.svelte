<!-- @component The analyses on this device, and with `?open=` one of them. -->
<script lang="ts">
  import chart from 'art:icon/chart-spline';
  import bin from 'art:icon/trash-2';
  import { untrack } from 'svelte';
  import { ApiError } from '../../api/problem';
  import { moment } from '../../lib/format';
  import { router } from '../../routing/router.svelte';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Load from '../../ui/Load.svelte';
  import { confirm } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { MoveTree } from '../../study/tree';
  import { analyses, MOST_REVIEWS, type Analysis } from '../../study/saved';
  import { sourceFrom, titleOf, type Source } from '../../study/source';
  import StudyBoard from '../../study/StudyBoard.svelte';
  import { lineTexts } from '../../study/words';

  const opened = $derived(router.query('open'));

  async function open(key: string): Promise<Source> {
    const origin = untrack(() => analyses.get(key)?.origin);
    if (!origin) throw new ApiError(404, t('study-not-here'));
    return sourceFrom(origin);
  }

  function opening({ nodes }: Analysis): string {
    const moves = new MoveTree(nodes).mainLine.slice(0, 8).flatMap((id) => nodes[id] ?? []);
    return lineTexts(moves).join(' ');
  }

  async function remove(key: string, title: string): Promise<void> {
    const text = t('study-delete-text', { title });
    if (await confirm({ title: t('study-delete-question'), text, yes: t('study-delete'), danger: true }))
      analyses.remove(key);
  }
</script>

{#if opened}
  <Load from={() => open(opened)}>
    {#snippet children(source)}
      <StudyBoard {source} title={t('study-title', { title: titleOf(source) })}>
        <a class="button small" href="/analysis/saved">{t('study-mine')}</a>
      </StudyBoard>
    {/snippet}
  </Load>
{:else}
  <Page
    title={t('study-mine')}
    lead={t('study-mine-lead', { count: MOST_REVIEWS })}
    width="narrow"
    parent={{ href: '/analysis', label: t('study-board') }}
  >
    <div class="stack tight">
      {#each analyses.items as { id, value, changed } (id)}
        <div class="row nowrap">
          <a class="panel grow" href="/analysis/saved?open={id}" onclick={() => scrollTo(0, 0)}>
            <strong class="truncate">{value.title}</strong>
            <span class="small truncate">{opening(value)}</span>
            <span class="muted small">{moment(changed)}{value.reviewOnly ? ` · ${t('study-only-review')}` : ''}</span>
          </a>
          <IconButton
            art={bin}
            label={t('study-delete-named', { title: value.title })}
            onclick={() => remove(id, value.title)}
          />
        </div>
      {:else}
        <Empty art={chart} title={t('study-none')} text={t('study-none-text')} />
      {/each}
    </div>
  </Page>
{/if}

<style>
  .panel {
    display: grid;
    padding-block: var(--space-3);
  }
</style>
