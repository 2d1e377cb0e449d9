<!-- @component Enters people of the club's register. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Schema } from '../../../api/client';
  import { fetchEntries } from '../../../api/events';
  import { Latest } from '../../../api/latest.svelte';
  import { plain } from '../../../lib/names';
  import { entryOf, fetchRegister, found, inBrief, paceOf, type Listed } from '../../../roster/register';
  import Choice from '../../../ui/Choice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Spinner from '../../../ui/Spinner.svelte';
  import { t } from '../../../words';
  import { planOf } from '../words';
  import type { Desk } from './desk.svelte';
  import FormDialog from './FormDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  const MOST_SHOWN = 200;
  const { settings, round } = $derived(desk.page);
  const pace = $derived(paceOf(planOf(settings, round + 1)));
  let search = $state('');
  let chosen = $state<'club' | 'outside'>();
  const ticked = new SvelteSet<string>();

  const others = new Latest(
    () => desk.page.players.length,
    async () => {
      const [people, entries] = await Promise.all([fetchRegister(), fetchEntries(desk.id, desk.token)]);
      const entered = new Set(entries.map(({ person }) => person.register_id ?? plain(person.name)));
      return people.filter(({ id, name }) => !entered.has(id) && !entered.has(plain(name)));
    },
  );
  const shown = $derived(found(others.value ?? [], search).slice(0, MOST_SHOWN));
  /**
   * The two are different scales, so one serves for all: that which more of the people have. A provisional club rating
   * is still near the 1500 that everybody starts with, and counts only where there is no other.
   */
  const usual = $derived.by(() => {
    const count = (has: (person: Listed) => unknown): number => (others.value ?? []).filter(has).length;
    const outside = count((it) => entryOf(it.details, pace).rating);
    const isClubs = count((it) => (outside ? clubRating(it)?.provisional === false : clubRating(it))) > outside;
    return isClubs && !settings.federation ? 'club' : 'outside';
  });
  const seeding = $derived(chosen ?? usual);
  // The order of entry is a team's board order.
  const people = $derived(
    (others.value ?? [])
      .filter(({ id }) => ticked.has(id))
      .map(entry)
      .sort((one, other) => (other.rating ?? 0) - (one.rating ?? 0)),
  );

  function clubRating({ ratings }: Listed): Listed['ratings'][number]['rating'] | undefined {
    const inGame = ratings.filter(({ list }) => list.game === settings.game);
    return (inGame.find(({ list }) => list.pace === pace) ?? inGame[0])?.rating;
  }

  function entry(listed: Listed): Schema<'EventPerson'> {
    const person = entryOf(listed.details, pace);
    return {
      ...person,
      register_id: listed.id,
      rating: seeding === 'club' ? clubRating(listed)?.points : person.rating,
    };
  }
</script>

<FormDialog
  {desk}
  title={t('register-pick')}
  action={t('desk-add-players', { count: people.length })}
  command={people.length ? { command: 'enrol', people } : undefined}
>
  <Choice
    label={t('register-seeding')}
    options={[
      { value: 'club', label: t('register-club-rating') },
      { value: 'outside', label: t('register-outside-rating') },
    ]}
    bind:value={() => seeding, (scale) => (chosen = scale)}
  />
  <div class="row nowrap">
    <input
      class="grow"
      type="search"
      placeholder={t('events-find-name')}
      aria-label={t('events-find-name')}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
      bind:value={search}
    />
    <button type="button" class="button" onclick={() => shown.forEach(({ id }) => ticked.add(id))}>
      {t('register-tick-all')}
    </button>
  </div>
  <Fault text={others.error} />
  {#if others.value}
    <div>
      {#each shown as person (person.id)}
        <label class="row nowrap">
          <input
            type="checkbox"
            bind:checked={() => ticked.has(person.id), (on) => (on ? ticked.add(person.id) : ticked.delete(person.id))}
          />
          {const doubt = $derived(seeding === 'club' && clubRating(person)?.provisional ? '?' : '')}
          <span class="grow">{person.name} <span class="muted small">{inBrief(entry(person))}{doubt}</span></span>
        </label>
      {:else}
        <p class="muted">{t('register-nobody-else')} <a href="/club?tab=register">{t('register-title')}</a></p>
      {/each}
    </div>
  {:else if !others.error}
    <Spinner />
  {/if}
</FormDialog>

<style>
  label {
    min-height: 2.75rem;
    border-bottom: 1px solid var(--line);
  }
  .button {
    flex: none;
  }
</style>
