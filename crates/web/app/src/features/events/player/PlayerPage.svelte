<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError } from '../../../api/problem';
  import { router } from '../../../shell/router.svelte';
  import Load from '../../../ui/Load.svelte';
  import { fetchOwnPage, type PlayerPage } from '../api';
  import { keepToken, playerToken } from '../links';
  import PlayerView from './PlayerView.svelte';

  let { id }: { id: string } = $props();

  async function open(): Promise<{ token: string; first: PlayerPage }> {
    const token = router.hash || untrack(() => playerToken(id));
    if (!token) throw new ApiError(403, 'This page opens with your own link. The desk can show it to you again.');
    const first = await fetchOwnPage(id, token);
    keepToken(id, 'player', token);
    return { token, first };
  }
</script>

<Load from={open}>
  {#snippet children({ token, first })}{#key token}<PlayerView {id} {token} {first} />{/key}{/snippet}
</Load>
