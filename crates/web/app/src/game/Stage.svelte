<!--
  @component The layout of any page that is about one board. Upright, the board lies between the two players,
  with the rest below. On a wide screen it takes the full height, and all else stands beside it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The board's width over its height. */
    ratio: number;
    board: Snippet;
    far: Snippet;
    near: Snippet;
    /** Shown only upright, where the panel's moves are out of sight. */
    strip?: Snippet;
    /** A column before the board, for a screen that is wide enough. */
    aside?: Snippet;
    /** Prompts and buttons, which stay close to the near player. */
    actions: Snippet;
    /** The tall panel, and the row of buttons at its foot. */
    children: Snippet;
    footer: Snippet;
    /** Whether `near` says what to do, and so comes first beside the board. */
    instructs?: boolean;
    /** Hides the panel and the strip. They keep their room, so that nothing else moves. */
    zen?: boolean;
  }
  let { ratio, board, far, near, strip, aside, actions, children, footer, instructs, zen }: Props = $props();
</script>

<div class={['stage', { instructs, zen }]} style:--ratio={ratio}>
  {#if aside}<div class="aside panel">{@render aside()}</div>{/if}
  <div class="far">{@render far()}</div>
  <div class="board">{@render board()}</div>
  <div class="near">{@render near()}</div>
  {#if strip}<div class="strip">{@render strip()}</div>{/if}
  <div class="actions">{@render actions()}</div>
  <div class="side panel">
    {@render children()}
    <div class="footer">{@render footer()}</div>
  </div>
</div>

<style>
  .stage {
    --room: calc(100svh - var(--header-height));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: max(26rem, (var(--room) - 10rem) * var(--ratio));
    margin-inline: auto;
    padding-bottom: var(--space-4);
  }
  .board {
    justify-self: center;
    width: min(100%, max(18rem, (var(--room) - var(--around-board, 6.5rem)) * var(--ratio)));
  }
  .stage > :not(.board) {
    min-width: 0;
    margin-inline: var(--space-2);
  }
  .actions {
    display: flex;
    flex-direction: column;
  }
  .side {
    display: flex;
    flex-direction: column;
    height: var(--side-height, 19rem);
    margin-top: var(--space-2);
    padding: 0;
    overflow: hidden;
  }
  .zen > :is(.side, .strip) {
    visibility: hidden;
  }
  /* Upright, the buttons come first, where the board is still in sight. */
  .footer {
    order: -1;
    border-bottom: 1px solid var(--line);
  }

  @media (min-width: 40rem) and (min-aspect-ratio: 6/5) {
    .stage {
      --height: calc(var(--room) - 2 * var(--space-3));
      --clock-size: 1.9rem;
      grid-template:
        'board far' auto
        'board side' minmax(11rem, 1fr)
        'board actions' auto
        'board near' auto
        / minmax(0, calc(var(--height) * var(--ratio))) clamp(20rem, 29vw, 25rem);
      justify-content: center;
      column-gap: var(--space-5);
      max-width: none;
      min-height: var(--room);
      padding: var(--space-3) var(--space-4);
    }
    .stage:has(> .aside) {
      grid-template:
        'aside board far' auto
        'aside board side' minmax(11rem, 1fr)
        'aside board actions' auto
        'aside board near' auto
        / 20rem minmax(0, calc(var(--height) * var(--ratio))) 21.5rem;
      column-gap: var(--space-4);
    }
    .aside {
      grid-area: aside;
      align-self: start;
      padding: 0;
      overflow: hidden;
    }
    .strip {
      display: none;
    }
    .instructs {
      grid-template-areas: 'board far' 'board near' 'board actions' 'board side';
      grid-template-rows: auto auto auto minmax(11rem, 1fr);
    }
    .stage > :not(.board) {
      margin-inline: 0;
    }
    .board {
      position: sticky;
      top: var(--space-3);
      grid-area: board;
      align-self: start;
      width: 100%;
    }
    .far {
      grid-area: far;
    }
    .near {
      grid-area: near;
      margin-top: var(--space-1);
    }
    /* Here it grows upwards. */
    .actions {
      --prompts-order: -1;
      --prompts-margin: 0 var(--space-2);
      grid-area: actions;
    }
    .side {
      grid-area: side;
      height: auto;
      margin-block: var(--space-1) var(--space-2);
      contain: size;
    }
    .footer {
      order: 0;
      border-top: 1px solid var(--line);
      border-bottom: 0;
    }
  }

  /* A phone on its side has room beside the board for both clocks, but only if they come first. */
  @media (min-width: 40rem) and (min-aspect-ratio: 6/5) and (max-height: 34rem) {
    .stage {
      grid-template-areas: 'board far' 'board near' 'board actions' 'board side';
      grid-template-rows: auto auto auto var(--side-height, 16rem);
    }
    .actions {
      --prompts-order: initial;
      --prompts-margin: initial;
    }
    .near {
      margin-block: 0 var(--space-2);
    }
    .side {
      margin-top: var(--space-2);
    }
  }
</style>
