//! Online games. The caller runs them, and tells the event how they stand.

use chesshall_words::{Language, Message};

use super::change::Fact;
use super::decide::{Decision, Work, done};
use super::state::State;
use super::{
    Actor, Board, BoardNo, BoardResult, Call, Change, ChangeKind, Event, EventArmy, GameNo, PlayerNo, RoundNo,
    RoundPlan,
};

/// One round's games start within this of one another.
const TOGETHER_MS: i64 = 5_000;

/// A board that is played on screens. Pairs of values have White's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    /// Unique in the event.
    pub game: GameNo,
    pub round: RoundNo,
    pub board: BoardNo,
    pub players: [PlayerNo; 2],
    pub names: [String; 2],
    /// In Chess War, the army that each has brought.
    pub armies: [Option<EventArmy>; 2],
    pub starts: i64,
    pub plan: RoundPlan,
    /// What each has on the clock beyond that.
    pub extra_minutes: [u32; 2],
    /// Whether the board still waits for this game's result.
    pub is_live: bool,
}

/// How an online game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEnd {
    /// With a result, and a sentence that says why.
    Played(BoardResult, Message),
    /// The same, because a flag fell.
    Flagged(BoardResult, Message),
    /// The same, because a player resigned.
    Resigned(BoardResult, Message),
    /// With none that counts.
    Void,
}

/// How a live online game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameNews {
    pub game: GameNo,
    /// Whether White, and whether Black, is at the board after the start, or has moved.
    pub present: [bool; 2],
    /// Whether each has moved.
    pub moved: [bool; 2],
    /// For how long it has been running without a stop, on a clock that stands while the hall does. None if it does
    /// not run.
    pub running_ms: Option<i64>,
    /// How late its players were already when it was made, for a start in the past. A stop forgives that.
    pub backdated_ms: i64,
    pub end: Option<GameEnd>,
    pub call: Option<GameCall>,
}

/// A call for the arbiter that waits in an online game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCall {
    pub player: PlayerNo,
    pub reason: String,
    pub at: i64,
}

impl State {
    pub(super) fn online_games(&self) -> impl Iterator<Item = OnlineGame> {
        let boards = RoundNo::all()
            .zip(&self.rounds)
            .flat_map(|(round, all)| all.boards.iter().map(move |board| (round, board)));
        boards.filter_map(|(round, board)| {
            let game = board.game?;
            let players = [board.white, board.black?];
            let army = |no| self.player(no).ok()?.army.clone().filter(|_| self.settings.own_armies);
            Some(OnlineGame {
                game,
                round,
                board: board.number,
                players,
                names: players.map(|no| self.name(no).to_owned()),
                armies: players.map(army),
                starts: board.starts,
                plan: self.settings.plan_of(round, board),
                extra_minutes: players
                    .map(|no| u32::from(self.format().is_host(self, no)) * self.settings.simul.extra_minutes),
                is_live: board.live_game().is_some(),
            })
        })
    }
}

impl Event {
    /// Every board that has, or had, an online game.
    pub fn online_games(&self) -> Vec<OnlineGame> {
        self.state.online_games().collect()
    }

    /// Whether a board waits for this game's result.
    pub fn waits_for(&self, game: GameNo) -> bool {
        self.state.open_boards().any(|(_, board)| board.live_game() == Some(game))
    }

    /// From this moment on, the caller should keep passing the live games' news to [`Self::due`], and asking for
    /// [`Self::own_step`].
    pub fn next_deadline(&self) -> Option<i64> {
        let live = self.state.open_rounds().flat_map(|(_, round)| {
            // Once play has begun, setting the date back must not put it into the future.
            let has_begun = round.present.values().any(|&present| present);
            let live = round.boards.iter().filter(|board| board.live_game().is_some());
            live.map(move |board| if has_begun { 0 } else { board.starts })
        });
        let session = self.state.current().filter(|_| self.state.is_session()).map(|round| round.starts);
        live.chain(session).chain(self.own_step_due()).min()
    }

