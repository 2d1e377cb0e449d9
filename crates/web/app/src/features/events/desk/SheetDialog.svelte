<script lang="ts">
  import { api, call, rawBody } from '../../../api/client';
  import { Latest } from '../../../api/latest.svelte';
  import { plural } from '../../../lib/format';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { plain } from '../words';
  import type { Desk } from './desk.svelte';
  import FormDialog from './FormDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  const MAIL = /^[^\s@,;<>"]+@[^\s@,;<>"]+$/;
  let text = $state('');
  let file = $state.raw<File>();
  const sheet = new Latest(
    () => [text, file?.name, file?.lastModified],
    async (_, signal) =>
      file || text.trim()
        ? call(api.POST('/api/events/sheet', { ...rawBody(file ?? new Blob([text])), signal }))
        : undefined,
  );
  const roster = $derived(sheet.error ? undefined : sheet.value);
  const known = $derived(desk.page.players.map(({ name }) => plain(name)));
  /** By line, where the organiser has overruled the default, which leaves out those on the list already. */
  let ticks = $state<Record<number, boolean>>({});
  const rows = $derived(
    (roster?.entrants ?? []).map((entrant) => {
      const isKnown = known.includes(plain(entrant.name));
      return {
        ...entrant,
        isKnown,
        taken: ticks[entrant.line] ?? !isKnown,
        badMail: !!entrant.email && !MAIL.test(entrant.email),
      };
    }),
  );
  const people = $derived(
    rows
      .filter(({ taken }) => taken)
      .map(({ name, rating, title, federation, fide_id, club, email, badMail }) => ({
        name,
        rating,
        title,
        federation,
        fide_id,
        club,
        email: badMail ? '' : email,
      })),
  );
  const seats = $derived(desk.page.seats_left);
</script>

<FormDialog
  {desk}
  wide
  title="Import a sign-up sheet"
  action="Add {plural(people.length, 'player')}"
  command={people.length && sheet.current ? { command: 'enrol', people } : undefined}
>
  <Field label="Paste it here" hint="One player a line, as copied from a spreadsheet. Only names are needed.">
    <textarea rows="4" bind:value={text} oninput={() => ([file, ticks] = [undefined, {}])}></textarea>
  </Field>
  <div class="row">
    <FileButton label="Or choose a CSV or xlsx file" onfile={(chosen) => ([file, ticks] = [chosen, {}])} />
    <span class="muted small">{file?.name}</span>
  </div>
  {#if sheet.error}<p class="notice danger">{sheet.error}</p>{/if}
  {#if roster}
    {#if roster.problems.length}
      <div class="notice warning">
        <strong>{plural(roster.problems.length, 'line is', 'lines are')} left out</strong>
        <ul>
          {#each roster.problems as { line, text }, index (index)}<li>Line {line}: {text}</li>{/each}
        </ul>
      </div>
    {/if}
    <p role="status">
      <strong>{plural(people.length, 'player')} to add.</strong>
      {#if rows.some(({ namesake }) => namesake)}Some share a name: untick a line that is the same person.{/if}
      {#if seats !== null}
        {people.length > seats
          ? `${people.length - seats} of them would join the waiting list.`
          : `${plural(seats - people.length, 'seat')} would be left.`}
      {/if}
    </p>
    <table class="table">
      <thead><tr><th class="slim">Add</th><th>Name</th><th class="numeric">Rating</th><th>Club</th></tr></thead>
      <tbody>
        {#each rows as { line, name, rating, club, namesake, isKnown, badMail, taken } (line)}
          <tr>
            <td>
              <input
                type="checkbox"
                aria-label="Add line {line}"
                bind:checked={() => taken, (on) => (ticks[line] = on)}
              />
            </td>
            <td>
              {name}
              {#if isKnown}<span class="badge info">on the list already</span>{/if}
              {#if namesake}<span class="badge warning">same name as line {namesake}</span>{/if}
              {#if badMail}<span class="badge warning">mail address left out</span>{/if}
            </td>
            <td class="numeric">{rating}</td>
            <td>{club}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</FormDialog>
