<script lang="ts">
  import alert from 'art:icon/triangle-alert';
  import offline from 'art:icon/wifi-off';
  import { ApiError, messageOf } from '../api/problem';
  import Empty from './Empty.svelte';

  let { error, retry }: { error: unknown; retry?: () => void } = $props();

  const TITLES: Record<number, string> = {
    0: 'No connection',
    403: 'Not open to you',
    404: 'Not found',
    410: 'No longer here',
    429: 'The hall is busy',
    503: 'The hall is busy',
  };
  const status = $derived(error instanceof ApiError ? error.status : -1);
</script>

<div role="alert">
  <Empty art={status === 0 ? offline : alert} title={TITLES[status] ?? 'That did not work'} text={messageOf(error)}>
    {#if retry && ![404, 410, 422].includes(status)}<button class="button primary" onclick={retry}>
        Try again
      </button>{/if}
    {#if history.length > 1}<button class="button" onclick={() => history.back()}>Go back</button>{/if}
    <a class="button" href="/">Home</a>
  </Empty>
</div>
