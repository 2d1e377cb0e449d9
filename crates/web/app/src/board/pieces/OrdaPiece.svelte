<script lang="ts">
  import figures from 'arts:figure/crown,spears,centaur,bowman,tipi';
  import type { FamilyProps } from './families.svelte';
  import Silhouette from './Silhouette.svelte';

  const FIGURES: Record<string, string> = {
    khan: 'crown',
    lancer: 'spears',
    kheshig: 'centaur',
    archer: 'bowman',
    yurt: 'tipi',
  };

  let { name, side }: FamilyProps = $props();
</script>

<Silhouette art={figures[FIGURES[name] ?? '']} {side} />
