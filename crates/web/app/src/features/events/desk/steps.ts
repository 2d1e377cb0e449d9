import { moment, plural } from '../../../lib/format';
import type { Desk } from './desk.svelte';

export type Action =
  | 'sheet'
  | 'walk-in'
  | 'share'
  | 'players'
  | 'pair'
  | 'draft'
  | 'late'
  | 'calls'
  | 'results'
  | 'close'
  | 'finish'
  | 'print'
  | 'start'
  | 'standings'
  | 'resume';

export interface Step {
  title: string;
  text: string;
  /** The first is the one to take. */
  actions: [Action, string][];
  urgent?: boolean;
}

const MINUTE = 60_000;
/** How long the rule on lateness stays the next thing to do when nobody is marked as missing. */
const ROLL_CALL = 5 * MINUTE;

function beforeRound(desk: Desk): Step {
  const { players, rounds, rounds_planned, settings } = desk.page;
  const { draft, field } = desk.staff;
  const next = rounds.length + 1;
  const seated = players.filter(({ status }) => status === 'playing');
  const away = settings.check_in ? seated.filter((player) => !player.checked_in).length : 0;
  const leftOut = away ? ` ${away} who have not checked in would be left out.` : '';
  if (next === 1 && seated.length < 2) {
    const text = 'Paste the sign-up sheet, add people one by one, or let them register with the QR code.';
    return {
      title: desk.tab === 'setup' ? 'Check the set-up below, then add the players' : 'Add the players',
      text,
      actions: [
        ['sheet', 'Paste a sheet'],
        ['walk-in', 'Add a player'],
        ['share', 'Show the QR code'],
      ],
    };
  }
  if (!desk.arbitrates)
    return away
      ? {
          title: 'Check people in',
          text: `${seated.length - away} are here, and ${away} are missing.`,
          actions: [['players', 'Go to the list']],
        }
      : { title: `Round ${next} is not published yet`, text: 'Its boards appear here by themselves.', actions: [] };
  if (next > rounds_planned)
    return {
      title: 'Every round has been played',
      text: 'Finish to make the standings final.',
      actions: [['finish', 'Finish the tournament']],
    };
  if (draft?.stale)
    return {
      title: 'The draft is out of date',
      text: 'Players or points have changed since it was made.',
      actions: [['pair', `Pair round ${next} again`]],
      urgent: true,
    };
  if (draft)
    return {
      title: `Check round ${next}, then publish it`,
      text: `Players cannot see the draft.${leftOut}`,
      actions: [['draft', 'Go to the draft']],
    };
  const text = `${plural(field, 'player')} would be paired. You see a draft before anybody else does.${leftOut}`;
  if (next === 1 && away > field)
    return {
      title: 'Check people in',
      text,
      actions: [
        ['players', 'Go to the list'],
        ['pair', 'Pair round 1'],
      ],
    };
  return {
    title: `Pair round ${next}`,
    text,
    actions: [['pair', `Pair round ${next}`], ...(next > 1 ? [['finish', 'Finish early'] as [Action, string]] : [])],
  };
}

function duringRound(desk: Desk): Step {
  const { rounds, settings } = desk.page;
  const { calls, missing } = desk.staff;
  const { games, unfinished, disputed, arbitrates, now } = desk;
  const [round, starts, paused] = [rounds.length, desk.latest?.starts ?? 0, desk.latest?.paused.length ?? 0];
  const lateAfter = round <= settings.late_rounds ? starts + settings.late_minutes * MINUTE : undefined;
  const rollCall: Step['actions'] = lateAfter ? [['late', 'Who is missing?']] : [];
  const late = missing.filter(({ late_after }) => late_after && now > late_after).length;

  if (arbitrates && calls.length) {
    const text = `From board ${calls.map(({ board }) => board).join(', ')}.`;
    return {
      title: `${plural(calls.length, 'call')} for the arbiter`,
      text,
      actions: [['calls', 'See the calls']],
      urgent: true,
    };
  }
  if (arbitrates && late && !settings.online) {
    const text = 'One action disqualifies them and pairs only their opponents again.';
    return { title: `${plural(late, 'player is', 'players are')} too late`, text, actions: rollCall, urgent: true };
  }
  if (arbitrates && disputed.length) {
    const text = `The reports from board ${disputed.map(({ board }) => board).join(', ')} differ.`;
    return {
      title: `Settle ${plural(disputed.length, 'disputed result')}`,
      text,
      actions: [['results', 'Go to the results']],
      urgent: true,
    };
  }
  if (arbitrates && paused)
    return {
      title: `${plural(paused, 'game is', 'games are')} paused`,
      text: 'The clocks stand still.',
      actions: [['resume', 'Resume all games']],
      urgent: true,
    };
  if (!unfinished.length) {
    const text = arbitrates ? 'You see who would be cut before you confirm.' : 'The arbiter closes the round.';
    return { title: 'Every result is in', text, actions: arbitrates ? [['close', `Close round ${round}`]] : [] };
  }
  if (now < starts) {
    const text = `Players see their board on their own page.${lateAfter ? ` Anybody missing at ${moment(lateAfter)} is too late.` : ''}`;
    return {
      title: `Round ${round} starts at ${moment(starts)}`,
      text,
      actions: [
        ['print', 'Print the pairings'],
        ...(arbitrates ? [['start', 'Move the start'] as [Action, string]] : []),
      ],
    };
  }
  if (
    lateAfter &&
    now < lateAfter + ROLL_CALL &&
    unfinished.length === games.length &&
    (!settings.online || missing.length)
  ) {
    const text = settings.online
      ? `${plural(missing.length, 'player has', 'players have')} not come yet. At ${moment(lateAfter)} the hall disqualifies them by itself.`
      : `Mark the empty chairs. Anybody missing at ${moment(lateAfter)} is disqualified, and the opponent is paired again.`;
    return { title: 'See who is missing', text, actions: rollCall };
  }
  const some = unfinished.slice(0, 15).map(({ board }) => board);
  return {
    title: `${plural(unfinished.length, 'result')} of ${games.length} to come`,
    text: `Still playing: ${some.length > 1 ? 'boards' : 'board'} ${some.join(', ')}${unfinished.length > some.length ? ' and more' : ''}.`,
    actions: [['results', settings.online ? 'See the games' : 'Enter results'], ...rollCall],
  };
}

/** What this member of the staff should do now. */
export function nextStep(desk: Desk): Step {
  if (desk.page.stage === 'playing') return duringRound(desk);
  if (desk.page.stage !== 'finished') return beforeRound(desk);
  return {
    title: 'The tournament is finished',
    text: 'Print the standings, or export them as TRF, CSV or PGN.',
    actions: [['standings', 'Final standings']],
  };
}
