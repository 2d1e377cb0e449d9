<script lang="ts">
  import lock from 'art:icon/lock';
  import { account, signInLink } from '../../../api/account.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Page from '../../../ui/Page.svelte';
  import Accounts from './Accounts.svelte';
  import PolicyForm from './PolicyForm.svelte';
</script>

<Page title="Administration" width="narrow">
  {#if account.member?.admin}
    <PolicyForm />
    <Accounts />
  {:else}
    <Empty
      art={lock}
      title="This page is for admins"
      text="The hall’s host makes one with “chesshall member admin NAME”."
    >
      {#if !account.member}<a class="button primary" href={signInLink()}>Sign in</a>{/if}
    </Empty>
  {/if}
</Page>
