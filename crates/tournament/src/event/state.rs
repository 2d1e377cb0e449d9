//! How an event stands, as the sum of its facts.

use chesshall_words::{Message, message};

use super::change::Fact;
use super::format::Format;
use super::round::{Draft, Round};
use super::{Board, BoardNo, Call, Change, Participant, PlayerNo, Refusal, RoundNo, Settings, Team, TeamNo, Traits};
use crate::Tournament;

#[derive(Clone, Debug)]
pub(super) struct State {
    /// What an imported file said that the settings do not cover. Its players have empty cards.
    pub(super) base: Tournament,
    pub(super) settings: Settings,
    /// In the order of their numbers.
    pub(super) players: Vec<Participant>,
    /// Likewise.
    pub(super) teams: Vec<Team>,
    /// Those that are published.
    pub(super) rounds: Vec<Round>,
    /// The last round that has begun. Only a list of fixtures has published rounds after it.
    pub(super) latest: RoundNo,
    /// The last round that is closed. Only in a list of fixtures can more than the latest be open.
    pub(super) closed: RoundNo,
    /// When a session was told to begin no more games.
    pub(super) last_call: Option<i64>,
    pub(super) finished: bool,
    pub(super) draft: Option<Draft>,
    pub(super) calls: Vec<Call>,
    pub(super) announcement: String,
    /// Why the event could not take its next step by itself. It tries again after any change.
    pub(super) stalled: Option<Message>,
}

impl State {
    pub(super) fn apply(&mut self, change: &Change) {
        self.stalled = None;
        for fact in &change.facts {
            self.learn(fact.clone(), change.at);
        }
    }

    /// A fact about a round that has since been undone changes nothing.
    pub(super) fn learn(&mut self, fact: Fact, at: i64) -> Option<()> {
        match fact {
            Fact::Configured(settings) => self.settings = *settings,
            Fact::Planned { round, starts } => {
                while self.settings.last_round() < round {
                    self.settings.rounds.push(self.settings.plan(round));
                }
                self.settings.rounds.get_mut(round.index())?.starts = Some(starts);
            }
            Fact::Announced(text) => self.announcement = text,
            Fact::Player(player) => put(&mut self.players, *player, |player| player.no),
            Fact::Struck(no) => self.players.retain(|player| player.no != no),
            Fact::Team(team) => put(&mut self.teams, team, |team| team.no),
            Fact::Disbanded(no) => self.teams.retain(|team| team.no != no),
            Fact::Drafted(draft) => self.draft = draft,
            Fact::Opened { starts, .. } => {
                self.rounds.push(Round { starts, published: at, ..Round::default() });
                self.latest = self.paired();
            }
            Fact::Scheduled { starts, .. } => self.rounds.push(Round { starts, published: at, ..Round::default() }),
            Fact::Begun { round, starts } => {
                let begun = self.rounds.get_mut(round.index())?;
                (begun.starts, begun.published) = (starts, at);
                self.latest = round;
            }
            Fact::Rescheduled { round, starts } => self.rounds.get_mut(round.index())?.starts = starts,
            Fact::Board { round, board } => {
                let round = self.rounds.get_mut(round.index())?;
                if board.result.is_some() {
                    round.decided.entry(board.number).or_insert(at);
                }
                put(&mut round.boards, board, |board| board.number);
            }
            Fact::Removed { round, board } => {
                let round = self.rounds.get_mut(round.index())?;
                round.boards.retain(|kept| kept.number != board);
                round.paused.remove(&board);
                round.rulings.remove(&board);
                round.decided.remove(&board);
            }
            Fact::Match { round, played } => {
                put(&mut self.rounds.get_mut(round.index())?.matches, played, |played| played.number);
            }
            Fact::Unmatched { round, number } => {
                self.rounds.get_mut(round.index())?.matches.retain(|kept| kept.number != number);
            }
            Fact::Seen { round, player, present } => {
                self.rounds.get_mut(round.index())?.present.insert(player, present);
            }
            Fact::Paused { round, board, reason } => {
                let paused = &mut self.rounds.get_mut(round.index())?.paused;
                paused.remove(&board);
                paused.extend(reason.map(|reason| (board, reason)));
            }
            Fact::Explained { round, board, reason } => {
                let rulings = &mut self.rounds.get_mut(round.index())?.rulings;
                rulings.remove(&board);
                rulings.extend(reason.map(|reason| (board, reason)));
            }
            Fact::Call(call) => put(&mut self.calls, call, |call| call.id),
            Fact::Closed(round) => self.closed = round,
            Fact::LastCall => self.last_call = Some(at),
            Fact::Finished => self.finished = true,
            Fact::Stalled(why) => self.stalled = Some(why),
            Fact::Ordered { .. } | Fact::Erased(_) | Fact::Renewed(_) | Fact::Undone(_) => {}
        }
        Some(())
    }

