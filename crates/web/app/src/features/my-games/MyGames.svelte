<script lang="ts">
  import box from 'art:icon/archive';
  import { account } from '../../api/account.svelte';
  import GameRow from '../../game/GameRow.svelte';
  import { byUrgency, fetchMyGames, isMyTurn, PAGE_SIZE, type MyGame } from '../../game/summaries';
  import { moment } from '../../lib/format';
  import GameList from '../../game/GameList.svelte';
  import { adoptGames } from '../../person/session';
  import { myGameIds, seatsIn } from '../../person/seats';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import { toast, toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import Marked from '../../words/Marked.svelte';

  let skip = $state(0);
  const name = $derived(account.member?.name);
  const lead = $derived(name ? t('lists-members-lead') : t('lists-guests-lead'));

  function isGuests({ game }: MyGame): boolean {
    const seats = seatsIn(game.id);
    return seats !== undefined && !seats.owner;
  }

  async function adopt(reload: () => void): Promise<void> {
    const adopted = await adoptGames();
    toast(adopted ? t('lists-adopted', { count: adopted }) : t('lists-not-adopted'));
    reload();
  }
</script>

{#snippet list(title: string, games: MyGame[])}
  {#if games.length > 0}
    <section class="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {#each games as { game, side } (game.id)}<GameRow {game} {side} mine />{/each}
    </section>
  {/if}
{/snippet}

{#snippet empty()}
  <Empty art={box} title={t('lists-no-games')} text={t('lists-no-games-text')}>
    <a class="button primary" href="/play">{t('lists-play')}</a>
  </Empty>
{/snippet}

<Page title={t('shell-my-games')} {lead} width="narrow">
  {#snippet actions()}<a class="button" href="/pgn">{t('menu-pgn')}</a>{/snippet}

  <Load from={() => fetchMyGames(skip)}>
    {#snippet children({ waiting, playing, finished }, reload)}
      {const unowned = $derived([...playing, ...finished].filter(isGuests))}
      {#if name && unowned.length > 0}
        <div class="notice info row spread">
          <span class="grow">{t('lists-unowned', { count: unowned.length })}</span>
          <button class="button" onclick={() => adopt(reload).catch(toastError)}>{t('lists-adopt')}</button>
        </div>
      {:else if !name && unowned.length > 0 && account.policy.registration}
        <p class="notice info">
          <Marked code="lists-sign-up">
            {#snippet link(text: string)}<a href="/sign-up#%2Fgames">{text}</a>{/snippet}
          </Marked>
        </p>
      {/if}
      {#if waiting.length > 0}
        <section class="stack tight" aria-label={t('lists-invitations')}>
          <h2>{t('lists-invitations')}</h2>
          {#each waiting as { id, title, created } (id)}
            <a class="panel row spread" href="/join/{id}">
              <strong class="grow truncate">{title}</strong><span class="muted small">{moment(created)}</span>
              <span class="badge warning">{t('lists-waiting')}</span>
            </a>
          {/each}
        </section>
      {/if}
      {@render list(t('lists-your-turn'), playing.filter(isMyTurn).sort(byUrgency))}
      {@render list(
        t('lists-in-progress'),
        playing.filter((game) => !isMyTurn(game)),
      )}
      {#if name}
        {@render list(
          t('lists-only-here'),
          unowned.filter(({ game }) => game.status === 'over'),
        )}
        <GameList {name} title={t('lists-all-games')} {empty} above={playing.map(({ game }) => game.id)} />
      {:else}
        {@render list(t('lists-finished'), finished)}
        {#if waiting.length + playing.length + finished.length === 0}{@render empty()}{/if}
        <div class="row spread">
          {#if skip > 0}<button class="button" onclick={() => (skip -= PAGE_SIZE)}>{t('lists-newer')}</button>{/if}
          {#if myGameIds().length > skip + PAGE_SIZE}
            <button class="button" onclick={() => (skip += PAGE_SIZE)}>{t('lists-older')}</button>
          {/if}
        </div>
      {/if}
    {/snippet}
  </Load>
</Page>
