//! `train formula`: fits the function from what a piece can do to its weights, over many match-ups at once.

mod lesson;

use std::collections::BTreeMap;
use std::path::PathBuf;

use chesshall_engine::evaluation::weights::{Formula, HIDDEN, OUTPUTS, Subject, TRAITS};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::lesson::{Lesson, Tally, Weights};
use crate::adam::{self, Adam};
use crate::store::Stream;
use crate::{Outcome, progress};

/// A step takes so many match-ups, and so many positions of each.
const MATCHUPS: usize = 64;
const POSITIONS: usize = 48;
const RATE: f32 = 0.002;
/// One invented match-up in so many is kept out of the fit, to judge it by.
const HELD_OUT: u16 = 16;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The formula's file
    out: PathBuf,
    /// Files of positions
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// A formula to go on from
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10_000)]
    steps: u64,
    /// How much of a label comes from the game's result
    #[arg(long, default_value_t = 0.5)]
    result_share: f32,
    /// How strongly the weights are held to the first guesses
    #[arg(long, default_value_t = 0.1)]
    decay: f32,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let (held_out, lessons): (Vec<_>, Vec<_>) = (lessons(&arguments.data)?.into_iter())
        .partition(|lesson| !lesson.matchup.is_built_in() && lesson.matchup.0.is_multiple_of(HELD_OUT));
    // A match-up is drawn as often as it has positions.
    let draws: Vec<_> = lessons.iter().flat_map(|lesson| vec![lesson; lesson.samples.len().div_ceil(32)]).collect();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let first = |place| if place < TRAITS * HIDDEN { random.random_range(-0.2..0.2) } else { 0.0 };
    let mut adam = Adam::new(match &arguments.from {
        Some(path) => Formula::read(&std::fs::read(path)?)?.0,
        None => (0..Formula::SIZE).map(first).collect(),
    });
    let mut gradient = vec![0.0; Formula::SIZE];
    let bar = progress::bar(0, arguments.steps, &format!("steps over {} match-ups", lessons.len()));
    for step in 1..=arguments.steps {
        let formula = Formula(adam.weights.clone());
        for _ in 0..MATCHUPS {
            let lesson = draws.choose(&mut random).ok_or("there are too few positions")?;
            learn(&formula, lesson, arguments.result_share, &mut random, &mut gradient);
        }
        adam.step(&mut gradient, adam::rate(RATE, step as f32 / arguments.steps as f32), arguments.decay);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let formula = Formula(adam.weights);
    for (name, formula) in [("the first guesses", &Formula(vec![0.0; Formula::SIZE])), ("the formula", &formula)] {
        let [seen, unseen] = [&lessons, &held_out].map(|lessons| error(formula, lessons, arguments.result_share));
        println!("the error of {name} is {seen:.4}, and on match-ups that were held out {unseen:.4}");
    }
    Ok(std::fs::write(&arguments.out, formula.write())?)
}

fn lessons(paths: &[PathBuf]) -> Outcome<Vec<Lesson>> {
    let mut stream = Stream::open(paths, 0)?;
    let mut lessons = BTreeMap::new();
    let rest = stream.held_out()?.into_iter().map(Ok);
    for sample in (0..stream.len()).map(|_| stream.next()).chain(rest) {
        let sample = sample?;
        lessons.entry(sample.matchup()).or_insert_with(|| Lesson::new(sample.matchup())).samples.push(sample);
    }
    Ok(lessons.into_values().collect())
}

/// Adds some of a match-up's positions to the gradient.
fn learn(formula: &Formula, lesson: &Lesson, result_share: f32, random: &mut ChaCha8Rng, gradient: &mut [f32]) {
    let subjects = lesson.terms.subjects();
    let hidden: Vec<_> = subjects.iter().map(|subject| formula.hidden(subject)).collect();
    let both: Vec<_> =
        subjects.iter().zip(&hidden).map(|(subject, hidden)| formula.weights_and_slopes(subject, hidden)).collect();
    let weights: Vec<Weights> = both.iter().map(|both| both.map(|(weight, _)| weight)).collect();
    let mut blame = vec![[0.0; OUTPUTS]; subjects.len()];
    let mut tally = Tally::default();
    for sample in (0..POSITIONS).filter_map(|_| lesson.samples.choose(random)) {
        let (chances, slopes) = lesson.judge(sample, &weights, &mut tally);
        lesson.blame(&tally, slopes, chances - sample.target(result_share), &mut blame);
    }
    for (place, subject) in subjects.iter().enumerate() {
        let outputs = std::array::from_fn(|output| blame[place][output] * both[place][output].1);
        pass_back(formula, subject, &hidden[place], &outputs, gradient);
    }
}

/// From the gradient of a subject's outputs to that of the formula's numbers.
fn pass_back(formula: &Formula, subject: &Subject, hidden: &[f32; HIDDEN], outputs: &Weights, gradient: &mut [f32]) {
    let (first, second) = gradient.split_at_mut(TRAITS * HIDDEN);
    let rows = formula.0[TRAITS * HIDDEN..].as_chunks::<OUTPUTS>().0.iter().zip(second.as_chunks_mut::<OUTPUTS>().0);
    let mut units = [0.0; HIDDEN];
    for (unit, (row, gradient)) in rows.enumerate().filter(|&(unit, _)| hidden[unit] > 0.0) {
        // Eight sums are kept apart, so that they can be one vector.
        let mut sums = [0.0; 8];
        (0..OUTPUTS).for_each(|output| sums[output % 8] += row[output] * outputs[output]);
        units[unit] = sums.iter().sum();
        gradient.iter_mut().zip(outputs).for_each(|(sum, slope)| *sum += hidden[unit] * slope);
    }
    for (input, gradient) in subject.traits.iter().zip(first.as_chunks_mut::<HIDDEN>().0) {
        gradient.iter_mut().zip(&units).for_each(|(sum, slope)| *sum += input * slope);
    }
}

/// The root mean square of the misses, in chances.
fn error(formula: &Formula, lessons: &[Lesson], result_share: f32) -> f64 {
    let (mut squares, mut count, mut tally) = (0.0, 0.0, Tally::default());
    for lesson in lessons {
        let weights: Vec<_> = lesson.terms.subjects().iter().map(|subject| formula.weights(subject)).collect();
        for sample in lesson.samples.iter().step_by(4) {
            squares += f64::from(lesson.judge(sample, &weights, &mut tally).0 - sample.target(result_share)).powi(2);
            count += 1.0;
        }
    }
    (squares / count).sqrt()
}
