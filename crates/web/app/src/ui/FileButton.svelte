<script lang="ts">
  import upload from 'art:icon/upload';
  import Icon from './Icon.svelte';

  let { label, accept, onfile }: { label: string; accept?: string; onfile: (file: File) => void } = $props();

  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    // Otherwise picking the same file again, after mending it, would do nothing.
    input.value = '';
  }
</script>

<label class="button">
  <Icon art={upload} />{label}
  <input class="visually-hidden" type="file" {accept} onchange={(event) => pick(event.currentTarget)} />
</label>
