<!-- @component What a game added to a rating. -->
<script lang="ts">
  let { gain }: { gain: number } = $props();
</script>

<span class={['badge numeric', { good: gain > 0, danger: gain < 0 }]}>
  {gain < 0 ? '−' : gain > 0 ? '+' : '±'}{Math.abs(gain)}
</span>
