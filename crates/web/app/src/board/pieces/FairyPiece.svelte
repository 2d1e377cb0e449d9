<script lang="ts">
  import figures from 'arts:figure/swordwoman,horse-head,cricket,camel,donkey,bull,barbute,pointy-hat,squirrel,person,turban,siege-tower,crossbow';
  import type { FamilyProps } from './families.svelte';
  import Silhouette from './Silhouette.svelte';

  const FIGURES: Record<string, string> = {
    amazon: 'swordwoman',
    nightrider: 'horse-head',
    grasshopper: 'cricket',
    zebra: 'donkey',
    wildebeest: 'bull',
    champion: 'barbute',
    wizard: 'pointy-hat',
    commoner: 'person',
    wazir: 'turban',
    dabbaba: 'siege-tower',
    vao: 'crossbow',
  };

  let { name, side }: FamilyProps = $props();
</script>

<Silhouette art={figures[FIGURES[name] ?? name]} {side} />
