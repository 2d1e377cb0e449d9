<script lang="ts">
  import { settings } from '../lib/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Toggle from '../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { theme, boardColours, pieceSet, sound, premoves } = settings;
</script>

<Dialog title="Settings" {onclose}>
  <NameField />
  <Choice
    label="Theme"
    columns={3}
    options={[
      { value: 'system', label: 'Automatic' },
      { value: 'light', label: 'Light' },
      { value: 'dark', label: 'Dark' },
    ]}
    bind:value={theme.value}
  />
  <Choice
    label="Chessboard"
    columns={3}
    options={[
      { value: 'wood', label: 'Wood' },
      { value: 'green', label: 'Green' },
      { value: 'slate', label: 'Slate' },
    ]}
    bind:value={boardColours.value}
  />
  <Choice
    label="Pieces for xiangqi, shogi and Jungle"
    columns={2}
    options={[
      { value: 'international', label: 'International', note: 'pictures' },
      { value: 'traditional', label: 'Traditional', note: 'characters' },
    ]}
    bind:value={pieceSet.value}
  />
  <Toggle label="Sound" bind:checked={sound.value} />
  <Toggle label="Premoves" hint="Queue a move while your opponent thinks." bind:checked={premoves.value} />
</Dialog>
