<!-- @component Shogi's five-sided tile, which points at the enemy. -->
<script lang="ts">
  let { far, fill, stroke }: { far: boolean; fill: string; stroke: string } = $props();
</script>

<path
  d="M0-44 30-32 40 43H-40L-30-32Z"
  transform={far ? 'rotate(180)' : undefined}
  {fill}
  {stroke}
  stroke-width="2.5"
  stroke-linejoin="round"
/>
