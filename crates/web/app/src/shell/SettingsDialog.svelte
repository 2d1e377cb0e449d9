<script lang="ts">
  import { account } from '../api/account.svelte';
  import NotationChoice from '../board/NotationChoice.svelte';
  import ChessSetChoice from '../board/pieces/ChessSetChoice.svelte';
  import PieceSetChoice from '../board/pieces/PieceSetChoice.svelte';
  import { settings } from '../lib/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from '../words';

  let { onclose }: { onclose: () => void } = $props();
  const { theme, boardColours, sound, premoves } = settings;
</script>

<Dialog title={t('shell-settings')} {onclose}>
  {#if !account.member}<NameField />{/if}
  <Choice
    label={t('shell-theme')}
    columns={3}
    options={[
      { value: 'system', label: t('shell-theme-system') },
      { value: 'light', label: t('shell-theme-light') },
      { value: 'dark', label: t('shell-theme-dark') },
    ]}
    bind:value={theme.value}
  />
  <Choice
    label={t('shell-chessboard')}
    columns={3}
    options={[
      { value: 'wood', label: t('shell-board-wood') },
      { value: 'green', label: t('shell-board-green') },
      { value: 'slate', label: t('shell-board-slate') },
    ]}
    bind:value={boardColours.value}
  />
  <ChessSetChoice />
  <PieceSetChoice />
  <NotationChoice />
  <Toggle label={t('shell-sound')} bind:checked={sound.value} />
  <Toggle label={t('shell-premoves')} hint={t('shell-premoves-hint')} bind:checked={premoves.value} />
</Dialog>
