<!-- @component A form's error, if it has one. -->
<script lang="ts">
  let { text }: { text: string | undefined } = $props();
</script>

{#if text}
  <p class="notice danger" role="alert" {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>{text}</p>
{/if}

<style>
  p {
    white-space: pre-line;
  }
</style>
