<!-- @component A page of this hall, as a link and a QR code for other devices. -->
<script lang="ts">
  import { shareLink } from '../api/hall';
  import Advice from './Advice.svelte';
  import CopyLink from './CopyLink.svelte';
  import Load from './Load.svelte';

  let { path, label, qr }: { path: string; label?: string; qr?: boolean } = $props();
</script>

<Load from={() => shareLink(path)}>
  {#snippet children({ url, advice })}
    <CopyLink {url} {label} {qr} />
    <Advice text={advice} />
  {/snippet}
</Load>
