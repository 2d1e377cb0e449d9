<!-- @component The draft that a game begins with: the pack to choose from, and the deck so far. -->
<script lang="ts">
  import eyeOff from 'art:icon/eye-off';
  import type { Schema } from '../../../api/client';
  import { opposite, type Side } from '../../../board/types';
  import Controls from '../../../game/Controls.svelte';
  import Prompts from '../../../game/Prompts.svelte';
  import type { GameSession } from '../../../game/session.svelte';
  import { playerName } from '../../../game/words';
  import ConnectionNotice from '../../../ui/ConnectionNotice.svelte';
  import Fault from '../../../ui/Fault.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Page from '../../../ui/Page.svelte';
  import { t } from '../../../words';
  import Marked from '../../../words/Marked.svelte';
  import type { Face } from '../cards';
  import type { Device } from '../table/device.svelte';
  import RankKey from '../table/RankKey.svelte';
  import Pack from './Pack.svelte';
  import Picks from './Picks.svelte';

  interface Props {
    session: GameSession;
    device: Device;
    draft: Schema<'DraftView'>;
    faces: Record<string, Face>;
    error: string;
  }
  let { session, device, draft, faces, error }: Props = $props();

  const { info, present } = $derived(session.view);
  const { round, rounds, picked, pack, picks } = $derived(draft);
  const nameOf = (side: Side): string => playerName(info.players, side, info.board.notation);
  const other = $derived(opposite(session.side ?? 'white'));
  const facesOf = (ids: string[]): Face[] => ids.flatMap((id) => faces[id] ?? []);
  const lead = $derived.by(() => {
    if (!session.side) return t('card-draft-watching', { white: nameOf('white'), black: nameOf('black') });
    if (device.covered || picked[session.side]) return undefined;
    return t(round % 2 === 1 ? 'card-draft-fresh' : 'card-draft-passed', { name: nameOf(other) });
  });
</script>

<ConnectionNotice state={session.connection} />

<Page title={t('card-draft-title', { round, rounds })} width="wide">
  <div class="stack tight">
    <progress max={rounds} value={round - 1} aria-label={t('card-draft-progress')}></progress>
    <p class="muted" role="status">{lead}</p>
  </div>
  <Fault text={error} />
  {#if device.covered}
    <div class="pause stack">
      <span><Icon art={eyeOff} /> <Marked code="card-table-pass-device" data={{ name: nameOf(device.holder) }} /></span>
      <button class="button" onclick={() => device.uncover()}>
        {t('card-draft-show-pack', { name: nameOf(device.holder) })}
      </button>
    </div>
  {:else if session.side}
    {#if picked[session.side]}
      <p class="pause" role="status">
        {t(present[other] ? 'card-draft-waiting' : 'card-draft-away', { name: nameOf(other) })}
      </p>
    {:else}
      {#key `${session.side} ${round}`}
        <Pack faces={facesOf(pack)} {picks} ontake={(ids) => session.act(`pick:${ids.join(',')}`)} />
      {/key}
    {/if}
    {#if info.board.war}<div class="narrow"><RankKey board={info.board} near={session.side} /></div>{/if}
    {#if picks.length > 0}<Picks faces={facesOf(picks)} />{/if}
  {/if}
  <div class="narrow"><Controls {session} /><Prompts {session} /></div>
</Page>

<style>
  progress {
    width: 100%;
  }
  .pause {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 16rem;
    padding: var(--space-4);
    border-radius: var(--radius-large);
    background: repeating-linear-gradient(45deg, #34206b 0 10px, #3d2780 10px 20px);
    color: #fff;
    text-align: center;
    box-shadow: inset 0 0 0 3px rgb(240 205 130 / 55%);
  }
  .narrow {
    width: min(100%, 26rem);
    margin-inline: auto;
  }
</style>
