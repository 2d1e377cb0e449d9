<script lang="ts">
  import { account } from '../../api/account.svelte';
  import { api, call } from '../../api/client';
  import { writerOf } from '../../lib/format';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import SeasonDialog from './admin/SeasonDialog.svelte';

  let { id }: { id: string } = $props();

  let isEditing = $state(false);
</script>

<Load from={() => call(api.GET('/api/club/seasons/{id}', { params: { path: { id } } }))}>
  {#snippet children({ season, events, lines }, reload)}
    {const score = $derived(writerOf(lines.flatMap(({ results }) => results.map((result) => result?.worth ?? 0))))}
    <Page
      title={season.name}
      lead={season.best ? t('club-best-count', { count: season.best }) : t('club-all-count')}
      parent={{ href: '/club?tab=seasons', label: t('club-tab-seasons') }}
    >
      {#snippet actions()}
        <button class="button" onclick={() => print()}>{t('club-print')}</button>
        <a class="button" href="/api/club/seasons/{id}/results.html" download>{t('club-for-website')}</a>
        {#if account.member?.admin}
          <button class="button" onclick={() => (isEditing = true)}>{t('club-edit')}</button>
        {/if}
      {/snippet}
      <ol class="small">
        {#each events as event (event.id)}
          <li>
            <a href="/events/{event.id}">{event.name}</a>
            {#if !event.finished}<span class="muted">{t('club-as-it-stands')}</span>{/if}
          </li>
        {/each}
      </ol>
      {#if lines.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="table-scroll" role="region" aria-label={season.name} tabindex="0">
          <table class="table">
            <thead>
              <tr>
                <th class="slim">{t('club-place')}</th>
                <th>{t('common-name')}</th>
                <th class="numeric">{t('club-total')}</th>
                {#each events as event, index (event.id)}<th class="numeric" title={event.name}>{index + 1}.</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each lines as { rank, person, name, total, results } (person)}
                <tr>
                  <td>{rank}</td>
                  <th scope="row">
                    {#if name}<a href="/club/people/{person}">{name}</a>{:else}{t('club-erased')}{/if}
                  </th>
                  <td class="numeric"><strong>{score(total)}</strong></td>
                  {#each results as result, index (index)}
                    <td class={['numeric', { muted: !result?.counts }]}>
                      {result && (result.counts ? score(result.worth) : `(${score(result.worth)})`)}
                    </td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {:else}
        <p class="notice">{t('club-season-empty')}</p>
      {/if}
      <p class="muted small">
        {season.places.length ? t('club-by-places', { places: season.places.join(', ') }) : t('club-by-points')}
      </p>
    </Page>
    {#if isEditing}
      <SeasonDialog {id} {season} onclose={() => (isEditing = false)} onsaved={() => ((isEditing = false), reload())} />
    {/if}
  {/snippet}
</Load>
