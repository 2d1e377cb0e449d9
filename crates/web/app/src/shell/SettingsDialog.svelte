<script lang="ts">
  import { account } from '../api/account.svelte';
  import PieceSetChoice from '../board/pieces/PieceSetChoice.svelte';
  import { settings } from '../lib/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Toggle from '../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { theme, boardColours, sound, premoves } = settings;
</script>

<Dialog title="Settings" {onclose}>
  {#if !account.member}<NameField />{/if}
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
  <PieceSetChoice />
  <Toggle label="Sound" bind:checked={sound.value} />
  <Toggle label="Premoves" hint="Queue a move while your opponent thinks." bind:checked={premoves.value} />
</Dialog>
