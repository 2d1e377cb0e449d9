<script lang="ts">
  import type { Member } from '../../api/account.svelte';

  let { member }: { member: Member } = $props();
</script>

{#if member.admin}<span class="badge info">Admin</span>{/if}
{#if member.banned}<span class="badge danger">Banned</span>{/if}
