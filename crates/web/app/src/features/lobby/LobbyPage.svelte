<script lang="ts">
  import chair from 'art:icon/armchair';
  import eye from 'art:icon/eye';
  import GameRow from '../../game/GameRow.svelte';
  import { challengeLink } from '../../game/kinds';
  import KindSelect from '../../game/KindSelect.svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import Paged from '../../ui/Paged.svelte';
  import { t } from '../../words';
  import ChallengeRow from './ChallengeRow.svelte';
  import { Lobby } from './lobby.svelte';

  let kind = $state('');
  const lobby = new Lobby(() => kind);
</script>

<Page title={t('menu-lobby')} lead={t('lists-lobby-lead')}>
  {#snippet actions()}
    <div class="tools">
      <KindSelect bind:value={kind} />
      <a class="button primary" href={challengeLink(kind)}>{t('lists-post-challenge')}</a>
    </div>
  {/snippet}

  <ConnectionNotice state={lobby.connection} />
  <div class="split">
    <section class="stack tight" aria-labelledby="challenges">
      <h2 id="challenges">{t('lists-challenges')}</h2>
      <Paged pages={lobby.challenges}>
        {#snippet children(items)}
          {#each items as challenge (challenge.id)}<ChallengeRow {challenge} />{/each}
        {/snippet}
        {#snippet empty()}
          <div class="panel">
            <Empty art={chair} title={t('lists-nobody-waits')} text={t('lists-nobody-waits-text')}>
              <a class="button" href="/play/friend">{t('lists-invite')}</a>
              <a class="button" href="/play/bot">{t('menu-bot')}</a>
            </Empty>
          </div>
        {/snippet}
      </Paged>
    </section>

    <section class="stack tight" aria-labelledby="live">
      <h2 id="live">{t('lists-being-played')}</h2>
      <Paged pages={lobby.games}>
        {#snippet children(items)}
          {#each items as game (game.id)}<GameRow {game} />{/each}
        {/snippet}
        {#snippet empty()}
          <div class="panel">
            <Empty art={eye} title={t('lists-nothing-to-watch')} text={t('lists-nothing-to-watch-text')} />
          </div>
        {/snippet}
      </Paged>
    </section>
  </div>
</Page>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    min-width: 0;
    align-items: flex-end;
    gap: var(--space-2);
  }
</style>