    /// The next change that the online games bring: an arrival, a call, a result, or the rule on lateness. In a session, also its new games and its end.
    ///
    /// `is_around` says whether a player has their page open. `open_since` is when the games became reachable:
    /// nobody is late for the time that the hall was down.
    pub fn due(
        &self,
        news: &[GameNews],
        is_around: impl Fn(PlayerNo) -> bool,
        open_since: i64,
        now: i64,
    ) -> Option<Change> {
        let mut rounds = self.state.open_rounds();
        let from_games = rounds.find_map(|(round, _)| self.due_in(round, news, &is_around, open_since, now));
        from_games.or_else(|| self.session_step(is_around, now))
    }

    fn due_in(
        &self,
        round: RoundNo,
        news: &[GameNews],
        is_around: impl Fn(PlayerNo) -> bool,
        open_since: i64,
        now: i64,
    ) -> Option<Change> {
        let state = &self.state;
        let current = &state.rounds[round.index()];
        let board = |news: &GameNews| current.boards.iter().find(|board| board.live_game() == Some(news.game));
        let live: Vec<(&Board, &GameNews)> = news.iter().filter_map(|news| Some((board(news)?, news))).collect();
        let decide = |task: &dyn Fn(&mut Work) -> Decision| {
            self.work(Actor::Hall, Language::default(), now, task).ok().flatten()
        };

        let present = live.iter().flat_map(|(board, news)| board.players().zip(news.present));
        let arrivals: Vec<PlayerNo> =
            present.filter(|&(no, here)| here && !current.has_arrived(no)).map(|(no, _)| no).collect();
        if !arrivals.is_empty() {
            return decide(&|work| {
                arrivals.iter().for_each(|&player| work.note(Fact::Seen { round, player, present: true }));
                done(ChangeKind::Presence, Message::verbatim(""))
            });
        }
        for &(board, news) in &live {
            let is_new = |GameCall { player, at, .. }: &&GameCall| {
                state.calls.iter().all(|call| (call.player, call.at) != (*player, *at))
            };
            if let Some(GameCall { player, reason, at }) = news.call.as_ref().filter(is_new) {
                let (player, reason, at) = (*player, reason.clone(), *at);
                let call =
                    Call { id: 0, player, round, board: board.number, reason, wants_observer: false, at, open: true };
                return decide(&|work| done(ChangeKind::Game, work.add_call(board, call.clone())));
            }
            if let Some(idle) = self.idle_player(board, news) {
                return decide(&|work| work.rest_idle_player(board, idle));
            }
            if let Some(end) = &news.end {
                return decide(&|work| work.end_game(round, board, end));
            }
        }
        let reachable_ms = if current.published >= open_since { i64::MAX } else { now - open_since };
        let time_left = |board: &Board, news: &GameNews, no: PlayerNo| {
            let backdated_ms = if is_around(no) { 0 } else { news.backdated_ms };
            let waited = (news.running_ms? + backdated_ms).min(reachable_ms).min(now - board.starts);
            Some((no, state.late_after(board)? - board.starts - waited))
        };
        let seats = live.iter().flat_map(|&(board, news)| board.players().map(move |no| (board, news, no)));
        let missing = seats.filter(|&(.., no)| !current.has_arrived(no));
        let missing: Vec<_> = missing.filter_map(|(board, news, no)| time_left(board, news, no)).collect();
        let mut late: Vec<PlayerNo> = missing.iter().filter(|(_, left)| *left < 0).map(|(no, _)| *no).collect();
        // All are judged at once, so that their opponents can be paired with each other.
        if late.is_empty() || missing.iter().any(|(_, left)| (0..TOGETHER_MS).contains(left)) {
            return None;
        }
        late.extend(current.byes().map(|bye| bye.white).filter(|&holder| !is_around(holder)));
        decide(&|work| work.disqualify_late(&late))
    }

    /// Whether the call that a player made at that moment has been dealt with.
    pub fn has_closed_call(&self, player: PlayerNo, at: i64) -> bool {
        self.state.calls.iter().any(|call| (call.player, call.at, call.open) == (player, at, false))
    }
}
