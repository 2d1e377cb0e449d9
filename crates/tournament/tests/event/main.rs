//! An event's life, through its commands.

mod autopilot;
mod by_hand;
mod club_night;
mod entry;
mod every_format;
mod keep_rounds;
mod knockout;
mod lateness;
mod online;
mod out;
mod report;
mod results;
mod round_robin;
mod rounds;
mod rulings;
mod sections;
mod sessions;
mod simulation;
mod teams;

use chesshall_tournament::event::{
    Actor, Board, Change, Event, FormatName, GameNo, Opening, PlayerNo, Preset, Refusal, RoundNo, Settings, Status,
};
use chesshall_words::{Language, Message};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

const MINUTE: i64 = 60_000;

/// An event with a clock that the test winds, and everything that it stored.
struct Run {
    event: Event,
    now: i64,
    opening: Opening,
    stored: Vec<String>,
}

impl Run {
    fn new(players: u16) -> Self {
        Self::with(players, |_| {})
    }

    fn with(players: u16, change: impl FnOnce(&mut Settings)) -> Self {
        Self::preset(Preset::MessHall, players, change)
    }

    fn preset(preset: Preset, players: u16, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::preset(preset, "Test open");
        change(&mut settings);
        let mut run = Self::of(Opening::new(settings).unwrap());
        for no in 1..=players {
            run.ok(json!({ "command": "register", "name": format!("P{no}"), "rating": 2000 - no }));
        }
        run
    }

    fn of(opening: Opening) -> Self {
        Self { event: Event::open(&opening), now: 0, opening, stored: vec![] }
    }

    fn decide(&self, actor: Actor, command: Value) -> Result<Option<Change>, Refusal> {
        self.event.decide(actor, &serde_json::from_value(command).unwrap(), Language::english(), self.now)
    }

    fn apply(&mut self, change: &Change) {
        self.stored.push(serde_json::to_string(change).unwrap());
        self.event.apply(change);
    }

    /// Says whether anything changed.
    #[track_caller]
    fn by(&mut self, actor: Actor, command: Value) -> bool {
        let change = self.decide(actor, command).unwrap();
        change.inspect(|change| self.apply(change)).is_some()
    }

    #[track_caller]
    fn ok(&mut self, command: Value) -> bool {
        self.by(Actor::Organiser, command)
    }

    #[track_caller]
    fn refuses(&self, actor: Actor, command: Value, words: &str) {
        let refusal = self.decide(actor, command).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }

    #[track_caller]
    fn pair(&mut self) {
        self.ok(json!({ "command": "pair" }));
    }

    fn boards(&self) -> Vec<Board> {
        self.event.view().rounds.swap_remove(self.event.latest_round().index()).boards
    }

    fn all_boards(&self) -> Vec<Board> {
        self.event.view().rounds.into_iter().flat_map(|round| round.boards).collect()
    }

    fn round(&self) -> u32 {
        self.event.latest_round().0
    }

    /// White and Black on each board of the latest round, with 0 for nobody.
    fn seats(&self) -> Vec<(u32, u32)> {
        self.boards().iter().map(|board| (board.white.0, board.black.unwrap_or_default().0)).collect()
    }

    #[track_caller]
    fn result(&mut self, board: u32, result: &str) {
        self.ok(json!({ "command": "result", "round": self.round(), "board": board, "result": result }));
    }

    /// The lower number wins each game of a round, and each that this calls for.
    fn favourites_win(&mut self, round: u32) {
        let is_open = |board: &Board| board.black.is_some() && board.result.is_none();
        while let Some(board) =
            self.event.view().rounds.swap_remove(round as usize - 1).boards.into_iter().find(is_open)
        {
            let result = if Some(board.white) < board.black { "1-0" } else { "0-1" };
            self.ok(json!({ "command": "result", "round": round, "board": board.number, "result": result }));
        }
    }

    /// Rank, number and points, in the first section.
    fn ranking(&self) -> Vec<(u32, u32, f64)> {
        self.event.standings(None)[0].iter().map(|line| (line.rank, line.no, line.points.into())).collect()
    }

    fn trf(&self) -> String {
        self.event.trf(Actor::Organiser, 0, Default::default(), &TimeZone::UTC).unwrap()
    }

    #[track_caller]
    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.ok(self.configuring(change));
    }

    fn configuring(&self, change: impl FnOnce(&mut Settings)) -> Value {
        let mut settings = self.event.settings().clone();
        change(&mut settings);
        json!({ "command": "configure", "settings": settings })
    }

    fn white_wins(&mut self) {
        let round = self.round();
        for table in self.boards().iter().filter(|table| table.black.is_some() && table.result.is_none()) {
            self.ok(json!({ "command": "result", "round": round, "board": table.number, "result": "1-0" }));
        }
    }

    fn having(&self, status: Status) -> Vec<u32> {
        self.event.view().players.iter().filter(|player| player.status == status).map(|player| player.no.0).collect()
    }

    fn points(&self, no: PlayerNo) -> f64 {
        self.event.card(no).unwrap().points.into()
    }

    /// All that is public, but the `seq`.
    fn shown(&self) -> Value {
        let mut view = json!(self.event.view());
        view["seq"].take();
        view
    }

    fn undo_last(&mut self) {
        self.ok(json!({ "command": "undo", "seq": self.event.seq() }));
    }

    fn replayed(&self) -> Self {
        let mut again = Self::of(serde_json::from_value(json!(self.opening)).unwrap());
        self.stored.iter().for_each(|text| again.apply(&serde_json::from_str(text).unwrap()));
        again
    }
}
