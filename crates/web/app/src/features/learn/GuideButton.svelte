<!-- @component Opens a guide above the page, so that a game in progress stays where it is. -->
<script lang="ts">
  import help from 'art:icon/circle-question-mark';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Guide from './Guide.svelte';
  import { TOPICS, type Topic } from './topics';

  let { topic, label = 'How to play' }: { topic: Topic; label?: string } = $props();

  let open = $state(false);
</script>

<button type="button" class="button no-print" onclick={() => (open = true)}><Icon art={help} />{label}</button>

{#if open}
  <Dialog title={TOPICS[topic].title} wide onclose={() => (open = false)}>
    <Guide {topic} />
    <button type="button" class="button primary" onclick={() => (open = false)}>Got it</button>
  </Dialog>
{/if}
