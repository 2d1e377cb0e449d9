<!-- @component A member's games, with a search and a download of what it finds. -->
<script lang="ts">
  import downloadIcon from 'art:icon/download';
  import searchIcon from 'art:icon/search';
  import type { Snippet } from 'svelte';
  import { account } from '../api/account.svelte';
  import { api, call } from '../api/client';
  import { Pages } from '../api/pages.svelte';
  import type { operations } from '../api/schema';
  import { sideName } from '../board/sides';
  import { t } from '../words';
  import GameRow from './GameRow.svelte';
  import KindSelect from './KindSelect.svelte';
  import Empty from '../ui/Empty.svelte';
  import Field from '../ui/Field.svelte';
  import Icon from '../ui/Icon.svelte';
  import Paged from '../ui/Paged.svelte';

  type Search = NonNullable<operations['search_history']['parameters']['query']>;

  interface Props {
    name: string;
    title: string;
    /** For a member with no games at all. */
    empty: Snippet;
    /** The ids of games that the page shows already. A search finds them too. */
    above?: string[];
  }
  let { name, title, empty: none, above = [] }: Props = $props();

  const BLANK = { opponent: '', game: '', outcome: '', side: '', rated: '', from: '', to: '' };
  const CHOICES = [
    {
      field: 'outcome',
      label: t('lists-result'),
      options: {
        won: t('summary-won'),
        drawn: t('summary-drawn'),
        lost: t('summary-lost'),
        playing: t('lists-in-progress'),
      },
    },
    { field: 'side', label: t('lists-colour'), options: { white: sideName('white'), black: sideName('black') } },
    { field: 'rated', label: t('lists-mode'), options: { true: t('summary-rated'), false: t('summary-casual') } },
  ] as const;

  let form = $state({ ...BLANK });
  let searching = $state(false);

  const search = $derived.by(() => {
    const { from, to, ...rest } = form;
    const at = (day: string, time: string): string => day && String(Date.parse(`${day}T${time}`) || '');
    const fields = { ...rest, since: at(from, '00:00'), until: at(to, '24:00') };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));
  });
  const isNarrowed = $derived(Object.keys(search).length > 0);

  const pages = new Pages(
    () => ({ name, search }),
    async ({ name, search }, after) => {
      const params = { path: { name }, query: { ...(search as Search), after } };
      const { games, next } = await call(api.GET('/api/members/{name}/games', { params }));
      return { items: games, next };
    },
  );

  function toggleSearch(): void {
    searching = !searching;
    form = { ...BLANK };
  }
</script>

<section class="stack tight" aria-label={title}>
  <div class="row spread">
    <h2>{title}</h2>
    {#if searching || pages.items?.length}
      <div class="row">
        <button class="button small" aria-pressed={searching} onclick={toggleSearch}>
          <Icon art={searchIcon} />{t('lists-search')}
        </button>
        <a
          class="button small"
          href="/api/members/{encodeURIComponent(name)}/pgn?{new URLSearchParams(search)}"
          aria-label={t('lists-download')}
          download
        >
          <Icon art={downloadIcon} />PGN
        </a>
      </div>
    {/if}
  </div>

  {#if searching}
    <div class="panel grid" role="search" style:--column="9rem">
      <Field label={t('lists-opponent')}><input type="search" bind:value={form.opponent} autocapitalize="off" /></Field>
      <KindSelect bind:value={form.game} />
      {#each CHOICES as { field, label, options } (field)}
        <Field {label}>
          <select bind:value={form[field]}>
            <option value="">{t('lists-any')}</option>
            {#each Object.entries(options) as [value, text] (value)}<option {value}>{text}</option>{/each}
          </select>
        </Field>
      {/each}
      <Field label={t('lists-from')}><input type="date" bind:value={form.from} /></Field>
      <Field label={t('lists-to')}><input type="date" bind:value={form.to} /></Field>
    </div>
  {/if}

  <Paged {pages}>
    {#snippet children(games)}
      {#each games.filter(({ game }) => searching || !above.includes(game.id)) as { game, side, gain } (game.id)}<GameRow
          {game}
          {side}
          {gain}
          mine={name === account.member?.name}
        />{/each}
    {/snippet}
    {#snippet empty()}
      {#if isNarrowed}
        <Empty art={searchIcon} title={t('lists-none-fits')}>
          <button class="button" onclick={() => (form = { ...BLANK })}>{t('lists-clear')}</button>
        </Empty>
      {:else}
        {@render none()}
      {/if}
    {/snippet}
  </Paged>
</section>
