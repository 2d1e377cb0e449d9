<!-- @component An invitation, as its host, its guest or a latecomer sees it. -->
<script lang="ts">
  import closed from 'art:icon/door-closed';
  import { onDestroy, untrack } from 'svelte';
  import { account } from '../../api/account.svelte';
  import { readFen } from '../../board/position';
  import { sideName, theSide } from '../../board/sides';
  import { playSound } from '../../board/sound';
  import { opposite, SIDES } from '../../board/types';
  import MatchUp from '../../game/setup/MatchUp.svelte';
  import { timeName } from '../../game/time';
  import { ruleBookName } from '../../game/words';
  import { tokensFor } from '../../person/seats';
  import { waitFor } from '../../person/waits.svelte';
  import { router } from '../../routing/router.svelte';
  import Advice from '../../ui/Advice.svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { confirm, toastError } from '../../ui/messages.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { t } from '../../words';
  import Agreement from './Agreement.svelte';
  import DirectChallenge from './DirectChallenge.svelte';
  import { isPending, Meeting, type Invitation } from './invitation.svelte';
  import JoinForm from './JoinForm.svelte';

  let { first, onrevoked }: { first: Invitation; onrevoked: () => void } = $props();

  const meeting = untrack(() => new Meeting(first, onrevoked));
  onDestroy(() => meeting.close());

  const { id, status, host, you, names, share, board, fen, time, rules, picks_armies, open, rated } = $derived(
    meeting.invitation,
  );
  const { to, declined } = $derived(meeting.invitation);
  const hasCards = $derived(meeting.invitation.club_cards !== null);
  const removed = $derived(meeting.removed);
  const isSeated = $derived(you !== null || tokensFor(id).length > 0);
  const isWaiting = $derived(you !== null && isPending(meeting.invitation));
  const side = $derived(you ?? opposite(host));
  const whole = $derived(readFen(board.start, board.kinds).pieces);
  const title = $derived.by(() => {
    if (status === 'choosing') return t('meeting-choose-armies');
    if (to && you) return t('meeting-challenged', { name: to });
    if (to === account.member?.name) return t('meeting-challenges-you', { name: names[host] ?? '' });
    if (to) return t('meeting-is-for', { name: to });
    if (open)
      return you ? t('meeting-in-lobby') : t('meeting-wants-game', { name: names[host] || t('meeting-a-guest') });
    return you ? t('meeting-invite-friend') : t('meeting-invites-you', { name: names[host] || t('meeting-a-friend') });
  });

  $effect(() => {
    if (isWaiting) waitFor({ kind: open && you === host ? 'challenge' : 'invitation', id });
  });

  // People also pass on what is in the address bar.
  $effect(() => {
    const code = share && !open && !to && status === 'open' && new URL(share.url).hash;
    if (code) untrack(() => router.go(location.pathname + code, { replace: true }));
  });

  $effect(() => {
    if (status !== 'started' || !isSeated) return;
    untrack(() => {
      playSound('notice');
      router.go(`/game/${id}`, { replace: true });
    });
  });

  async function cancel(): Promise<void> {
    if (!(await confirm({ title: t('meeting-call-off-question'), yes: t('meeting-call-off'), danger: true }))) return;
    await meeting.command({ type: 'cancel' }).catch(toastError);
  }
</script>

{#if status === 'cancelled' || status === 'expired'}
  <Empty
    art={closed}
    title={t(status === 'expired' ? 'meeting-expired' : declined ? 'meeting-declined' : 'meeting-called-off')}
  >
    <a class="button primary" href={open ? '/lobby' : '/play/friend'}>
      {open ? t('meeting-back-to-lobby') : t('meeting-invite-again')}
    </a>
  </Empty>
{:else if status !== 'open' && !isSeated}
  <Empty art={closed} title={t('meeting-taken')} text={open ? t('meeting-taken-in-lobby') : t('meeting-used')}>
    {#if status === 'started'}<a class="button primary" href="/game/{id}">{t('meeting-watch')}</a>{/if}
    <a class="button" href={open ? '/lobby' : '/play/friend'}>
      {open ? t('meeting-back-to-lobby') : t('meeting-start-own')}
    </a>
  </Empty>
{:else if status !== 'started'}
  <ConnectionNotice state={meeting.connection} />
  <div class="named">
    <Page {title}>
      <div class="split">
        <div class="panel stack">
          <div class="row">
            <span class="badge good">{picks_armies ? t(hasCards ? 'menu-cards' : 'menu-war') : board.title}</span>
            {#if rated}<span class="badge info">{t('summary-rated')}</span>{/if}
            <span class="badge">{timeName(time, board.notation)}</span>
            {#if rules !== 'fide'}<span class="badge">{ruleBookName(rules)}</span>{/if}
            <span class="badge">{t('lists-you-play', { side: theSide(side, board.notation) })}</span>
            {#each SIDES as owner (owner)}
              {const count = $derived(removed.filter((square) => whole[square]?.side === owner).length)}
              {#if count > 0}<span class="badge warning">
                  {t('meeting-pieces-short', { side: sideName(owner, board.notation), count })}
                </span>{/if}
            {/each}
          </div>
          {#if status === 'choosing'}
            <Agreement {meeting} {side} />
          {:else if to}
            <DirectChallenge {meeting} name={to} />
          {:else if share && open}
            <p class="waiting muted" role="status">{t('meeting-waiting-for-anyone')}</p>
            <p>{t('meeting-stays-listed')}</p>
            <a class="button" href="/lobby">{t('meeting-back-to-lobby')}</a>
          {:else if share}
            <p>{t('meeting-share')}</p>
            <CopyLink url={share.url} label={t('meeting-link')} />
            <Advice text={share.advice} />
            <p class="waiting muted" role="status">{t('meeting-waiting-for-friend')}</p>
          {:else}
            <JoinForm {meeting} />
          {/if}
          {#if you}<button class="button quiet" onclick={cancel}>{t('meeting-call-off')}</button>{/if}
        </div>

        <MatchUp
          {board}
          {fen}
          {removed}
          orientation={side}
          onremove={status === 'choosing' && !rated && !hasCards
            ? (squares) => meeting.remove(squares).catch(toastError)
            : undefined}
        >
          {#if picks_armies && status === 'open'}
            <p class="notice info small">{t('meeting-armies-may-change')}</p>
          {/if}
        </MatchUp>
      </div>
    </Page>
  </div>
{:else}
  <Spinner />
{/if}

<style>
  .named {
    overflow-wrap: anywhere;
  }
  .badge {
    white-space: normal;
  }
  .waiting {
    font-weight: 600;
    text-align: center;
  }
</style>
