//! `train vary`: labels positions a few random moves away from known ones, by a program that only evaluates.
//!
//! That takes no search, so it is a cheap way to show a network every piece on every square.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use chesshall_engine::is_quiet;
use chesshall_rules::{Position, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::matchup::Matchup;
use crate::sample::{Sample, chances};
use crate::store::{Stream, Writer};
use crate::{Outcome, progress};

/// So many positions are asked about at once. Their FENs fit into a pipe.
const BATCH: usize = 256;
const TRIES: std::ops::Range<usize> = 4..12;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game, such as shogi
    game: Matchup,
    /// The file to add the positions to
    out: PathBuf,
    /// Files of positions to start from
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// How many positions the file should have
    #[arg(long)]
    positions: u64,
    /// The lead, in the program's own centipawns, that multiplies the odds by e
    #[arg(long, default_value_t = 250.0)]
    scale: f32,
    /// The program and its arguments. It answers each line of FEN with the lead of the side to move
    #[arg(last = true, required = true)]
    judge: Vec<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let variant = arguments.game.variant();
    let mut command = Command::new(&arguments.judge[0]);
    let mut judge = command.args(&arguments.judge[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut questions, answers) = judge.stdin.take().zip(judge.stdout.take()).expect("both are piped");
    let mut answers = BufReader::new(answers).lines();
    let mut out = Writer::open(&arguments.out)?;
    let mut known = Stream::open(&arguments.data, out.count)?;
    let mut random = ChaCha8Rng::seed_from_u64(out.count);
    let bar = progress::bar(out.count, arguments.positions, "positions");
    while out.count < arguments.positions {
        let mut positions = Vec::new();
        while positions.len() < BATCH {
            wander(known.next()?.position(&variant)?, &mut random, &mut positions);
        }
        questions.write_all(positions.iter().map(|position| position.fen() + "\n").collect::<String>().as_bytes())?;
        for position in positions {
            let lead: f32 = answers.next().ok_or("the judge has stopped")??.parse()?;
            let for_white = if position.turn() == Side::White { lead } else { -lead };
            if let Some(sample) = Sample::new(arguments.game, &position, chances(for_white / arguments.scale)) {
                out.add(&sample)?;
            }
        }
        bar.set_position(out.count);
    }
    drop(questions);
    judge.wait()?;
    out.finish()
}

/// Adds the steps of a short random walk that keeps to quiet positions.
fn wander(mut position: Position, random: &mut ChaCha8Rng, positions: &mut Vec<Position>) {
    let mut moves = position.legal_moves();
    for _ in 0..random.random_range(TRIES) {
        let Some(&next) = moves.choose(random) else { return };
        let undo = position.play(next);
        if is_quiet(&position) {
            positions.push(position.clone());
            moves = position.legal_moves();
        } else {
            position.undo(undo);
        }
    }
}
