<!-- @component The sign for one square of a move diagram, centred on the origin: a ring moves, a cross captures, a dot does both. -->
<script lang="ts">
  let { moves, captures, faint = false }: { moves: boolean; captures: boolean; faint?: boolean } = $props();
</script>

<g opacity={faint ? 0.45 : 1} fill="none" stroke-width="11" stroke-linecap="round">
  {#if moves && captures}
    <circle r="27" fill="#1f6b52" />
  {:else if moves}
    <circle r="28" stroke="#1f6b52" />
  {:else}
    <path d="M-15-15 15 15M15-15-15 15" stroke="#b3261e" />
  {/if}
</g>
