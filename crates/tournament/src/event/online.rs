//! Online games. The caller runs them, and tells the event how they stand.

use super::change::Fact;
use super::decide::{Decision, Work, done};
use super::state::State;
use super::{Actor, Army, BoardResult, Change, ChangeKind, Event, RoundPlan, Table};

/// A board that is played on screens. Pairs of values have White's first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OnlineGame {
    /// Unique in the event.
    pub game: u32,
    pub round: u32,
    pub board: u32,
    pub players: [u32; 2],
    pub names: [String; 2],
    /// In Chess War, the army that each has brought.
    pub armies: [Option<Army>; 2],
    pub starts: i64,
    pub plan: RoundPlan,
    /// Whether the board still waits for this game's result.
    pub is_live: bool,
}

/// How an online game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEnd {
    /// With a result, and a sentence that says why.
    Played(BoardResult, String),
    /// With none that counts.
    Void,
}

/// How a live online game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameNews {
    pub game: u32,
    /// Whether White, and whether Black, is at the board or has moved.
    pub present: [bool; 2],
    pub end: Option<GameEnd>,
    /// A call that waits: the player, the reason and the time.
    pub call: Option<(u32, String, i64)>,
}

impl State {
    pub(super) fn online_games(&self) -> impl Iterator<Item = OnlineGame> {
        let tables =
            (1..).zip(&self.rounds).flat_map(|(round, all)| all.boards.iter().map(move |table| (round, table)));
        tables.filter_map(|(round, table)| {
            let (game, players) = (table.game?, [table.white, table.black?]);
            let army = |no| self.player(no).ok()?.army.clone().filter(|_| self.settings.own_armies);
            Some(OnlineGame {
                game,
                round,
                board: table.board,
                players,
                names: players.map(|no| self.name(no).to_owned()),
                armies: players.map(army),
                starts: table.starts,
                plan: self.settings.plan(round),
                is_live: table.live_game().is_some(),
            })
        })
    }
}

impl Event {
    /// Every board that has, or had, an online game.
    pub fn online_games(&self) -> Vec<OnlineGame> {
        self.state.online_games().collect()
    }

    /// From this moment on, the caller should keep passing the live games' news to [`Self::due`].
    pub fn next_deadline(&self) -> Option<i64> {
        let live = self.state.current()?.boards.iter().filter(|table| table.live_game().is_some());
        live.map(|table| table.starts).min()
    }

    /// The next change that the online games bring: an arrival, a call, a result, or the rule on lateness.
    ///
    /// `is_around` says whether a player has their page open. `open_since` is when the games became reachable:
    /// nobody is late for the time that the hall was down.
    pub fn due(&self, news: &[GameNews], is_around: impl Fn(u32) -> bool, open_since: i64, now: i64) -> Option<Change> {
        let (state, current) = (&self.state, self.state.current()?);
        let table = |news: &GameNews| current.boards.iter().find(|table| table.live_game() == Some(news.game));
        let live: Vec<(&Table, &GameNews)> = news.iter().filter_map(|news| Some((table(news)?, news))).collect();
        let decide = |task: &dyn Fn(&mut Work) -> Decision| self.work(Actor::Hall, now, task).ok().flatten();

        let present = live.iter().flat_map(|(table, news)| table.players().zip(news.present));
        let arrivals: Vec<u32> =
            present.filter(|&(no, here)| here && !current.has_arrived(no)).map(|(no, _)| no).collect();
        if !arrivals.is_empty() {
            return decide(&|work| {
                arrivals
                    .iter()
                    .for_each(|&player| work.note(Fact::Seen { round: state.paired(), player, present: true }));
                done(ChangeKind::Presence, "")
            });
        }
        for &(table, news) in &live {
            let is_new = |(player, _, at): &&(u32, String, i64)| {
                state.calls.iter().all(|call| (call.player, call.at) != (*player, *at))
            };
            if let Some((player, reason, at)) = news.call.as_ref().filter(is_new) {
                return decide(&|work| {
                    done(ChangeKind::Game, work.add_call(table, *player, reason.clone(), false, *at))
                });
            }
            if let Some(end) = &news.end {
                return decide(&|work| work.end_game(table, end));
            }
        }
        let was_reachable =
            |after: i64, table: &Table| current.published >= open_since || now - open_since > after - table.starts;
        let is_overdue = |table: &&Table| {
            let is_late = |after| now > after && was_reachable(after, table);
            state.late_after(table).is_some_and(is_late) && !current.paused.contains_key(&table.board)
        };
        let overdue = live.iter().map(|(table, _)| *table).filter(is_overdue).flat_map(Table::players);
        let mut late: Vec<u32> = overdue.filter(|&no| !current.has_arrived(no)).collect();
        if late.is_empty() {
            return None;
        }
        late.extend(current.bye().map(|bye| bye.white).filter(|&holder| !is_around(holder)));
        decide(&|work| work.disqualify_late(&late))
    }

    /// Whether the call that a player made at that moment has been dealt with.
    pub fn has_closed_call(&self, player: u32, at: i64) -> bool {
        self.state.calls.iter().any(|call| (call.player, call.at, call.open) == (player, at, false))
    }
}

impl Work<'_> {
    fn end_game(&mut self, table: &Table, end: &GameEnd) -> Decision {
        let place = self.state.describe(self.state.paired(), table);
        let GameEnd::Played(played, why) = end else {
            self.put(Table { online: false, ..table.clone() });
            return done(ChangeKind::Game, format!("{place}: the online game is over with no result that counts."));
        };
        // A flag that falls on somebody who never came decides no game that was played.
        let is_absent = |no| self.state.current().is_some_and(|current| !current.has_arrived(no));
        let absent = [table.white, table.black.unwrap_or_default()].map(is_absent);
        let loser_never_came = absent[usize::from(*played == BoardResult::WhiteWins)] && *played != BoardResult::Draw;
        let result = BoardResult::forfeit(absent).filter(|_| loser_never_came).unwrap_or(*played);
        self.put(table.settled(Some(result)));
        done(ChangeKind::Game, format!("{place}: {result}. {why}"))
    }
}