    pub(super) fn format(&self) -> &'static dyn Format {
        self.settings.system.format()
    }

    pub(super) fn traits(&self) -> Traits {
        self.format().traits()
    }

    /// Whether it is too late to join: for a player, or in a team event for a team.
    pub(super) fn has_fixed_field(&self) -> bool {
        self.traits().fixes_field() && !self.rounds.is_empty()
    }

    /// The last round that is published.
    pub(super) fn paired(&self) -> RoundNo {
        RoundNo(self.rounds.len() as u32)
    }

    /// The round in progress.
    pub(super) fn current(&self) -> Option<&Round> {
        self.rounds.get(self.latest.index()).filter(|_| self.closed < self.latest)
    }

    /// The published rounds that are not closed.
    pub(super) fn open_rounds(&self) -> impl Iterator<Item = (RoundNo, &Round)> + Clone {
        self.rounds.iter().zip(1..).map(|(round, number)| (RoundNo(number), round)).skip(self.closed.0 as usize)
    }

    pub(super) fn open_boards(&self) -> impl Iterator<Item = (RoundNo, &Board)> + Clone {
        self.open_rounds().flat_map(|(number, round)| round.boards.iter().map(move |board| (number, board)))
    }

    /// Where a player is wanted now: in an online game, or else at their board of the round in progress.
    pub(super) fn seat_of(&self, no: PlayerNo) -> Option<(RoundNo, &Board)> {
        let live = self.open_boards().find(|(_, board)| board.has(no) && board.live_game().is_some());
        live.or_else(|| Some((self.latest, self.current()?.board_of(no)?)))
    }

    /// Whether a player has had a board, or has one to come.
    pub(super) fn has_board(&self, no: PlayerNo) -> bool {
        self.rounds.iter().any(|round| round.board_of(no).is_some())
    }

    pub(super) fn player(&self, no: PlayerNo) -> Result<&Participant, Refusal> {
        let place = self.players.binary_search_by_key(&no, |player| player.no);
        place.map(|place| &self.players[place]).map_err(|_| Refusal::Declined(message!("event-no-such-player", no)))
    }

    pub(super) fn name(&self, no: PlayerNo) -> &str {
        self.player(no).map_or("?", |player| &player.person.name)
    }

    /// For a page that people read: with the player's number where another has the same name.
    pub(super) fn distinct_name(&self, no: PlayerNo) -> String {
        let name = self.name(no);
        let is_shared = self.players.iter().any(|other| other.no != no && other.person.name.eq_ignore_ascii_case(name));
        if is_shared { format!("{name} (#{no})") } else { name.to_owned() }
    }

    /// That of a player, or in a team event of a team.
    pub(super) fn side_name(&self, no: u32) -> &str {
        if self.traits().teams { self.team(TeamNo(no)).map_or("?", |team| &team.name) } else { self.name(PlayerNo(no)) }
    }

    /// A board with two players.
    pub(super) fn board(&self, round: RoundNo, number: BoardNo) -> Result<&Board, Refusal> {
        let mut boards = self.rounds.get(round.index()).into_iter().flat_map(|round| &round.boards);
        let found = boards.find(|board| board.number == number && board.black.is_some());
        found.ok_or_else(|| Refusal::Declined(message!("event-no-such-board", round, board = number)))
    }

    /// A board as the log names it.
    pub(super) fn describe(&self, round: RoundNo, board: &Board) -> Message {
        let names: Vec<_> = board.players().map(|no| self.name(no)).collect();
        message!("event-log-board", round, board = board.number, names = names.join(" – "))
    }
}

/// Adds an item to a sorted list, or replaces the one with its key.
fn put<T, Key: Ord>(list: &mut Vec<T>, item: T, key: impl Fn(&T) -> Key) {
    match list.binary_search_by_key(&key(&item), key) {
        Ok(place) => list[place] = item,
        Err(place) => list.insert(place, item),
    }
}
