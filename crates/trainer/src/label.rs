//! `train label`: another engine gives its opinion of several lines, in very quick games of its own or in known positions.
//!
//! A shallow line's score is the evaluation of the quiet position at its end, so one search labels several positions.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use chesshall_engine::uci::Client;
use chesshall_engine::{Line, Score, is_quiet};
use chesshall_rules::{Move, Position, Side, Variant};
use indicatif::ProgressBar;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::matchup::Matchup;
use crate::sample::{Sample, chances};
use crate::store::{Stream, Writer};
use crate::{Outcome, progress};

/// So many positions are asked about at once, which spares waiting for each answer. Their questions fit into a pipe.
const BATCH: usize = 128;
const PATIENCE: Duration = Duration::from_secs(600);
/// How many of the first plies are random.
const RANDOM_PLIES: std::ops::Range<usize> = 1..7;
/// How often a later move is random, so that unusual material turns up too.
const STRAY: f64 = 0.01;
/// How far a move's score may be misjudged, so that games differ.
const NOISE: i32 = 25;
/// A side that leads by more than some amount up to this grows careless, so that games last into their endings.
const MOST_ALLOWANCE: i32 = 500;
const DECIDED: i32 = 1_200;
const MOST_LEAD: i32 = 2_500;
const MOST_PLIES: usize = 260;
const MOST_IDLE_PLIES: u16 = 24;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game, such as chess
    game: Matchup,
    /// The file to add the positions to
    out: PathBuf,
    /// How many positions the file should have
    #[arg(long)]
    positions: u64,
    /// How many plies deep each search is
    #[arg(long, default_value_t = 1)]
    depth: u8,
    /// How many lines of each search are labelled
    #[arg(long, default_value_t = 8)]
    lines: u8,
    /// The lead, in the engine's own centipawns, that multiplies the odds by e
    #[arg(long, default_value_t = 250.0)]
    scale: f32,
    /// Ask about random moves in this file's positions, in place of the best moves in the engine's own games
    #[arg(long, value_name = "FILE")]
    from: Vec<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The engine's program and its arguments
    #[arg(last = true, required = true)]
    engine: Vec<String>,
}

/// A line, and the lead in centipawns that it gives.
type Lead = (i32, Vec<Move>);

struct Playout {
    position: Position,
    plies: usize,
    allowance: i32,
}

impl Playout {
    fn new(start: &Position, random: &mut ChaCha8Rng) -> Self {
        let mut playout = Self { position: start.clone(), plies: 0, allowance: random.random_range(0..MOST_ALLOWANCE) };
        for _ in 0..random.random_range(RANDOM_PLIES) {
            let Some(&next) = playout.position.legal_moves().choose(random) else { return Self::new(start, random) };
            playout.position.play(next);
        }
        playout
    }

    /// None once the game has no more to teach.
    fn choose(&self, lines: &[Lead], random: &mut ChaCha8Rng) -> Option<Move> {
        let best = lines.first()?.0;
        if best.abs() > DECIDED || self.plies > MOST_PLIES || self.position.idle_plies() > MOST_IDLE_PLIES {
            return None;
        }
        if random.random_bool(STRAY) {
            return self.position.legal_moves().choose(random).copied();
        }
        let noise = NOISE + (best - self.allowance).max(0) / 2;
        lines.iter().max_by_key(|(lead, _)| lead + random.random_range(-noise..=noise)).map(|(_, moves)| moves[0])
    }
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let variant = arguments.game.variant();
    let mut command = Command::new(&arguments.engine[0]);
    command.args(&arguments.engine[1..]);
    let mut teacher = Client::start(command)?;
    teacher.choose(&variant.name())?;
    teacher.set("MultiPV", &arguments.lines.to_string())?;
    teacher.set("Hash", "1")?;
    let out = Writer::open(&arguments.out)?;
    let mut labeller = Labeller {
        random: ChaCha8Rng::seed_from_u64(arguments.seed << 40 ^ out.count),
        bar: progress::bar(out.count, arguments.positions, "positions"),
        arguments,
        teacher,
        out,
    };
    if arguments.from.is_empty() {
        labeller.play(&variant)?
    } else {
        labeller.revisit(&variant)?
    }
    labeller.out.finish()
}

