//! The openings of a match. Each is played twice, with the colours changed.

use std::collections::HashSet;
use std::path::Path;

use chesshall_engine::{Engine, Level, Limits, Score};
use chesshall_rules::pgn::Reader;
use chesshall_rules::{Game, Move, Position, RuleBook};

use crate::failure::Failure;
use crate::input;

/// The level that makes them up. It plays sensibly, but seldom the same twice.
const LEVEL: u8 = 4;
/// How far an opening may shift the balance of the first position, in centipawns.
const FAIR: i32 = 60;
const ATTEMPTS: u64 = 12;

/// Openings that differ and are fair, as far as a few attempts find such.
pub(super) fn made_up(start: &Position, plies: usize, seed: u64) -> impl Iterator<Item = Game> + Send + use<> {
    let start = Game::new(start.clone(), RuleBook::fide());
    let mut engine = Engine::new(1);
    let mut seen = HashSet::new();
    let level = Level::new(LEVEL).expect("a level");
    let balance = white_lead(&mut engine, &start);
    (0_u64..).map(move |number| {
        let mut fallback = start.clone();
        for attempt in 0..ATTEMPTS {
            let mut game = start.clone();
            let limits =
                Limits::default().level(level, game.position().variant(), seed ^ (number * ATTEMPTS + attempt) << 24);
            while game.moves().len() < plies && game.outcome().is_none() {
                game.play(engine.analyse(&game, &limits).lines[0].moves[0]);
            }
            let shift = white_lead(&mut engine, &game).zip(balance).map(|(lead, balance)| lead - balance);
            if shift.is_some_and(|shift| shift.abs() <= FAIR) && seen.insert(game.position().key()) {
                return game;
            }
            fallback = if shift.is_some() { game } else { fallback };
        }
        fallback
    })
}

/// None if the game is over or decided.
fn white_lead(engine: &mut Engine, game: &Game) -> Option<i32> {
    let analysis = engine.analyse(game, &Limits::default().nodes(5_000));
    let Score::Centipawns(lead) = analysis.lines.first().filter(|_| game.outcome().is_none())?.score else {
        return None;
    };
    Some(if game.position().turn() == chesshall_rules::Side::White { lead } else { -lead })
}

/// The first plies of the first games in a PGN file.
pub(super) fn from_file(path: &Path, start: &Position, plies: usize, most: usize) -> Result<Vec<Game>, Failure> {
    let mut openings = Vec::new();
    for (number, record) in (1..).zip(Reader::new(input::open(path)?).take(most)) {
        let record = record.map_err(|error| input::fault(path, error))?;
        if record.start.variant() != start.variant() {
            let [theirs, ours] = [&record.start, start].map(|position| position.variant().title());
            return Err(input::fault(path, format!("game {number} is {theirs}, and the match is {ours}")));
        }
        let mut game = Game::new(record.start, RuleBook::fide());
        let moves = record.main.moves.iter().map(|node| node.played).take_while(|&played| played != Move::NULL);
        moves.take(plies).for_each(|played| game.play(played));
        openings.push(game);
    }
    if openings.is_empty() { Err(input::fault(path, "there is no game in it")) } else { Ok(openings) }
}
