<!-- @component A date and time in the reader's zone, as Unix milliseconds. -->
<script lang="ts">
  let { value = $bindable(), label }: { value: number | null | undefined; label?: string } = $props();

  const local = (at: number): string =>
    new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
</script>

<input
  type="datetime-local"
  max="9998-12-31T00:00"
  aria-label={label}
  bind:value={() => (value ? local(value) : ''), (text) => (value = text ? new Date(text).getTime() : null)}
/>
