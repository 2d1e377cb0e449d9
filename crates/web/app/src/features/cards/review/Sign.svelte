<script lang="ts">
  import { JUDGEMENTS, type Judgement } from '../../../study/words';

  let { judgement }: { judgement: Judgement | null | undefined } = $props();
</script>

{#if judgement}<span style:background={JUDGEMENTS[judgement].colour}>{JUDGEMENTS[judgement].sign}</span>{/if}

<style>
  span {
    margin-left: 0.3em;
    padding: 0 0.4em;
    border-radius: 1rem;
    color: #fff;
    font-size: 0.8rem;
    font-weight: 700;
  }
</style>
