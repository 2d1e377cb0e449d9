<script lang="ts">
  import { account } from '../../../api/account.svelte';
  import { confirm } from '../../../ui/messages.svelte';
  import type { Player } from '../../../api/events';
  import { Gradual } from '../../../ui/gradual.svelte';
  import { t } from '../../../words';
  import Status from '../Status.svelte';
  import { byName, matches, plain, sharedNames } from '../../../lib/names';
  import { pointsInWords } from '../words';
  import type { Desk } from './desk.svelte';
  import { SteadyRows } from './steady.svelte';

  let { desk }: { desk: Desk } = $props();

  type Group = 'all' | 'present' | 'missing' | 'playing' | 'waiting' | 'out';

  let search = $state('');
  let filter = $state<Group>('all');
  const { players, settings, format, seats_left, rounds, stage } = $derived(desk.page);
  const shared = $derived(sharedNames(players));
  const unsent = ({ no }: Player): boolean | undefined =>
    desk.unsent('check-in', (slip) => slip.players.includes(no))?.present;
  const isHere = (player: Player): boolean => desk.isHere(player);
  const all = $derived(byName(players));
  const playing = $derived(all.filter(({ status }) => status === 'playing'));
  const groups = $derived<Partial<Record<Group, Player[]>>>({
    all,
    ...(settings.check_in
      ? { present: playing.filter(isHere), missing: playing.filter((player) => !isHere(player)) }
      : { playing }),
    ...(settings.capacity ? { waiting: players.filter(({ status }) => status === 'waiting') } : {}),
    ...(rounds.length ? { out: all.filter(({ status }) => status !== 'playing' && status !== 'waiting') } : {}),
  });
  const wanted = $derived(
    (groups[search ? 'all' : filter] ?? []).filter(({ name, club }) => matches(`${name} ${club}`, search)),
  );
  // Behind a dialog the list can be put in order again.
  const rows = new SteadyRows(
    () => `${filter} ${search} ${desk.dialog?.kind}`,
    () => wanted.map(({ no }) => no),
  );
  const shown = $derived(rows.keys.flatMap((no) => desk.player(no) ?? []));
  const drawn = new Gradual(() => shown);

  function show(group: Group): void {
    filter = group;
    rows.freshen();
  }

  async function checkOut(player: Player): Promise<void> {
    const text = t('desk-check-out-text');
    if (await confirm({ title: t('desk-check-out-question', { name: player.name }), text, yes: t('desk-check-out') }))
      desk.checkIn([player], false);
  }

  function checkInOnlyMatch(event: SubmitEvent): void {
    event.preventDefault();
    if (!settings.check_in || shown.length !== 1) return;
    desk.checkIn(shown, true);
    search = '';
  }

  async function checkInAll(): Promise<void> {
    const rest = groups.missing ?? [];
    if (await confirm({ title: t('desk-check-in-all-question', { count: rest.length }), yes: t('desk-check-them-in') }))
      desk.checkIn(rest, true);
  }
</script>

<div class="row">
  <form class="search" onsubmit={checkInOnlyMatch}>
    <input
      type="search"
      data-first
      placeholder={t('events-find-name')}
      aria-label={t('events-find-name')}
      autocomplete="off"
      bind:value={search}
    />
  </form>
  {#if settings.check_in && format.course === 'nights' && stage !== 'finished'}
    <a class="button" href="/events/{desk.id}/door">{t('desk-door')}</a>
  {/if}
  {#if stage !== 'finished'}
    {#if account.member?.admin}
      <button class="button" onclick={() => (desk.dialog = { kind: 'pick' })}>{t('register-pick')}</button>
    {/if}
    <button class="button" onclick={() => (desk.dialog = { kind: 'walk-in' })}>{t('desk-add-walk-in')}</button>
    <button class="button" onclick={() => (desk.dialog = { kind: 'sheet' })}>{t('desk-import-sheet')}</button>
  {/if}
</div>
<div class="row">
  {#each Object.keys(groups) as Group[] as name (name)}
    <button class="button small" aria-pressed={filter === name} onclick={() => show(name)}>
      {t(`desk-group-${name}`)}
      {groups[name]?.length}
    </button>
  {/each}
  {#if seats_left !== null}<span class="muted small">{t('desk-seats-left', { count: seats_left })}</span>{/if}
</div>
<ul class="plain-list" aria-label={t('desk-players')}>
  {#each drawn.rows as player (player.no)}
    <li class="row nowrap">
      <button class="name grow" onclick={() => (desk.dialog = { kind: 'player', no: player.no })}>
        <strong>{desk.name(player.no)}</strong>
        <span class="muted small">
          {[player.rating, player.club, settings.sections[player.section]?.name].filter(Boolean).join(' · ')}
        </span>
        {#if desk.staff.misfits.includes(player.no)}<span class="badge warning">{t('desk-misfit')}</span>{/if}
        {#if shared.has(plain(player.name))}<span class="badge warning">{t('desk-shares-name')}</span>{/if}
        <Status {player} />
      </button>
      {#if rounds.length}<span class="muted small">{pointsInWords(player.points)}</span>{/if}
      {#if unsent(player) !== undefined && desk.outbox.stuck}<span class="badge warning">
          {t('desk-waiting-to-send')}
        </span>{/if}
      {#if settings.check_in}
        <button
          class="button small here"
          aria-pressed={isHere(player)}
          onclick={() => (isHere(player) ? checkOut(player) : desk.checkIn([player], true))}
        >
          {isHere(player) ? t('desk-here') : t('desk-check-in')}<span class="visually-hidden">: {player.name}</span>
        </button>
      {/if}
    </li>
  {:else}
    <li class="row muted">{players.length ? t('desk-no-match') : t('desk-nobody-registered')}</li>
  {/each}
</ul>
{#if groups.missing?.length}<div>
    <button class="button small" onclick={checkInAll}>{t('desk-check-in-all')}</button>
  </div>{/if}

<style>
  .search {
    flex: 1 1 14rem;
  }
  li {
    min-height: 3rem;
    border-bottom: 1px solid var(--line);
  }
  .name {
    align-self: stretch;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
  }
  .name:hover strong {
    color: var(--accent);
    text-decoration: underline;
  }
  .here {
    flex: none;
    width: 6rem;
  }
</style>
