<!-- @component One page to lay beside a real board: the set-up, the terms, the pieces and the rules of a match-up. -->
<script lang="ts">
  import { api, call } from '../../api/client';
  import { Latest } from '../../api/latest.svelte';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import { choiceOf, fetchArmy } from '../../armies/catalogue';
  import { termsFor, type WarChoice } from '../../armies/terms';
  import WarTerms from '../../armies/WarTerms.svelte';
  import Diagram from '../../board/Diagram.svelte';
  import { aspectRatio } from '../../board/pockets';
  import { readFen } from '../../board/position';
  import { sideName, theSide } from '../../board/sides';
  import { SIDES, type Side } from '../../board/types';
  import KindCard from '../../game/rules/KindCard.svelte';
  import { router } from '../../routing/router.svelte';
  import Fault from '../../ui/Fault.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';

  const asked = $derived({
    white: router.query('white') ?? 'chess',
    black: router.query('black') ?? 'shogi',
    terms: (['pure', 'far-side'] as const).find((choice) => choice === router.query('terms')) ?? ('fair' as WarChoice),
  });
  const change = (part: Partial<typeof asked>): void =>
    router.go(`/armies/sheet?${new URLSearchParams({ ...asked, ...part })}`, { replace: true });

  const preview = new Latest(
    () => asked,
    async ({ terms, ...ids }, signal) => {
      const [white, black] = (await Promise.all(SIDES.map((side) => fetchArmy(ids[side])))).map(choiceOf);
      return call(api.POST('/api/preview', { body: { game: 'war', white, black, terms: termsFor(terms) }, signal }));
    },
  );
  const board = $derived(preview.value?.board);
  const kinds = $derived(board?.kinds.filter(({ turncoat }) => !turncoat) ?? []);

  /** Pieces that move alike, such as shogi's golds, share a card. */
  function cardsOf(side: Side): typeof kinds {
    const own = kinds.filter((kind) => kind.side === side);
    return own.flatMap((kind) => {
      const alike = own.filter(({ moves }) => moves.join() === kind.moves.join());
      return alike[0] === kind ? { ...kind, name: alike.map(({ name }) => name).join(', ') } : [];
    });
  }
</script>

<Page title={board?.title ?? t('war-sheet')} parent={{ href: '/armies', label: t('war-all-armies') }}>
  {#snippet actions()}
    <button class="button primary" disabled={!board} onclick={() => print()}>{t('war-print')}</button>
  {/snippet}
  <div class="panel stack no-print">
    <div class="row nowrap">
      {#each SIDES as side (side)}
        <ArmyPicker
          label={t('new-game-army-of', { side: theSide(side) })}
          title={board?.armies[side].title}
          onpick={({ id }) => change({ [side]: id })}
        />
      {/each}
    </div>
    <Fault text={preview.error} />
    {#if board}<WarTerms {board} side="white" choice={asked.terms} onchoose={(terms) => change({ terms })} />{/if}
  </div>
  {#if board}
    <div class="sheet panel stack">
      <div class="top">
        <div class="board" style:--ratio={aspectRatio(board)}>
          <Diagram layout={board} position={readFen(board.start, board.kinds)} coordinates label={t('war-set-up')} />
        </div>
        <ul class="small" aria-label={t('common-rules')}>
          {#each board.terms as sentence (sentence)}<li><strong>{sentence}</strong></li>{/each}
          {#each board.rules as rule, index (index)}<li>{rule}</li>{/each}
        </ul>
      </div>
      {#each SIDES as side (side)}
        <section class="stack tight">
          <h2>{sideName(side)}: {board.armies[side].title}</h2>
          <div class="pieces">
            {#each cardsOf(side) as kind (kind.code)}<KindCard {kind} brief />{/each}
          </div>
        </section>
      {/each}
    </div>
  {/if}
</Page>

<style>
  .top,
  .pieces {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }
  .board {
    width: min(100%, 26rem * var(--ratio));
    margin-inline: auto;
  }
  @media print {
    .sheet {
      --diagram: 13mm;
      --space-3: 1.5mm;
      gap: 2mm;
      padding: 0;
      border: 0;
    }
    .sheet :global(:is(.small, .badge)) {
      font-size: 6.5pt;
      line-height: 1.2;
    }
    .sheet :global(:is(h2, h3)) {
      font-size: 8pt;
    }
    .top {
      grid-template-columns: 78mm 1fr;
    }
    .top .small {
      font-size: 8pt;
    }
    .pieces {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
