//! `train puzzles`: lets the weaker bots play each other, and appends the puzzles in their games to a file.

use std::collections::HashSet;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use chesshall_engine::{Engine, Level, Limits, Score};
use chesshall_rules::{Game, Position, RuleBook, Variant};
use chesshall_teaching::puzzle::{Finder, starter};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Outcome;

const GLANCING_NODES: u64 = 1_200;
const MOST_PLIES: usize = 160;
/// From such a lead on, every move wins.
const ROUT: i32 = 500;
/// Weak bots leave so many puzzles of one move that those would crowd out the rest.
const MOST_PER_CENT_SINGLE: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A built-in game
    game: String,
    /// Its file in crates/teaching/puzzles/
    file: PathBuf,
    /// How many the file is to have
    #[arg(long)]
    count: usize,
}

pub(crate) fn run(Arguments { game, file, count }: &Arguments) -> Outcome {
    let variant = Variant::named(game)?;
    let mut out = OpenOptions::new().create(true).append(true).open(file)?;
    let board = |line: &str| line.split(' ').next().unwrap_or_default().to_owned();
    let earlier = std::fs::read_to_string(file)?;
    let mut known: HashSet<_> = earlier.lines().map(board).collect();
    let mut single = earlier.lines().filter_map(starter::read).filter(|puzzle| puzzle.solution.len() == 1).count();
    let mut random = ChaCha8Rng::seed_from_u64(known.len() as u64);
    let (mut finder, mut engine) = (Finder::glancing(GLANCING_NODES), Engine::new(1));
    while known.len() < *count {
        let mut game = Game::new(Position::start(&variant), RuleBook::fide());
        let level = Level::new(random.random_range(3..=4)).ok_or("there is no such level")?;
        while game.outcome().is_none() && game.moves().len() < MOST_PLIES && known.len() < *count {
            let line =
                engine.analyse(&game, &Limits::default().level(level, &variant, random.random())).lines.remove(0);
            if matches!(line.score, Score::Centipawns(lead) if lead.abs() > ROUT) {
                break;
            }
            finder.takes_single_moves = 100 * single < MOST_PER_CENT_SINGLE * count;
            if let Some(puzzle) = finder.after(game.position(), line.moves[0]).filter(|it| known.insert(board(&it.fen)))
            {
                single += usize::from(puzzle.solution.len() == 1);
                writeln!(out, "{}", starter::write(&puzzle))?;
            }
            game.play(line.moves[0]);
        }
    }
    Ok(())
}
