//! `train network`: fits a network to labelled positions, by the cross-entropy of its chances.

mod checkpoint;
mod layers;
mod values;
mod view;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use chesshall_engine::evaluation::network::BLOCK;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::checkpoint::Checkpoint;
use self::layers::Layers;
use self::view::Viewer;
use crate::matchup::Matchup;
use crate::sample::{Sample, chances};
use crate::store::Stream;
use crate::{Outcome, adam, progress};

const BATCH: u64 = 4_096;
const DECAY: f32 = 0.02;
const BETWEEN_SAVES: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game, such as chess
    game: Matchup,
    /// The network's file. Its checkpoint is kept beside it, and a run that was stopped goes on from there
    out: PathBuf,
    /// Files of positions
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// How many positions to train on, repeats included
    #[arg(long)]
    positions: u64,
    /// Units in each side's view: 128 or 256
    #[arg(long, default_value_t = 256)]
    units: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// How much of a label comes from the game's result, where there is one
    #[arg(long, default_value_t = 0.0)]
    result_share: f32,
    /// Mirror half of the positions, for a game whose set-up has two like wings
    #[arg(long)]
    mirror: bool,
    /// Start from another network's checkpoint
    #[arg(long, value_name = "CHECKPOINT")]
    from: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    match arguments.units {
        BLOCK => train::<BLOCK>(arguments),
        256 => train::<256>(arguments),
        _ => Err("a network has 128 or 256 units".into()),
    }
}

fn train<const UNITS: usize>(arguments: &Arguments) -> Outcome {
    let mut viewer = Viewer::new(&arguments.game.variant());
    let path = arguments.out.with_extension("checkpoint");
    let fresh = Layers::<UNITS>::first_weights(viewer.inputs());
    let mut checkpoint = match &arguments.from {
        _ if path.exists() => Checkpoint::read(&path, fresh.len())?,
        Some(other) => Checkpoint { seen: 0, ..Checkpoint::read(other, fresh.len())? },
        None => Checkpoint { seen: 0, adam: adam::Adam::new(fresh) },
    };
    let mut stream = Stream::open(&arguments.data, checkpoint.seen)?;
    let held_out = stream.held_out()?;
    if held_out.iter().any(|sample| sample.matchup() != arguments.game) {
        return Err("a file holds positions of another game".into());
    }
    let mut random = ChaCha8Rng::seed_from_u64(checkpoint.seen);
    let mut layers = Layers::<UNITS>::new(viewer.inputs(), &mut checkpoint.adam.weights);
    let mut gradient = vec![0.0; checkpoint.adam.weights.len()];
    let bar = progress::bar(checkpoint.seen, arguments.positions, &format!("of {} positions", stream.len()));
    let (mut saved, mut squares, mut count) = (Instant::now(), 0.0, 0);
    while checkpoint.seen < arguments.positions {
        for _ in 0..BATCH {
            let sample = stream.next()?;
            let view = viewer.view(&sample, arguments.mirror && random.random());
            squares += f64::from(layers.learn(view, sample.target(arguments.result_share)).powi(2));
        }
        checkpoint.seen += BATCH;
        count += BATCH;
        layers.take_gradient(&mut gradient);
        let done = checkpoint.seen as f32 / arguments.positions as f32;
        checkpoint.adam.step(&mut gradient, adam::rate(arguments.rate, done.min(1.0)), DECAY);
        layers.set(&mut checkpoint.adam.weights);
        bar.set_position(checkpoint.seen);
        if saved.elapsed() > BETWEEN_SAVES || checkpoint.seen >= arguments.positions {
            let trained = (squares / count as f64).sqrt();
            let unseen = error(&layers, &mut viewer, &held_out, arguments.result_share);
            bar.suspend(|| println!("{:>11} positions: error {trained:.5}, and held out {unseen:.5}", checkpoint.seen));
            checkpoint.write(&path)?;
            (saved, squares, count) = (Instant::now(), 0.0, 0);
        }
    }
    let values = values::fit(&arguments.game.variant(), &held_out);
    println!("the kinds' values: {values:?}");
    Ok(std::fs::write(&arguments.out, layers.quantised(&checkpoint.adam, values).write())?)
}

/// The root mean square of the misses, in chances.
fn error<const UNITS: usize>(layers: &Layers<UNITS>, viewer: &mut Viewer, samples: &[Sample], share: f32) -> f64 {
    let miss = |sample: &Sample| chances(layers.logits(viewer.view(sample, false))) - sample.target(share);
    (samples.iter().map(miss).map(|miss| f64::from(miss * miss)).sum::<f64>() / samples.len() as f64).sqrt()
}
