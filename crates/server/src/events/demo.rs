//! Events with placeholder players, for a newcomer to look around in.

use chesshall_tournament::event::{
    Actor, Board, BoardResult, Change, Command, Event, Opening, Person, PlayerNo, Preset, RoundNo, Settings,
};
use chesshall_words::{Language, Message, message};
use jiff::Timestamp;

use super::create::{self, Trust};
use super::hosted::Entry;
use super::{App, owner};
use crate::hub::Staged;
use crate::problem::Problem;
use crate::store::sql;
use crate::token;

const TREES: [&str; 41] = [
    "Alder", "Ash", "Aspen", "Banyan", "Baobab", "Beech", "Birch", "Cedar", "Cherry", "Chestnut", "Cypress", "Ebony",
    "Elm", "Fig", "Fir", "Ginkgo", "Hawthorn", "Hazel", "Holly", "Juniper", "Larch", "Laurel", "Linden", "Magnolia",
    "Mango", "Maple", "Neem", "Oak", "Olive", "Pine", "Poplar", "Redwood", "Rowan", "Sequoia", "Spruce", "Sycamore",
    "Tamarind", "Teak", "Walnut", "Willow", "Yew",
];
const MINUTE: i64 = 60_000;
const WEEK: i64 = 7 * 24 * 60 * MINUTE;
const ROUND: i64 = 75 * MINUTE;

/// An event that is being played through in memory.
struct Rehearsal {
    opening: Opening,
    event: Event,
    changes: Vec<Change>,
    language: Language,
}

impl Rehearsal {
    fn give(&mut self, actor: Actor, command: &Command, at: i64) -> Result<(), Problem> {
        let change = self.event.decide(actor, command, self.language, at)?;
        change.iter().for_each(|change| self.event.apply(change));
        self.changes.extend(change);
        Ok(())
    }

    fn pair(&mut self, starts: i64) -> Result<(), Problem> {
        self.give(
            Actor::Organiser,
            &Command::Pair { starts: Timestamp::from_millisecond(starts).ok() },
            starts - 5 * MINUTE,
        )
    }

    fn games(&self, round: RoundNo) -> Vec<Board> {
        let boards = self.event.view().rounds.swap_remove(round.index()).boards;
        boards.into_iter().filter(|board| board.black.is_some() && board.result.is_none()).collect()
    }

    /// Reports the round's games but for the first few, and any play-offs.
    fn play(&mut self, round: RoundNo, left: usize, at: i64) -> Result<(), Problem> {
        while let Some(board) = self.games(round).get(left) {
            self.give(Actor::Assistant, &report(round, board, likely_result(round, board)), at)?;
        }
        Ok(())
    }

    /// Lets a session run from its start up to a moment, with a result every so often.
    fn run_session(&mut self, starts: i64, until: i64, every: i64) -> Result<(), Problem> {
        self.pair(starts)?;
        for at in (starts..=until).step_by(every as usize) {
            if let Some(board) = self.games(RoundNo(1)).first() {
                self.give(Actor::Assistant, &report(RoundNo(1), board, likely_result(RoundNo(1), board)), at)?;
            }
            while let Some(change) = self.event.due(&[], |_| true, 0, at) {
                self.event.apply(&change);
                self.changes.push(change);
            }
        }
        Ok(())
    }

    /// So many rounds, this far apart.
    fn play_rounds(&mut self, rounds: u32, first: i64, apart: i64) -> Result<(), Problem> {
        RoundNo(rounds).so_far().try_for_each(|round| {
            let starts = first + round.index() as i64 * apart;
            self.pair(starts).and_then(|()| self.play(round, 0, starts + 20 * MINUTE))
        })
    }
}

fn report(round: RoundNo, board: &Board, result: BoardResult) -> Command {
    Command::Report { round, board: board.number, result, players: None }
}

