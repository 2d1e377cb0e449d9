import { account } from '../../../api/account.svelte';
import type { Round } from '../../../api/events';
import { moment } from '../../../lib/format';
import { t } from '../../../words';
import { owedGames } from '../formats';
import { isClosing, sessionInWords } from '../session/progress';
import { seriesOf } from '../words';
import type { Desk } from './desk.svelte';

export type Action =
  | 'pick'
  | 'sheet'
  | 'walk-in'
  | 'share'
  | 'players'
  | 'teams'
  | 'chart'
  | 'door'
  | 'pair'
  | 'anyway'
  | 'keep-rounds'
  | 'begin'
  | 'open'
  | 'end'
  | 'setup'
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
  const { players, rounds, rounds_planned, settings, format } = desk.page;
  const { draft, field } = desk.staff;
  const next = desk.page.round + 1;
  if (next <= rounds.length) return amongFixtures(desk);
  const seated = players.filter(({ status }) => status === 'playing');
  const away = settings.check_in ? seated.filter((player) => !player.checked_in).length : 0;
  const withLeftOut = (text: string): string => (away ? t('desk-step-left-out', { text, count: away }) : text);
  if (next === 1 && seated.length < 2) {
    const text = t('desk-step-add-text');
    return {
      title: desk.tab === 'setup' ? t('desk-step-check-set-up') : t('desk-step-add'),
      text,
      actions: [
        ...(account.member?.admin ? [['pick', t('register-pick')] as [Action, string]] : []),
        ['sheet', t('desk-paste-sheet')],
        ['walk-in', t('desk-add-player')],
        ['share', t('desk-show-code')],
      ],
    };
  }
  if (format.course === 'session' && desk.arbitrates) return beforeSession(desk);
  if (next === 1 && format.teams && field < 2)
    return { title: t('desk-step-teams'), text: t('desk-teams-hint'), actions: [['teams', t('formats-teams')]] };
  if (!desk.arbitrates)
    return away
      ? {
          title: t('desk-step-check-in'),
          text: t('desk-step-check-in-text', { here: seated.length - away, missing: away }),
          actions: [['players', t('desk-to-list')]],
        }
      : { title: t('desk-step-unpublished', { round: next }), text: t('desk-step-unpublished-text'), actions: [] };
  if (next > rounds_planned)
    return {
      title: t('desk-step-all-played'),
      text: t('desk-step-all-played-text'),
      actions: [['finish', t('desk-finish-tournament')]],
    };
  if (draft?.stale)
    return {
      title: t('desk-step-stale'),
      text: t('desk-step-stale-text'),
      actions: [['pair', t('desk-pair-again', { round: next })]],
      urgent: true,
    };
  if (draft)
    return {
      title: t('desk-step-draft', { round: next }),
      text: withLeftOut(t('desk-step-draft-text')),
      actions: desk.tab === 'round' ? [] : [['draft', t('desk-to-draft')]],
    };
  if (format.course === 'nights' && settings.check_in) {
    const door: [Action, string] = ['door', t('desk-door')];
    const pair: [Action, string] = ['pair', t('desk-pair', { round: next })];
    const finish: Step['actions'] = next > 1 ? [['finish', t('desk-finish-season')]] : [];
    return {
      title: t('desk-step-tonight'),
      text: t('desk-step-tonight-text', { count: field }),
      actions: field < 2 ? [door, ['players', t('desk-to-list')], ...finish] : [pair, door],
    };
  }
  const text = withLeftOut(t(format.teams ? 'desk-step-pair-teams' : 'desk-step-pair-text', { count: field }));
  if (next === 1 && away > field)
    return {
      title: t('desk-step-check-in'),
      text,
      actions: [
        ['players', t('desk-to-list')],
        ['pair', t('desk-pair', { round: next })],
      ],
    };
  return {
    title: t('desk-pair', { round: next }),
    text,
    actions: [
      ['pair', t('desk-pair', { round: next })],
      ...(next > 1 ? [['finish', t('desk-finish-early')] as [Action, string]] : []),
    ],
  };
}

/** In a list of fixtures no round has to be closed, and a game can be played at any time. */
function amongFixtures(desk: Desk): Step {
  const { round, rounds, settings } = desk.page;
  const owed = owedGames(desk.page).length;
  const finish: Step['actions'] = desk.arbitrates
    ? [['finish', t(owed ? 'desk-finish-early' : 'desk-finish-tournament')]]
    : [];
  if (!owed) return { title: t('desk-step-all-played'), text: t('desk-step-all-played-text'), actions: finish };
  const isOwed = ({ boards }: Round): boolean => boards.some(({ black, result }) => black && !result);
  const begin: Step['actions'] =
    desk.arbitrates && rounds[round] && (settings.online || isOwed(rounds[round]))
      ? [['begin', t('desk-begin', { round: round + 1 })]]
      : [];
  const grid: Step['actions'] = [rounds.length > 1 ? ['chart', t('desk-to-grid')] : ['results', t('desk-to-results')]];
  const leadsOn = settings.online && !desk.unfinished.length;
  return {
    title: t('desk-step-owed', { count: owed }),
    text: t(settings.online ? 'desk-step-owed-online' : 'desk-step-owed-text'),
    actions: [...(leadsOn ? [...begin, ...grid] : [...grid, ...begin]), ...(desk.unfinished.length ? [] : finish)],
  };
}

