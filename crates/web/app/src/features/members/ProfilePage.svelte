<script lang="ts">
  import box from 'art:icon/archive';
  import { account } from '../../api/account.svelte';
  import { api, call, type Schema } from '../../api/client';
  import { fetchKinds, kindName, type GameKind } from '../../game/kinds';
  import { ratingText } from '../../game/words';
  import { day } from '../../lib/format';
  import GameList from '../../game/GameList.svelte';
  import { router } from '../../routing/router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';
  import Approach from './Approach.svelte';
  import Marks from './Marks.svelte';
  import RatingGraph from '../../game/RatingGraph.svelte';

  let { name }: { name: string } = $props();

  let picked = $state(router.query('game'));
  const fetchProfile = (): Promise<[Schema<'Profile'>, GameKind[]]> =>
    Promise.all([call(api.GET('/api/members/{name}', { params: { path: { name } } })), fetchKinds()]);
  const fetchPoints = (game: string): Promise<Schema<'RatingPoint'>[]> =>
    call(api.GET('/api/members/{name}/ratings/{game}', { params: { path: { name, game } } }));
</script>

<Load from={fetchProfile}>
  {#snippet children([{ member, ratings }, kinds])}
    {const isOwn = $derived(member.name === account.member?.name)}
    {const shown = $derived(ratings.find(({ game }) => game === picked) ?? ratings[0])}
    <Page title={member.name} lead={t('members-since', { day: day(member.created) })} width="narrow">
      {#snippet actions()}
        <Marks {member} />
        {#if isOwn}<a class="button" href="/account">
            {t('members-your-account')}
          </a>{:else if account.member && !member.banned}<Approach name={member.name} />{/if}
      {/snippet}

      {#if shown}
        {const { won, drawn, lost } = $derived(shown)}
        <section class="panel stack" aria-label={t('members-ratings')}>
          <Choice
            label={t('members-ratings')}
            columns={3}
            options={ratings.map(({ game, rating }) => ({
              value: game,
              label: ratingText(rating),
              note: kindName(kinds, game),
            }))}
            bind:value={() => shown.game, (game) => (picked = game)}
          />
          <Load from={() => fetchPoints(shown.game)}>
            {#snippet children(points)}<RatingGraph {points} />{/snippet}
          </Load>
          <p class="muted small">
            {t('members-record', { count: won + drawn + lost, won, drawn, lost })}
            {#if shown.rating.provisional}{t('members-question-mark')}{/if}
            <a href="/members?game={shown.game}">{t('members-leaderboard')}</a>
          </p>
        </section>
      {:else}
        <p class="notice">
          {t('members-no-rating')}
          {#if isOwn}<Marked code="members-get-rating">
              {#snippet link(text: string)}<a href="/lobby">{text}</a>{/snippet}
            </Marked>{/if}
        </p>
      {/if}

      <GameList name={member.name} title={t('members-games')}>
        {#snippet empty()}
          <Empty art={box} title={t('members-no-games')} text={t('members-no-games-text')} />
        {/snippet}
      </GameList>
      {#if isOwn}<p class="muted small">{t('members-others-see')}</p>{/if}
    </Page>
  {/snippet}
</Load>
