<script lang="ts">
  import type { Schema } from '../../api/client';
  import ArmyPicker from '../../armies/ArmyPicker.svelte';
  import { choiceOf, type Army } from '../../armies/catalogue';
  import { capitalise } from '../../lib/format';

  type Chosen = Schema<'EventArmy'>;
  let { label, army, onpick }: { label: string; army: Chosen | null | undefined; onpick: (army: Chosen) => void } =
    $props();

  function pick(picked: Army): void {
    const choice = choiceOf(picked);
    onpick(typeof choice === 'string' ? { name: choice } : { name: picked.draft.title, toml: choice.toml });
  }
</script>

<ArmyPicker {label} title={capitalise(army?.name ?? 'chess')} onpick={pick} />
