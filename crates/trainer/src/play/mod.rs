//! `train play`: labels the quiet positions of the engine's own games with how those went on.

pub(crate) mod game;

use std::path::PathBuf;

use chesshall_engine::evaluation::Evaluation;
use chesshall_rules::{Position, Side, Square};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::game::{Step, Style};
use crate::candidate::Candidate;
use crate::matchup::Matchup;
use crate::sample::Sample;
use crate::store::Writer;
use crate::{Outcome, progress};

/// In a home game: how many of the first plies are random.
const RANDOM_PLIES: std::ops::Range<usize> = 0..7;
/// Between any armies: how many games each match-up gets once it is set up.
const GAMES_IN_A_ROW: usize = 4;
/// From this ply on, ever fewer positions are kept, so that long games do not drown the starts.
const EARLY: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The network or the formula to play with
    candidate: PathBuf,
    /// The file to add the positions to
    out: PathBuf,
    /// The games, such as shogi or war-chess-shogi. Without it, all match-ups of built-in armies and many of invented ones
    #[arg(long, value_delimiter = ',')]
    game: Vec<Matchup>,
    /// How many positions the file should have
    #[arg(long)]
    positions: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// How much of a label comes from the next position's label, and not from the search in this one
    #[arg(long, default_value_t = 0.8)]
    hindsight: f32,
    /// Without --game: the share of match-ups that are of built-in armies
    #[arg(long, default_value_t = 0.4)]
    built_in: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let candidate = Candidate::read(&arguments.candidate)?;
    let mut out = Writer::open(&arguments.out)?;
    let mut random = ChaCha8Rng::seed_from_u64(arguments.seed << 40 ^ out.count);
    let bar = progress::bar(out.count, arguments.positions, "positions");
    let mut games = 0;
    while out.count < arguments.positions {
        let matchup = arguments.game.choose(&mut random).copied().unwrap_or_else(|| {
            match random.random_bool(arguments.built_in) {
                true => Matchup::built_in().choose(&mut random).expect("there are some"),
                false => Matchup::invented(&mut random),
            }
        });
        let variant = matchup.variant();
        let evaluation = candidate.adopt(&variant)?;
        for _ in 0..GAMES_IN_A_ROW {
            let is_home_game = !arguments.game.is_empty() && !candidate.is_formula();
            let start = Position::start(&variant);
            let start =
                if is_home_game { shuffled(start, &mut random) } else { at_odds(start, &evaluation, &mut random) };
            // Between armies the evaluation is the very thing in doubt, so it ends no game.
            let style = Style { nodes: arguments.nodes, stray: 0.002, adjudicates: is_home_game };
            let (steps, halves) = game::play(matchup, start, style, &mut random);
            for (ply, sample) in labelled(&steps, halves, arguments.hindsight) {
                if is_home_game || random.random_range(0..=ply) < EARLY {
                    out.add(&sample)?;
                }
            }
            games += 1;
        }
        bar.set_position(out.count);
    }
    println!("{games} games");
    out.finish()
}

/// Each quiet position with its ply, labelled back from the result.
fn labelled(steps: &[Step], halves: u8, hindsight: f32) -> impl Iterator<Item = (usize, Sample)> {
    let mut label = f32::from(halves) / 2.0;
    let mut led_to_the_end = true;
    steps.iter().enumerate().rev().filter_map(move |(ply, step)| {
        led_to_the_end &= !step.strayed;
        label = if step.strayed { step.chances } else { step.chances + hindsight * (label - step.chances) };
        let sample = step.sample?.labelled(label);
        Some((ply, if led_to_the_end { sample.ended(halves) } else { sample }))
    })
}

fn shuffled(mut position: Position, random: &mut ChaCha8Rng) -> Position {
    for _ in 0..random.random_range(RANDOM_PLIES) {
        position.legal_moves().choose(random).map(|&next| position.play(next));
    }
    position
}

/// One more of a side's pieces, on a free square of its first ranks.
fn with_one_more(start: &Position, side: Side, random: &mut ChaCha8Rng) -> Option<Position> {
    let variant = start.variant();
    let own = || start.pieces().filter(|&(_, kind)| variant.owner(kind) == side && !variant.piece(kind).royal);
    let (_, kind) = own().choose(random).filter(|&(_, kind)| !variant.piece(kind).one_per_file)?;
    let depth = |rank: u8| if side == Side::White { rank } else { variant.ranks() - 1 - rank };
    let mobility = variant.mobility(kind, 0.0);
    let is_free = |&(index, square): &(usize, Square)| {
        depth(square.rank()) < 3
            && start.piece_on(square).is_none()
            && !variant.den(side).contains(&square)
            && mobility[index] > 0.0
    };
    let mut setup = start.setup();
    setup.pieces.insert(variant.squares().enumerate().filter(is_free).choose(random)?.1, kind);
    Position::from_setup(variant, &setup).ok().filter(|more| !more.in_check(more.turn()) && more.count_moves() > 0)
}

/// In most games pieces are left off or added until the sides seem about level, since a rout shows nothing of what they are worth.
fn at_odds(mut start: Position, evaluation: &Evaluation, random: &mut ChaCha8Rng) -> Position {
    let variant = start.variant().clone();
    let without_one = |start: &Position, side: Side, random: &mut ChaCha8Rng| {
        let own = start.pieces().filter(|&(_, kind)| variant.owner(kind) == side && !variant.piece(kind).royal);
        own.choose(random).and_then(|(square, _)| start.at_odds(&[square]).ok())
    };
    let lead = |start: &Position| evaluation.score(start);
    if random.random_bool(if lead(&start).abs() < 500 { 0.6 } else { 0.2 }) {
        return start;
    }
    for side in Side::BOTH {
        start = without_one(&start, side, random).filter(|_| random.random_bool(0.5)).unwrap_or(start);
    }
    let near_enough = random.random_range(100..500);
    let adding = random.random_range(0.0..1.0);
    for _ in 0..40 {
        let leader = if lead(&start) > 0 { start.turn() } else { !start.turn() };
        let is_better = |less: &Position| lead(&start).abs() > near_enough && lead(less).abs() < lead(&start).abs();
        let adds = random.random_bool(adding);
        let changed = if adds { with_one_more(&start, !leader, random) } else { without_one(&start, leader, random) };
        start = changed.filter(is_better).unwrap_or(start);
    }
    start
}
