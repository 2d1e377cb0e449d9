<script lang="ts">
  import { api, call, type Schema } from '../../api/client';
  import { Pages } from '../../api/pages.svelte';
  import GameRow from '../../game/GameRow.svelte';
  import Field from '../../ui/Field.svelte';
  import Paged from '../../ui/Paged.svelte';
  import { t } from '../../words';

  let { id, pupils }: { id: string; pupils: Schema<'Pupil'>[] } = $props();

  const EVERY_MS = 10_000;
  let pupil = $state('');
  const pages = new Pages(
    () => ({ pupil }),
    async (query, after) => {
      const { games, next } = await call(
        api.GET('/api/classes/{id}/games', { params: { path: { id }, query: { ...query, after } } }),
      );
      return { items: games, next };
    },
    EVERY_MS,
  );
</script>

<Field label={t('classes-pupil')}>
  <select bind:value={pupil}>
    <option value="">{t('classes-everybody')}</option>
    {#each pupils as { name } (name)}<option>{name}</option>{/each}
  </select>
</Field>
<div class="stack tight">
  <Paged {pages}>
    {#snippet children(games)}{#each games as game (game.id)}<GameRow {game} />{/each}{/snippet}
    {#snippet empty()}<p class="muted">{t('classes-no-games')}</p>{/snippet}
  </Paged>
</div>