struct Labeller<'a> {
    arguments: &'a Arguments,
    teacher: Client,
    out: Writer,
    random: ChaCha8Rng,
    bar: ProgressBar,
}

impl Labeller<'_> {
    fn play(&mut self, variant: &Variant) -> Outcome {
        let start = Position::start(variant);
        let mut playouts: Vec<_> = (0..BATCH).map(|_| Playout::new(&start, &mut self.random)).collect();
        while self.out.count < self.arguments.positions {
            let questions: Vec<_> = playouts.iter().map(|playout| self.question(&playout.position)).collect();
            self.teacher.tell(&questions.join("\n"));
            for playout in &mut playouts {
                let (lines, given) = self.take_answer(&playout.position)?;
                match playout.choose(&lines, &mut self.random).filter(|_| lines.len() * 2 > given) {
                    Some(next) => {
                        playout.position.play(next);
                        playout.plies += 1;
                    }
                    None => *playout = Playout::new(&start, &mut self.random),
                }
            }
        }
        Ok(())
    }

    /// A network that has seen only good moves cannot tell that the others are bad, and a search tries them all.
    fn revisit(&mut self, variant: &Variant) -> Outcome {
        let mut known = Stream::open(&self.arguments.from, self.out.count)?;
        while self.out.count < self.arguments.positions {
            let (mut positions, mut questions) = (Vec::new(), Vec::new());
            while positions.len() < BATCH {
                let position = known.next()?.position(variant)?;
                let moves = self.quiet_moves(&position);
                if !moves.is_empty() {
                    questions.push(format!("{} searchmoves {}", self.question(&position), moves.join(" ")));
                    positions.push(position);
                }
            }
            self.teacher.tell(&questions.join("\n"));
            positions.iter().try_for_each(|position| self.take_answer(position).map(drop))?;
        }
        Ok(())
    }

    /// Some random moves that lead to quiet positions.
    fn quiet_moves(&mut self, position: &Position) -> Vec<String> {
        let mut moves = position.legal_moves();
        moves.shuffle(&mut self.random);
        let mut after = position.clone();
        let stays_quiet = |&next: &Move| {
            let undo = after.play(next);
            let is_quiet = is_quiet(&after);
            after.undo(undo);
            is_quiet
        };
        let chosen = moves.into_iter().filter(stays_quiet).take(self.arguments.lines.into());
        chosen.map(|next| position.coordinates(next)).collect()
    }

    /// With the counters left off, since an engine's evaluation may fade with them.
    fn question(&self, position: &Position) -> String {
        let fen = position.fen();
        format!(
            "position fen {} 0 1\ngo depth {}",
            fen.rsplitn(3, ' ').last().unwrap_or_default(),
            self.arguments.depth
        )
    }

    /// Labels the ends of the teacher's next lines. Gives those that are no mates, and how many there were in all.
    fn take_answer(&mut self, position: &Position) -> Outcome<(Vec<Lead>, usize)> {
        let answer = self.teacher.answer(Instant::now() + PATIENCE)?;
        let lines: Vec<_> = answer.lines.iter().filter_map(|info| undecided(info.line(position)?)).collect();
        for sample in lines.iter().filter_map(|(lead, moves)| at_end(self.arguments, position, *lead, moves)) {
            self.out.add(&sample)?;
        }
        self.bar.set_position(self.out.count);
        Ok((lines, answer.lines.len()))
    }
}

fn undecided(line: Line) -> Option<Lead> {
    let Score::Centipawns(lead) = line.score else { return None };
    Some((lead, line.moves))
}

/// The position at the end of a line, if the score is its evaluation. Engines often leave a line's last captures off.
fn at_end(arguments: &Arguments, position: &Position, lead: i32, moves: &[Move]) -> Option<Sample> {
    let for_white = if position.turn() == Side::White { lead } else { -lead };
    let mut end = position.clone();
    for &next in moves {
        end.play(next);
    }
    let is_evaluation = is_quiet(&end) && lead.abs() < MOST_LEAD && end.count_moves() > 0;
    Sample::new(arguments.game, &end, chances(for_white as f32 / arguments.scale)).filter(|_| is_evaluation)
}
