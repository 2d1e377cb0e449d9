<!-- @component The player's name, which this device remembers. -->
<script lang="ts">
  import { settings } from '../lib/settings';
  import Field from './Field.svelte';
</script>

<Field label="Your name">
  <input bind:value={settings.name.value} maxlength="40" autocomplete="nickname" placeholder="Optional" />
</Field>
