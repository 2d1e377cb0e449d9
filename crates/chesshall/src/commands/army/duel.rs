//! `chesshall army duel`, `army balance` and `army weigh`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::thread;

use chesshall_engine::duel::{Bout, Duel, Experiment, FoundTerms, Points, Report, Settings, Tally, Weighing};
use chesshall_rules::{Army, FairTerms};
use chesshall_words::Language;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::failure::Failure;
use crate::text_table::aligned;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Games for each score, with the colours alternating
    #[arg(long, default_value_t = Settings::default().games, value_parser = clap::value_parser!(u32).range(2..=10_000))]
    games: u32,
    /// Positions searched for each move
    #[arg(long, default_value_t = Settings::default().nodes, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
    /// The same seed gives the same games, on any machine
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Two armies, and how the first one fared.
struct Measured<'a> {
    army: &'a Army,
    enemy: &'a Army,
    report: Report,
}

pub(super) fn duel(out: &mut impl Write, army: &Army, enemy: &Army, options: &Options) -> Result<(), Failure> {
    let measured = options.measure(army, enemy)?;
    if options.json {
        let mut document = measured.json();
        document["nodes"] = options.nodes.into();
        document["seed"] = options.seed.into();
        return Ok(writeln!(out, "{document}")?);
    }
    Ok(measured.print(out)?)
}

/// Every pair of the armies.
pub(super) fn balance(out: &mut impl Write, armies: &[Army], options: &Options) -> Result<(), Failure> {
    if armies.len() < 2 {
        return Err(Failure::unusable("name at least two armies, or none for the built-in ones"));
    }
    let pairs = (1..).zip(armies).flat_map(|(next, army)| armies[next..].iter().map(move |enemy| (army, enemy)));
    let duels = pairs.map(|(army, enemy)| options.measure(army, enemy)).collect::<Result<Vec<_>, _>>()?;
    if options.json {
        let duels: Vec<_> = duels.iter().map(Measured::json).collect();
        return Ok(writeln!(out, "{}", json!({ "nodes": options.nodes, "seed": options.seed, "duels": duels }))?);
    }
    let rows: Vec<_> = duels.iter().map(Measured::row).collect();
    Ok(write!(out, "{}", aligned(&["army", "against", "score", "formula", "on fair terms", "terms"], &rows))?)
}

pub(super) fn weigh(out: &mut impl Write, army: &Army, options: &Options) -> Result<(), Failure> {
    let mut weighing = Weighing::new(army, options.settings()).map_err(Failure::unusable)?;
    options.finish(&mut weighing, army.title().to_string());
    let pieces = weighing.report();
    if options.json {
        return Ok(writeln!(out, "{}", Language::english().speaking(|| json!({ "pieces": pieces })))?);
    }
    let rows = pieces.iter().map(|piece| [piece.letter.clone(), piece.name.to_string(), format!("{:.1}", piece.pawns)]);
    Ok(write!(out, "{}", aligned(&["", "piece", "pawns"], &rows.collect::<Vec<_>>()))?)
}

impl Options {
    fn settings(&self) -> Settings {
        Settings { games: self.games, nodes: self.nodes, seed: self.seed }
    }

    fn measure<'a>(&self, army: &'a Army, enemy: &'a Army) -> Result<Measured<'a>, Failure> {
        let names = format!("{} against {}", army.title(), enemy.title());
        let mut duel =
            Duel::new(army, enemy, self.settings()).map_err(|why| Failure::unusable(format!("{names}: {why}")))?;
        self.finish(&mut duel, names);
        Ok(Measured { army, enemy, report: duel.report() })
    }

    fn finish(&self, experiment: &mut impl Experiment, label: String) {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games").expect("a valid template");
        let progress = ProgressBar::no_length().with_style(style).with_message(label);
        let threads = self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        while experiment.games_left() > 0 {
            progress.set_length(progress.position() + experiment.games_left() as u64);
            play_all(&experiment.pending(), threads, &progress)
                .into_iter()
                .for_each(|points| experiment.record(points));
        }
        progress.finish_and_clear();
    }
}

/// The results, in the order of the games.
fn play_all(bouts: &[Bout], threads: usize, progress: &ProgressBar) -> Vec<Points> {
    let play = |share: &[Bout]| share.iter().map(Bout::play).inspect(|_| progress.inc(1)).collect::<Vec<_>>();
    thread::scope(|scope| {
        let shares = bouts.chunks(bouts.len().div_ceil(threads.min(256)));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || play(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game does not panic")).collect()
    })
}

fn in_words(terms: &FoundTerms) -> String {
    terms.words.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Measured<'_> {
    fn row(&self) -> Vec<String> {
        let Self { army, enemy, report } = self;
        let formula = format!("{} : {}", army.strength().total, enemy.strength().total);
        let mut row = vec![army.name().to_owned(), enemy.name().to_owned(), report.score.to_string(), formula];
        row.extend(report.fair.iter().flat_map(|fair| [fair.score.to_string(), in_words(fair)]));
        row
    }

    fn json(&self) -> serde_json::Value {
        let brief = |army: &Army| json!({ "name": army.name(), "title": army.draft().title, "strength": army.strength().total });
        let Report { score, deciding_colour, fair, .. } = &self.report;
        Language::english().speaking(|| {
            json!({
                "army": brief(self.army),
                "enemy": brief(self.enemy),
                "score": score,
                "deciding_colour": deciding_colour,
                "fair": fair,
            })
        })
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let (army, enemy) = (self.army.title(), self.enemy.title());
        let scores = |tally: Tally| {
            let Tally { games, wins, draws, losses, .. } = tally;
            format!("{army} scores {tally} in {games} games: {wins} won, {draws} drawn, {losses} lost.")
        };
        let [own, other] = [self.army, self.enemy].map(|army| army.strength().total);
        writeln!(out, "{}\nBy the formula {army} has strength {own}, and {enemy} {other}.", scores(self.report.score))?;
        if let Some(colour) = self.report.deciding_colour {
            writeln!(out, "The colour decides: {colour} wins nearly every game, with either army.")?;
        }
        let Some(fair) = &self.report.fair else {
            return writeln!(out, "All the terms that were tried are won at the start, or by one colour.");
        };
        match in_words(fair).as_str() {
            "" => writeln!(out, "\nThe pure terms come nearest to an even game.")?,
            words => writeln!(out, "\nFair terms: {words}\nOn them {}", scores(fair.score))?,
        }
        if fair.score.is_uneven() {
            writeln!(out, "That is still uneven: no terms that were tried made the armies level.")?;
        } else if !fair.score.even {
            writeln!(out, "That looks uneven, but the games are too few to tell. Play more, with --games.")?;
        } else if fair.score.draws * 4 > fair.score.games * 3 {
            writeln!(out, "That is even only because neither army can hurt the other.")?;
        }
        writeln!(out, "In brackets is the 95% interval.")?;
        match self.enemy.identity().and_then(|enemy| self.report.fair_terms(enemy)).filter(|_| !self.army.is_built_in())
        {
            Some(terms) => writeln!(
                out,
                "\nFor --terms fair, add this to the army's file:\n\n{}",
                FairTerms::to_toml(&terms, "fair_terms")
            ),
            None => Ok(()),
        }
    }
}
