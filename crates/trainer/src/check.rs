//! `train check`: whether the chances that the engine shows in Chess War are those with which its games then end.

use std::path::PathBuf;

use chesshall_engine::{Engine, Limits};
use chesshall_rules::{Game, Position, RuleBook, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::candidate::Candidate;
use crate::matchup::Matchup;
use crate::play::game::{self, Style, whites_chances};
use crate::{Outcome, progress};

/// About what the review gives a position.
const SHOWN_AT_NODES: u64 = 200_000;
const BANDS: usize = 10;
const TOLERANCE: f32 = 0.15;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The formula
    candidate: PathBuf,
    /// Check so many match-ups of invented armies that were never trained on, in place of the built-in ones
    #[arg(long)]
    unseen: Option<usize>,
    /// Check only these match-ups, such as war-chess-shogi
    #[arg(long, value_delimiter = ',', conflicts_with = "unseen")]
    game: Vec<Matchup>,
    /// Games in each match-up
    #[arg(long, default_value_t = 50)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Sums over the positions in which the chances shown were in one band.
#[derive(Clone, Copy, Default)]
struct Band {
    positions: u32,
    shown: f64,
    scored: f64,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let candidate = Candidate::read(&arguments.candidate)?;
    let matchups: Vec<_> = match arguments.unseen {
        Some(count) => Matchup::unseen().take(count).collect(),
        None if !arguments.game.is_empty() => arguments.game.clone(),
        None => Matchup::built_in().filter(|matchup| matchup.variant().spec().war).collect(),
    };
    let mut random = ChaCha8Rng::seed_from_u64(arguments.seed);
    let style = Style { nodes: arguments.nodes, stray: 0.0, adjudicates: false };
    let bar = progress::bar(0, matchups.len() as u64, "match-ups");
    let mut bands = [Band::default(); BANDS];
    let mut misses = Vec::new();
    println!("{:<44} shown scored, for White at the start", "match-up");
    for matchup in matchups {
        let start = Position::start(&matchup.variant());
        candidate.adopt(start.variant())?;
        let first = Game::new(start.clone(), RuleBook::fide());
        let lines = Engine::new(8).analyse(&first, &Limits::default().nodes(SHOWN_AT_NODES)).lines;
        let shown = whites_chances(&lines[0], Side::White);
        let mut scored = 0.0;
        for _ in 0..arguments.games {
            let (steps, halves) = game::play(matchup, start.clone(), style, &mut random);
            scored += f32::from(halves) / 2.0 / arguments.games as f32;
            for step in steps {
                let band = &mut bands[((step.chances * BANDS as f32) as usize).min(BANDS - 1)];
                band.positions += 1;
                band.shown += f64::from(step.chances);
                band.scored += f64::from(halves) / 2.0;
            }
        }
        misses.push((shown - scored).abs());
        let mark = if (shown - scored).abs() > TOLERANCE { " !" } else { "" };
        bar.suspend(|| println!("{:<44} {:>5.0} {:>6.0}{mark}", matchup.name(), 100.0 * shown, 100.0 * scored));
        bar.inc(1);
    }
    bar.finish_and_clear();
    let near = misses.iter().filter(|&&miss| miss <= TOLERANCE).count();
    let mean = 100.0 * misses.iter().sum::<f32>() / misses.len() as f32;
    println!("\n{near} of {} starts are within 15 points, and the mean miss is {mean:.1}", misses.len());
    println!("\npositions shown scored, throughout the games");
    for Band { positions, shown, scored } in bands.into_iter().filter(|band| band.positions > 0) {
        let [shown, scored] = [shown, scored].map(|sum| 100.0 * sum / f64::from(positions));
        println!("{positions:>9} {shown:>5.0} {scored:>6.0}");
    }
    Ok(())
}
