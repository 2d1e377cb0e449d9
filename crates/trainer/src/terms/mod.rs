//! `train terms`: finds and measures the fair terms of the built-in armies, a pair at a time.

mod refine;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use chesshall_engine::duel::{Bout, Duel, Experiment, Points, Settings, Tally};
use chesshall_rules::army::BuiltIn;
use chesshall_rules::{Army, BySide, FairTerms, Side, Variant};

use self::refine::Climb;
use crate::Outcome;

/// The two depths at which terms are measured. They are searched for at a depth between those.
const DEPTHS: [u64; 2] = [200, 2_000];
const SEARCH_NODES: u64 = 650;
/// No search has this seed.
const MEASURING: u64 = u64::MAX;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The table: crates/rules/armies/fair-terms.toml
    file: PathBuf,
    /// Pairs such as chess-shogi. Without any, all that the table lacks
    pairs: Vec<String>,
    /// Start from the terms that the table has, with no search
    #[arg(long)]
    keep: bool,
    /// Change the terms a piece at a time until they are within so many points of even at both depths
    #[arg(long, value_name = "POINTS")]
    refine: Option<f64>,
    /// Games at the lesser depth, and at the greater
    #[arg(long, num_args = 2, default_values_t = [200, 200])]
    games: Vec<usize>,
    /// Games for a score in the search
    #[arg(long, default_value_t = 80)]
    search_games: u32,
    /// For the search. The measurement has other games, which follow from it too
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type Table = BTreeMap<String, Vec<FairTerms>>;

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let armies: Vec<_> = Army::all_built_in().iter().filter_map(Army::identity).collect();
    for (army, enemy) in
        (1..).zip(&armies).flat_map(|(next, &army)| armies[next..].iter().map(move |&enemy| (army, enemy)))
    {
        let name = format!("{}-{}", army.name(), enemy.name());
        let known =
            read(&arguments.file)?.remove(army.name()).into_iter().flatten().find(|terms| terms.against == enemy);
        if if arguments.pairs.is_empty() { known.is_some() } else { !arguments.pairs.contains(&name) } {
            continue;
        }
        let mut terms = match known.filter(|_| arguments.keep) {
            Some(known) => known,
            None => search(army, enemy, arguments).map_err(|why| format!("{name}: {why}"))?,
        };
        let mut both = BySide { white: terms.own.clone(), black: terms.enemy.clone() };
        if let Some(points) = arguments.refine {
            let armies = BySide { white: army.army(), black: enemy.army() };
            both = Climb {
                armies,
                games: arguments.search_games as usize,
                tolerance: points / 100.0,
                seed: arguments.seed,
            }
            .from(both);
            (terms.own, terms.enemy) = (both.white.clone(), both.black.clone());
        }
        let variant = Variant::on_terms(&army.army(), &enemy.army(), both)?;
        if !is_sound(&variant) {
            return Err(format!("{name} is won at the start, or cannot be played with both colours").into());
        }
        let scores = [0, 1].map(|depth| {
            let play = |game| Bout::numbered(variant.spec(), DEPTHS[depth], [MEASURING, arguments.seed], game).play();
            Tally::of(&(0..arguments.games[depth]).map(play).collect::<Vec<_>>())
        });
        let words: Vec<_> = variant.terms_in_words().iter().map(ToString::to_string).collect();
        let [shallow, deep] = scores.map(|score| format!("{score}, {} drawn", score.draws));
        println!("{name}: {shallow}; {deep}. {}", words.join(" "));
        terms.fair = scores.iter().zip(DEPTHS).map(|(score, nodes)| score.measurement(nodes)).collect();
        save(&arguments.file, army, terms)?;
    }
    Ok(())
}

fn is_sound(variant: &Variant) -> bool {
    Side::BOTH.iter().all(|&side| Bout::scout(variant.spec(), side).play() == Points::Draw)
}

fn search(army: BuiltIn, enemy: BuiltIn, arguments: &Arguments) -> Outcome<FairTerms> {
    let settings = Settings { games: arguments.search_games, nodes: SEARCH_NODES, seed: arguments.seed };
    let mut duel = Duel::new(&army.army(), &enemy.army(), settings)?;
    while let Some(bout) = duel.pending().first() {
        duel.record(bout.play());
    }
    Ok(duel.report().fair_terms(enemy).ok_or("no terms were found")?)
}

fn read(file: &Path) -> Outcome<Table> {
    Ok(toml::from_str(&std::fs::read_to_string(file)?)?)
}

/// It reads the table again, since another run may be working on other pairs.
fn save(file: &Path, army: BuiltIn, terms: FairTerms) -> Outcome {
    let mut table = read(file)?;
    let own = table.entry(army.name().to_owned()).or_default();
    own.retain(|other| other.against != terms.against);
    own.push(terms);
    own.sort_by_key(|terms| terms.against.name());
    let mut text = String::from(
        "# The fair terms of each pair of built-in armies. `train terms` writes this: see docs/developers/training.md.\n",
    );
    for (army, terms) in table.iter().flat_map(|(army, all)| all.iter().map(move |terms| (army, terms))) {
        writeln!(text, "\n{}", terms.to_toml(army))?;
    }
    Ok(std::fs::write(file, text)?)
}
