<!-- @component A tree in which both sides move freely, with the engine, and the tools that annotate it. -->
<script lang="ts">
  import book from 'art:icon/book-open';
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { api, call, type Schema } from '../api/client';
  import { isPass } from '../board/position';
  import { sideName } from '../board/sides';
  import { opposite, type Side } from '../board/types';
  import Material from '../game/Material.svelte';
  import MoveStrip from '../game/MoveStrip.svelte';
  import Inspector from '../game/rules/Inspector.svelte';
  import type { Kind } from '../game/types';
  import { capitalise, clockFace } from '../lib/format';
  import { stored } from '../lib/storage.svelte';
  import Fault from '../ui/Fault.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import AnalysedBoard from './AnalysedBoard.svelte';
  import BoardPage from './BoardPage.svelte';
  import type { Colour } from './comment';
  import { Answers } from './engine/answers.svelte';
  import { EngineView, LINES } from './engine/engine.svelte';
  import EnginePanel from './engine/EnginePanel.svelte';
  import ExplorerPanel from './explorer/ExplorerPanel.svelte';
  import MoveTools from './MoveTools.svelte';
  import Pens from './Pens.svelte';
  import Verdict from './review/Verdict.svelte';
  import type { Study } from './study.svelte';
  import { tagOf } from './tree';

  interface Props {
    study: Study;
    title: string;
    orientation: Side;
    engineOn: { value: boolean };
    /** Whether a review has the engine just now. */
    paused?: boolean;
    /** Whether a review's panel needs room. */
    reviewed?: boolean;
    annotates?: boolean;
    /** Beside the far player's name. */
    links: Snippet;
    /** Close to the board. */
    notices?: Snippet;
    /** A review's panel. */
    findings?: Snippet;
    /** At the end of the tools. */
    buttons: Snippet;
  }
  let { study: given, title, orientation = $bindable(), paused = false, annotates = true, ...props }: Props = $props();

  const study = untrack(() => given);
  const { game, layout, id } = study.source;
  const engine = new EngineView(
    study,
    untrack(() => props.engineOn),
    () => paused,
  );
  const moves = new Answers<Schema<'AnalysisPath'>, Schema<'AnalysisMoves'>>(
    () => study.path(),
    async function* (body, signal, known) {
      if (!known) yield await call(api.POST('/api/analysis/moves', { body, signal }));
    },
  );

  const { current, played } = $derived(study);
  /** The hall's own games have their Event and Site in English, for other programs. */
  const occasion = (id ? ['Date'] : ['Event', 'Site', 'Date']).flatMap((name) => tagOf(game, name) ?? []).join(' · ');
  let inspected = $derived.by((): Kind | undefined => void current);
  let pen = $state<Colour>();
  const pass = $derived(moves.value?.legal.find(({ move }) => isPass(move)));

  const isWide = new MediaQuery('(min-width: 75rem) and (min-aspect-ratio: 6/5) and (min-height: 34.1rem)');
  const hasAside = $derived(props.reviewed === true && isWide.current);
  const explores = stored('analysis.explorer', false);
  const hasBar = $derived(engine.on.value || study.nodes.some(({ verdict }) => verdict));
  /** The moves to the position on the board, and on from it. */
  const line = $derived([...study.tree.path(current), ...study.tree.line(study.tree.children(current)[0])]);

  // The last name stays while the next is fetched, or the list would jump with every move.
  let latest = $state.raw<Schema<'ChessOpening'> | null>(null);
  $effect(() => void (moves.value && (latest = moves.value.opening)));
  const opening = $derived(
    latest ?? study.at(study.mainLine).findLast(({ verdict }) => verdict?.opening)?.verdict?.opening,
  );
</script>

{#snippet player(side: Side)}
  {const clock = $derived(played.findLast((ply) => ply.side === side)?.clock_ms)}
  <div class="player row nowrap">
    <strong class="truncate">{tagOf(game, capitalise(side)) ?? sideName(side, layout.notation)}</strong>
    <span class="muted small truncate">
      {layout.war ? layout.armies[side].title : ''}
      {tagOf(game, `${capitalise(side)}Elo`)}
    </span>
    <span class="grow"><Material {side} fen={study.fen} moves={played} board={layout} /></span>
    {#if typeof clock === 'number'}<strong class="numeric">{clockFace(clock)}</strong>{/if}
    {#if side !== orientation}{@render props.links()}{/if}
  </div>
{/snippet}

<BoardPage
  {study}
  {title}
  bind:orientation
  {hasBar}
  heights={{ side: `${(props.reviewed ? 47 : 27) + (explores.value ? 10 : 0)}rem`, around: '14.25rem' }}
  aside={hasAside ? props.findings : undefined}
>
  {#snippet board()}
    <AnalysedBoard
      {study}
      {orientation}
      {engine}
      {hasBar}
      {pen}
      moves={moves.value}
      oninspect={(kind) => (inspected = kind)}
    />
  {/snippet}
  {#snippet strip()}
    <MoveStrip
      moves={study.at(line)}
      {layout}
      ply={played.length}
      onpick={(ply) => (study.current = line[ply - 1] ?? null)}
    />
  {/snippet}
  {#snippet far()}{@render player(opposite(orientation))}{/snippet}
  {#snippet near()}{@render player(orientation)}{/snippet}
  {#snippet actions()}
    <Fault text={moves.error} />
    {#if pen}<Pens bind:pen />{/if}
    {@render props.notices?.()}
    {#if pass}<button class="button small" onclick={() => study.play([pass])}>{t('table-pass')}</button>{/if}
    <Inspector bind:kind={inspected} board={layout} {orientation} />
  {/snippet}
  {#snippet panels()}
    {#if props.reviewed}<Verdict {study} />{/if}
    {#if explores.value}<ExplorerPanel {study} />{/if}
    <EnginePanel
      {study}
      {engine}
      ending={moves.value?.outcome?.text}
      {paused}
      lines={explores.value || (props.reviewed && !hasAside) ? 1 : LINES}
    />
    {#if !hasAside}{@render props.findings?.()}{/if}
  {/snippet}
  {#snippet preface()}
    {#if occasion || opening}<p class="muted small">
        {occasion}{occasion && opening ? ' · ' : ''}{#if opening}<span lang="en" translate="no">
            {opening.eco}
            {opening.name}
          </span>{/if}
      </p>{/if}
    {#if study.nodes.length === 0}<p class="muted small">{t('study-empty')}</p>{/if}
  {/snippet}
  {#snippet tools()}
    {#if annotates}<MoveTools {study} bind:pen />{/if}
    <div class="worded row end">
      <button class="button small" aria-pressed={explores.value} onclick={() => (explores.value = !explores.value)}>
        <Icon art={book} />{t('explorer-title')}
      </button>
      {@render props.buttons()}
    </div>
  {/snippet}
</BoardPage>

<style>
  .worded {
    flex: auto;
    gap: var(--space-1);
    white-space: nowrap;
  }
  .player {
    height: 2.75rem;
    padding-inline: var(--space-1);
  }
  .player > :global(.button) {
    flex: none;
  }
</style>