/// Mostly the stronger player wins, who has the lower number.
fn likely_result(round: RoundNo, board: &Board) -> BoardResult {
    match ((board.number.0 * 3 + round.0) % 7, Some(board.white) < board.black) {
        (0, _) => BoardResult::Draw,
        (1, false) | (2.., true) => BoardResult::WhiteWins,
        _ => BoardResult::BlackWins,
    }
}

/// The demo's events have one organiser, whose token anybody may have.
pub(crate) struct Demo<'a> {
    app: &'a App,
    now: i64,
    language: Language,
    token: String,
    events: Vec<String>,
}

impl<'a> Demo<'a> {
    pub(crate) fn new(app: &'a App) -> Self {
        // Its texts stand for what people type, and nobody has asked for a page yet, so they are in the host's language.
        let language = Language::accepted(&sys_locale::get_locale().unwrap_or_default());
        Self {
            app,
            now: app.store.now().unix_ms / MINUTE * MINUTE,
            language,
            token: token::new_token(),
            events: vec![],
        }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    fn rehearse(&self, settings: Settings, players: usize, at: i64) -> Result<Rehearsal, Problem> {
        let has_teams = settings.system.traits().teams;
        let opening = Opening::new(Settings { venue: self.say(&message!("event-demo-venue")), ..settings })?;
        let mut rehearsal =
            Rehearsal { event: Event::open(&opening), opening, changes: vec![], language: self.language };
        let people = (0..).zip(TREES).take(players).map(|(place, tree): (u16, _)| Person {
            rating: Some(2100 - 23 * place),
            club: if has_teams { self.say(&message!("event-demo-team", no = place % 4 + 1)) } else { String::new() },
            ..Person::named(self.say(&message!("event-demo-player", tree)))
        });
        rehearsal.give(Actor::Organiser, &Command::Enrol { people: people.collect() }, at - 60 * MINUTE)?;
        Ok(rehearsal)
    }

    async fn store(&mut self, rehearsal: Rehearsal, counts: bool) -> Result<String, Problem> {
        let app = self.app;
        let id = create::store(app, rehearsal.opening, Trust { may_mail: false, counts }).await?.id;
        let mut event = Staged::new(app.events.hub.lock(&id).await?);
        rehearsal.changes.into_iter().try_for_each(|change| event.add(&Entry::Changed(change)))?;
        let mut statements = event.statements();
        let own = sql("UPDATE events SET organiser = $1, demo = $2 WHERE id = $3").bind(token::hash(&self.token));
        statements.push(own.bind(self.events.len() as i64 + 1).bind(&*id));
        app.store.write(statements).await?;
        event.confirm();
        self.events.push(id.clone());
        Ok(id)
    }

    /// Takes over the events that an earlier demo left in this database, and gives the id of the last.
    pub(crate) async fn resume(&mut self) -> Result<Option<String>, Problem> {
        let store = &self.app.store;
        store
            .write(vec![sql("UPDATE events SET organiser = $1 WHERE demo > 0").bind(token::hash(&self.token))])
            .await?;
        let earlier = store.rows::<(String,)>(sql("SELECT id FROM events WHERE demo > 0 ORDER BY demo")).await?;
        self.events = earlier.into_iter().map(|(id,)| id).collect();
        Ok(self.events.last().cloned())
    }

    /// An arena and a simul on real boards, both under way.
    pub(crate) async fn add_sessions(&mut self) -> Result<(), Problem> {
        let began = self.now - 25 * MINUTE;
        let mut simul = Settings::preset(Preset::Simul, &self.say(&message!("event-demo-simul")));
        simul.simul.host = Some(PlayerNo(1));
        let mut arena = Settings::preset(Preset::Arena, &self.say(&message!("event-demo-arena")));
        arena.arena.minutes = 120;
        for (settings, players, every) in [(simul, 11, 6 * MINUTE), (arena, 14, MINUTE * 2 / 3)] {
            let mut session = self.rehearse(settings, players, began)?;
            session.run_session(began, self.now, every)?;
            self.store(session, false).await?;
        }
        Ok(())
    }

    /// An event of each format that has rounds. Gives the ids of those for single players.
    pub(crate) async fn add_season(&mut self) -> Result<Vec<String>, Problem> {
        let (language, began) = (self.language, self.now - 12 * WEEK);
        let named = |preset: Preset, name: Message| Settings::preset(preset, &language.say(&name));

        let mut swiss = named(Preset::Fide, message!("event-demo-swiss"));
        swiss.rounds.truncate(5);
        let mut swiss = self.rehearse(swiss, 20, began)?;
        swiss.play_rounds(5, began, ROUND)?;
        swiss.give(Actor::Organiser, &Command::Finish, began + 5 * ROUND)?;

        let mut nights = self.rehearse(named(Preset::ClubNight, message!("event-demo-nights")), 18, began)?;
        nights.play_rounds(11, began + WEEK, WEEK)?;

        let mut table = self.rehearse(named(Preset::AllPlayAll, message!("event-demo-table")), 8, began)?;
        table.pair(began + ROUND * 6)?;
        for round in RoundNo(5).so_far() {
            table.play(round, round.index().saturating_sub(2), began + 2 * WEEK * i64::from(round.0) + ROUND)?;
        }

        let mut cup = self.rehearse(named(Preset::Knockout, message!("event-demo-cup")), 13, began)?;
        cup.play_rounds(2, began + 5 * WEEK + 2 * ROUND, 3 * WEEK)?;
        cup.pair(self.now)?;

        let mut league = self.rehearse(named(Preset::TeamLeague, message!("event-demo-league")), 20, began)?;
        league.pair(began + 4 * WEEK)?;
        for round in RoundNo(2).so_far() {
            league.play(round, 0, began + 4 * WEEK * i64::from(round.0) + 3 * ROUND)?;
        }

        for rehearsal in [swiss, nights, table, cup] {
            self.store(rehearsal, true).await?;
        }
        let for_singles = self.events.clone();
        self.store(league, true).await.map(|_| for_singles)
    }

    /// A Swiss in its third round, with a call and a dispute. Gives its id.
    pub(crate) async fn add_open(&mut self) -> Result<String, Problem> {
        let (now, latest) = (self.now, RoundNo(3));
        let starts = |round: RoundNo| now - 12 * MINUTE + (i64::from(round.0) - i64::from(latest.0)) * ROUND;
        let mut settings = Settings::preset(Preset::MessHall, &self.say(&message!("event-demo-name")));
        settings.capacity = Some(40);
        settings.rounds.truncate(7);
        RoundNo::all().zip(&mut settings.rounds).for_each(|(round, plan)| plan.starts = Some(starts(round)));
        let mut open = self.rehearse(settings, TREES.len(), starts(RoundNo(1)))?;
        for round in latest.so_far() {
            open.pair(starts(round))?;
            if round == RoundNo(1) {
                open.give(
                    Actor::Arbiter,
                    &Command::Absent { players: vec![PlayerNo(33)] },
                    starts(round) + 11 * MINUTE,
                )?;
            }
            open.play(round, if round == latest { 6 } else { 0 }, now.min(starts(round) + 50 * MINUTE))?;
        }
        if let [called, disputed, ..] = &open.games(latest)[..] {
            let call = Command::Call { reason: self.say(&message!("event-demo-call")), wants_observer: false };
            open.give(Actor::Player(called.white), &call, now)?;
            for (no, result) in [(Some(disputed.white), BoardResult::WhiteWins), (disputed.black, BoardResult::Draw)] {
                open.give(Actor::Player(no.unwrap_or_default()), &report(latest, disputed, result), now)?;
            }
        }
        self.store(open, !self.events.is_empty()).await
    }

    /// Offers its events to everybody, and gives the path of one's desk.
    pub(crate) fn publish(self, event: &str) -> String {
        let path = owner::organiser_path(event, &self.token);
        self.app.events.demo.get_or_init(|| (self.events, self.token));
        path
    }
}