function beforeSession(desk: Desk): Step {
  const { settings } = desk.page;
  if (settings.system === 'simul' && desk.player(settings.simul.host)?.status !== 'playing') {
    const actions: Step['actions'] = desk.organises ? [['setup', t('desk-set-up')]] : [];
    return { title: t('session-pick-host'), text: t('session-pick-host-text'), actions };
  }
  return {
    title: sessionInWords(desk.page, desk.now),
    text: t('session-start-text', { count: desk.staff.field }),
    actions: [
      ['open', t('session-start')],
      ['share', t('desk-show-code')],
    ],
  };
}

function duringSession(desk: Desk): Step {
  const mayEnd = desk.arbitrates && (!isClosing(desk.page, desk.now) || !desk.unfinished.length);
  return {
    title: t(isClosing(desk.page, desk.now) ? 'session-last-games' : 'session-under-way'),
    text: t('session-games-on', { count: desk.unfinished.length }),
    actions: [['standings', t('events-standings')], ...(mayEnd ? [['end', t('session-end')] as [Action, string]] : [])],
  };
}

function duringRound(desk: Desk): Step {
  const { round, settings, format } = desk.page;
  const { calls, missing } = desk.staff;
  const { games, unfinished, disputed, arbitrates, now } = desk;
  const starts = desk.latest?.starts ?? 0;
  const paused = desk.latest?.paused.length ?? 0;
  const lateAfter = round <= settings.late_rounds ? starts + settings.late_minutes * MINUTE : undefined;
  const rollCall: Step['actions'] = lateAfter ? [['late', t('desk-who-is-missing')]] : [];
  const late = missing.filter(({ late_after }) => late_after && now > late_after).length;

  if (arbitrates && calls.length) {
    const text = t('desk-step-calls-text', { boards: seriesOf(calls.map(({ board }) => board)) });
    return {
      title: t('desk-step-calls', { count: calls.length }),
      text,
      actions: [['calls', t('desk-see-calls')]],
      urgent: true,
    };
  }
  if (arbitrates && late && !settings.online) {
    const text = t('desk-step-late-text');
    return { title: t('desk-step-late', { count: late }), text, actions: rollCall, urgent: true };
  }
  if (arbitrates && disputed.length) {
    const text = t('desk-step-disputed-text', { boards: seriesOf(disputed.map(({ board }) => board)) });
    return {
      title: t('desk-step-disputed', { count: disputed.length }),
      text,
      actions: [['results', t('desk-to-results')]],
      urgent: true,
    };
  }
  if (arbitrates && paused)
    return {
      title: t('desk-step-paused', { count: paused }),
      text: t('desk-step-paused-text'),
      actions: [['resume', t('desk-resume-all')]],
      urgent: true,
    };
  if (format.course === 'fixtures') return amongFixtures(desk);
  if (format.course === 'session') return duringSession(desk);
  if (!unfinished.length) {
    const text = arbitrates
      ? t(settings.rounds[round - 1]?.cutoff ? 'desk-step-close-text' : 'desk-step-close-plain')
      : t('desk-step-arbiter-closes');
    return {
      title: t('desk-step-all-in'),
      text,
      actions: arbitrates ? [['close', t('desk-close-round', { round })]] : [],
    };
  }
  if (now < starts) {
    const text = lateAfter ? t('desk-step-starts-text-late', { time: moment(lateAfter) }) : t('desk-step-starts-text');
    return {
      title: t('desk-step-starts', { round, time: moment(starts) }),
      text,
      actions: [
        ['print', t('desk-print-pairings')],
        ...(arbitrates ? [['start', t('desk-move-start')] as [Action, string]] : []),
      ],
    };
  }
  if (
    lateAfter &&
    now < lateAfter + ROLL_CALL &&
    // A board with a later start was made for the opponents of those who were missing.
    games.every((game) => !game.result && (settings.online || game.starts === starts)) &&
    (!settings.online || missing.length)
  ) {
    const text = settings.online
      ? t('desk-step-missing-online', { count: missing.length, time: moment(lateAfter) })
      : t('desk-step-missing-text', { time: moment(lateAfter) });
    return { title: t('desk-step-missing'), text, actions: rollCall };
  }
  const some = unfinished.slice(0, 15).map(({ board }) => board);
  return {
    title: t('desk-step-results', { count: unfinished.length, games: games.length }),
    text: t(unfinished.length > some.length ? 'desk-step-still-playing-more' : 'desk-step-still-playing', {
      count: some.length,
      boards: seriesOf(some),
    }),
    actions: [['results', settings.online ? t('desk-see-games') : t('desk-enter-results')], ...rollCall],
  };
}

/** What this member of the staff should do now. */
export function nextStep(desk: Desk): Step {
  if (desk.page.stage === 'playing') return duringRound(desk);
  if (desk.page.stage !== 'finished') return beforeRound(desk);
  return {
    title: t('desk-step-finished'),
    text: t('desk-step-finished-text'),
    actions: [['standings', t('desk-final-standings')]],
  };
}
