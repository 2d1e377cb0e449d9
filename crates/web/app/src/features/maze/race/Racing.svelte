<!-- @component A race on a racer's own device: joining, the wait, and the maze. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../../../api/account.svelte';
  import { api, call } from '../../../api/client';
  import { settings } from '../../../lib/settings';
  import { stored } from '../../../lib/storage.svelte';
  import { asSolver } from '../../../person/solver';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import NameField from '../../../ui/NameField.svelte';
  import { Task } from '../../../ui/task.svelte';
  import { t } from '../../../words';
  import MazePage from '../MazePage.svelte';
  import { attemptAt, type Solution } from '../play/attempts';
  import Play from '../play/Play.svelte';
  import { sendSolution } from '../practice-results';
  import RulesPanel from '../RulesPanel.svelte';
  import { scoreOf } from '../verdict';
  import { LiveRace, type Race } from './race.svelte';
  import RaceTable from './RaceTable.svelte';

  let { id, first }: { id: string; first: Race } = $props();

  const race = untrack(() => new LiveRace(id, first));
  /** The latest race that was joined here. Joining an earlier one again gives the same place in it. */
  const entry = stored<{ race: string; racer: string; member: string | null } | null>('maze-race', null);
  const member = $derived(account.member?.name ?? null);
  const you = $derived(entry.value?.race === id && entry.value.member === member ? entry.value.racer : undefined);
  const best = $derived(race.puzzle && attemptAt(race.puzzle.maze).best);
  const joining = new Task();

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const request = { params: { path: { id } }, headers: asSolver(), body: { name: settings.name.value } };
    void joining.run(async () => {
      entry.value = { race: id, racer: await call(api.POST('/api/mazes/races/{id}/racers', request)), member };
    });
  }

  const send = (solution: Solution): void =>
    sendSolution(`/api/mazes/races/${id}/results`, t('mazes-race-parcel'), solution);
</script>

{#snippet table()}<RaceTable racers={race.page.racers} {you} />{/snippet}

<ConnectionNotice state={race.line.state} />
<MazePage>
  {#if you && race.puzzle}
    <Play
      puzzle={race.puzzle}
      heading={t('mazes-race')}
      ranked={{ result: best ? scoreOf(best) : undefined }}
      onsolution={send}
      banner={table}
    />
  {:else}
    <div class="split">
      <div class="stack">
        <form class="panel stack" onsubmit={join}>
          <h2>{t('mazes-race')}</h2>
          <p class="muted">{t('mazes-race-ranking')}</p>
          {#if you}
            <p class="notice info" role="status">{t('mazes-race-wait')}</p>
          {:else}
            {#if !member}<NameField />{/if}
            <Fault text={joining.error} />
            <button class="button primary" disabled={joining.busy}>{t('mazes-race-join')}</button>
          {/if}
        </form>
        <RulesPanel rules={race.page.rules} />
      </div>
      {@render table()}
    </div>
  {/if}
</MazePage>
