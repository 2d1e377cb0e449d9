<script lang="ts">
  import { CHESS_SETS, settings } from '../../lib/settings';
  import Choice from '../../ui/Choice.svelte';
  import { t } from '../../words';
  import { picturesOf } from './chess-sets.svelte';
</script>

<Choice
  label={t('notation-chess-set')}
  columns={3}
  options={CHESS_SETS.map((value) => ({ value, label: t(`notation-chess-set-${value}`), art: picturesOf(value).wn }))}
  bind:value={settings.chessSet.value}
/>
