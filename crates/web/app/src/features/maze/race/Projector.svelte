<!-- @component A race on the wall: the code to join by, the maze once it is on, and the table. The fragment holds the token that starts it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, bearer, call } from '../../../api/client';
  import { stayAwake } from '../../../lib/awake';
  import MazeBoard from '../../../maze/MazeBoard.svelte';
  import { router } from '../../../routing/router.svelte';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import { toastError } from '../../../ui/messages.svelte';
  import Page from '../../../ui/Page.svelte';
  import ShareLink from '../../../ui/ShareLink.svelte';
  import { t } from '../../../words';
  import RulesPanel from '../RulesPanel.svelte';
  import { LiveRace, type Race } from './race.svelte';
  import RaceTable from './RaceTable.svelte';

  let { id, first }: { id: string; first: Race } = $props();

  const race = untrack(() => new LiveRace(id, first));
  $effect(() => stayAwake());

  function start(): void {
    call(api.POST('/api/mazes/races/{id}/start', { params: { path: { id } }, headers: bearer(router.hash) })).catch(
      toastError,
    );
  }
</script>

<ConnectionNotice state={race.line.state} />
<Page title={t('mazes-race')} lead={t('mazes-race-ranking')} width="wide">
  {#snippet actions()}
    {#if race.puzzle}
      <a class="button" href="/maze/practice">{t('mazes-race-again')}</a>
      <strong class="large">{t('mazes-par', { turns: race.puzzle.par ?? 0 })}</strong>
    {:else if router.hash}
      <button class="button primary" onclick={start}>{t('mazes-race-start')}</button>
    {/if}
  {/snippet}
  <div class="split">
    <div class="stack">
      {#if race.puzzle}
        {const { rows } = $derived(race.puzzle)}
        <div class="board" style:--shape={(rows[0]?.length ?? 1) / rows.length}><MazeBoard {rows} /></div>
      {/if}
      <div class="panel stack">
        <h2>{t('mazes-race-scan')}</h2>
        <ShareLink path="/maze/race/{id}" />
      </div>
      <RulesPanel rules={race.page.rules} />
    </div>
    <div class="large"><RaceTable racers={race.page.racers} /></div>
  </div>
</Page>

<style>
  .board {
    width: min(100%, max(16rem, (100svh - 13rem) * var(--shape)));
    margin-inline: auto;
  }
  .large {
    font-size: clamp(1rem, 2vw, 1.8rem);
  }
</style>
