<!-- @component A day's puzzle with its leaderboard. A solution is sent as soon as there is one and the hall can be reached. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { shareLink } from '../../../api/hall';
  import { messageOf } from '../../../api/problem';
  import { untilAnswered } from '../../../api/retry';
  import { settings } from '../../../lib/settings';
  import { copyAndTell } from '../../../ui/messages.svelte';
  import { fetchResults, sendResult, type Results } from '../api';
  import { attemptAt } from '../play/attempts';
  import Play from '../play/Play.svelte';
  import { dayName, type KeptDaily } from './days';
  import Leaderboard from './Leaderboard.svelte';
  import { shareText } from './share';

  const MINUTE_MS = 60_000;

  let { daily, ontoday }: { daily: KeptDaily; ontoday: () => void } = $props();

  let now = $state(Date.now());
  const minutesLeft = $derived(Math.ceil((daily.midnight - now) / MINUTE_MS));

  const best = $derived(attemptAt(daily.puzzle.maze).best);
  let name = $state(settings.name.value);
  let results = $state.raw<Results>();
  let status = $state('');
  /** Known in advance, because some browsers only let a page copy straight after a tap. */
  let url = $state('');
  const text = $derived(best && shareText(daily, best.turns.length, best.helped, results?.streak ?? 0, url));

  async function exchange(turns: string[] | undefined, name: string, signal: AbortSignal): Promise<void> {
    const send = (attempt: AbortSignal): Promise<Results> =>
      turns ? sendResult(daily.day, { turns, name }, attempt) : fetchResults(daily.day, attempt);
    const onretry = (): void => void (status = turns ? 'Your result is waiting to be sent.' : 'No connection.');
    try {
      const answer = await untilAnswered(send, { onretry, signal });
      if (!signal.aborted) [results, status] = [answer, ''];
    } catch (error) {
      if (!signal.aborted) status = messageOf(error);
    }
  }

  $effect(() => {
    const [turns, signed, signal] = [best?.turns, name, getAbortSignal()];
    untrack(() => void exchange(turns, signed, signal));
  });

  $effect(() => {
    void shareLink(`/maze/daily/${daily.day}`).then((link) => (url = link.url));
    const timer = setInterval(() => (now = Date.now()), 5000);
    return () => clearInterval(timer);
  });
</script>

{#if minutesLeft <= 0 || daily.day !== daily.today}
  <p class="notice info small row spread">
    {minutesLeft <= 0 ? 'There is a new puzzle, whenever you are ready.' : 'This is an earlier puzzle.'}
    <button class="button small" onclick={ontoday}>Go to today's</button>
  </p>
{/if}

<Play
  puzzle={daily.puzzle}
  heading={dayName(daily.day, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })}
  difficulty={daily.difficulty}
  ranked
>
  {#snippet next()}
    <button class="button primary" onclick={() => text && copyAndTell(text, 'Result')}>Copy my result</button>
    <a class="button" href="/maze/practice">Practise</a>
  {/snippet}
  <Leaderboard {results} {status} solved={best !== null} bind:name />
  {#if text}<pre class="notice small" aria-label="Your result, to share">{text}</pre>{/if}
  {#if minutesLeft > 0}
    <p class="muted small">The next puzzle comes in {Math.floor(minutesLeft / 60)} h {minutesLeft % 60} min.</p>
  {/if}
</Play>

<style>
  pre {
    font-family: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
