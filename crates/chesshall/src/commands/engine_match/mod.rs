//! `chesshall match`.

mod arguments;
mod game;
mod openings;
mod player;
mod report;
mod statistics;
mod time_control;

use std::fs::File;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use chesshall_rules::pgn::Record;
use chesshall_rules::{BySide, Game, Side};
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) use self::arguments::Arguments;
use self::player::{Entrant, Player};
use self::statistics::Results;
use crate::failure::Failure;
use crate::input;

type Openings = Box<dyn Iterator<Item = (usize, Game)> + Send>;

/// What the boards of a match share.
struct Match<'a> {
    arguments: &'a Arguments,
    entrants: [Entrant; 2],
    openings: Mutex<Openings>,
    results: Mutex<Results>,
    pgn: Option<Mutex<File>>,
    progress: ProgressBar,
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let start = arguments.game.position()?;
    let pairs = arguments.games.div_ceil(2) as usize;
    let plies = arguments.opening_plies.into();
    let openings: Openings = match &arguments.openings {
        Some(path) => Box::new((1..=pairs).zip(openings::from_file(path, &start, plies, pairs)?.into_iter().cycle())),
        None => Box::new((1..=pairs).zip(openings::made_up(&start, plies, arguments.seed))),
    };
    let append = |path: &std::path::Path| {
        File::options().create(true).append(true).open(path).map_err(|error| input::fault(path, error))
    };
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left {msg}").expect("a valid template");
    let contest = Match {
        arguments,
        entrants: arguments.entrants(&start.variant().name())?,
        openings: Mutex::new(openings),
        results: Mutex::default(),
        pgn: arguments.pgn.as_deref().map(append).transpose()?.map(Mutex::new),
        progress: ProgressBar::new(2 * pairs as u64).with_style(style),
    };
    let names = thread::scope(|scope| {
        let board = || contest.run_board().inspect_err(|_| contest.call_off());
        let boards: Vec<_> = (0..arguments.concurrency).map(|_| scope.spawn(board)).collect();
        boards.into_iter().map(|board| board.join().expect("a game does not panic")).collect::<Result<Vec<_>, _>>()
    });
    contest.progress.finish_and_clear();
    let names = &names?[0];
    let results = locked(&contest.results);
    let mut out = crate::terminal::out();
    match arguments.json {
        true => Ok(writeln!(out, "{}", report::json(names, &results, arguments.sprt))?),
        false => Ok(report::for_people(&mut out, names, &results, arguments.sprt)?),
    }
}

impl Match<'_> {
    /// Plays pairs of games while there are openings, and gives the engines' names.
    fn run_board(&self) -> Result<[String; 2], Failure> {
        let mut players = [self.start(0)?, self.start(1)?];
        let next = || locked(&self.openings).next();
        while let Some((number, opening)) = next() {
            let pair = [
                self.play(&mut players, &opening, number, Side::White)?,
                self.play(&mut players, &opening, number, Side::Black)?,
            ];
            let mut results = locked(&self.results);
            results.add(pair);
            self.progress.set_message(results.to_string());
            if self.arguments.sprt.is_some_and(|test| results.accepted(test).is_some()) {
                self.call_off();
            }
        }
        Ok(players.map(|player| player.name.clone()))
    }

    fn start(&self, engine: usize) -> Result<Player, Failure> {
        Player::start(&self.entrants[engine]).map_err(Failure::unusable)
    }

    fn call_off(&self) {
        *locked(&self.openings) = Box::new(std::iter::empty());
    }

    /// The half-points of the first engine, which plays `first`, and how the game ended.
    fn play(
        &self,
        players: &mut [Player; 2],
        opening: &Game,
        number: usize,
        first: Side,
    ) -> Result<(usize, String), Failure> {
        let (mut record, verdict) = game::play(
            opening.clone(),
            seated(players.each_mut(), first),
            seated(self.arguments.time_controls(), first),
            self.arguments.adjudicate,
        );
        record.set_tag("Round", format!("{number}.{}", first as u8 + 1));
        self.keep(&record)?;
        self.progress.inc(1);
        if let Some(engine) = verdict.failed.map(|side| usize::from(side != first)) {
            players[engine] = self.start(engine)?;
        }
        Ok((verdict.winner.map_or(1, |winner| 2 * usize::from(winner == first)), verdict.reason))
    }

    fn keep(&self, record: &Record) -> Result<(), Failure> {
        Ok(self.pgn.as_ref().map_or(Ok(()), |file| locked(file).write_all(format!("{record}\n").as_bytes()))?)
    }
}

fn seated<T>([white, black]: [T; 2], first: Side) -> BySide<T> {
    if first == Side::White { BySide { white, black } } else { BySide { white, black }.swapped() }
}
