//! `chesshall army`: the armies of Chess War.

mod duel;

use std::collections::BTreeMap;
use std::io::{self, Write};

use chesshall_rules::{Army, Position, Side, Variant};
use chesshall_words::Language;
use serde_json::json;

use crate::failure::Failure;
use crate::text_table::aligned;
use crate::{diagram, game_choice};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the built-in armies
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show an army's set-up, pieces and rules
    Show {
        /// A built-in name or a file
        army: String,
        /// Show its Chess War game as White against this army
        #[arg(long, value_name = "ARMY", conflicts_with = "toml")]
        against: Option<String>,
        /// The terms of that game
        #[arg(long, value_enum, default_value_t)]
        terms: game_choice::Terms,
        /// Print its file, to copy and change
        #[arg(long, conflicts_with = "json")]
        toml: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check an army file, and give the line, key and reason of each fault
    Check {
        /// A file, or a built-in name
        army: String,
        /// Also check the start, with both colours, against this army; may be repeated
        #[arg(long, value_name = "ARMY")]
        against: Vec<String>,
    },
    /// Derive an army's strength, line by line
    Strength {
        /// A built-in name or a file
        army: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the engine play two armies with both colours, and find terms that even them out
    Duel {
        /// A built-in name or a file. The scores are this army's
        army: String,
        /// Another
        enemy: String,
        #[command(flatten)]
        options: duel::Options,
    },
    /// Measure what each of an army's pieces is worth, by so many games for each kind
    Weigh {
        /// A built-in name or a file
        army: String,
        #[command(flatten)]
        options: duel::Options,
    },
    /// Duel every pair of some armies, and print the measurement beside the formula
    Balance {
        /// Built-in names or files [default: all built-in armies]
        armies: Vec<String>,
        #[command(flatten)]
        options: duel::Options,
    },
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    let out = &mut crate::terminal::out();
    match arguments.action {
        Action::List { json } => Ok(list(out, json)?),
        Action::Show { army, toml: true, .. } => Ok(write!(out, "{}", game_choice::army(&army)?.to_toml())?),
        Action::Show { army, against, terms, json, .. } => {
            let army = game_choice::army(&army)?;
            let variant = match against {
                Some(enemy) => terms.variant(&army, &game_choice::army(&enemy)?),
                None => Variant::home(&army),
            };
            Ok(show(out, &variant.map_err(Failure::rejected)?, json)?)
        }
        Action::Check { army, against } => check(out, &army, &against),
        Action::Strength { army, json } => Ok(strength(out, &game_choice::army(&army)?, json)?),
        Action::Duel { army, enemy, options } => {
            duel::duel(out, &game_choice::army(&army)?, &game_choice::army(&enemy)?, &options)
        }
        Action::Weigh { army, options } => duel::weigh(out, &game_choice::army(&army)?, &options),
        Action::Balance { armies, options } => {
            let named = armies.iter().map(|army| game_choice::army(army)).collect::<Result<Vec<_>, _>>()?;
            duel::balance(out, if named.is_empty() { Army::all_built_in() } else { &named }, &options)
        }
    }
}

fn list(out: &mut impl Write, json: bool) -> io::Result<()> {
    let armies = Army::all_built_in().iter().map(|army| (army.draft(), army.strength().total));
    if json {
        let rows = armies.map(|(army, total)| {
            json!({ "name": army.name, "title": army.title, "files": army.files, "ranks": army.ranks, "strength": total })
        });
        return writeln!(out, "{}", rows.collect::<serde_json::Value>());
    }
    let rows = armies.map(|(army, total)| {
        [army.name.clone(), format!("{}×{}", army.files, army.ranks), total.to_string(), army.about.clone()]
    });
    write!(out, "{}", aligned(&["army", "board", "strength", "about"], &rows.collect::<Vec<_>>()))
}

fn show(out: &mut impl Write, variant: &Variant, json: bool) -> io::Result<()> {
    let description = variant.describe();
    if json {
        return writeln!(out, "{}", Language::english().speaking(|| json!(description)));
    }
    let army = variant.army(Side::White);
    writeln!(out, "{}\n{}\n\n{}\n", description.title, army.draft().about, diagram::board(&Position::start(variant)))?;
    for kind in description.kinds.iter().filter(|kind| kind.side == Side::White && !kind.turncoat) {
        let betza = kind.betza.as_ref().map(|betza| format!(", {betza}")).unwrap_or_default();
        writeln!(out, "{:>2}  {} ({}){betza}", kind.code, kind.name, kind.rank_name)?;
        kind.moves.iter().try_for_each(|sentence| writeln!(out, "      {sentence}"))?;
    }
    writeln!(out)?;
    description.terms.iter().chain(&description.rules).try_for_each(|rule| writeln!(out, "{rule}"))?;
    writeln!(out, "{} has strength {}.", army.title(), army.strength().total)
}

fn check(out: &mut impl Write, name: &str, enemies: &[String]) -> Result<(), Failure> {
    let text = Army::built_in(name).map_or_else(|| game_choice::army_file(name), |army| Ok(army.to_toml()))?;
    let enemies = enemies.iter().map(|enemy| game_choice::army(enemy)).collect::<Result<Vec<_>, _>>()?;
    let checked = Army::from_toml(&text).and_then(|army| {
        enemies
            .iter()
            .chain([&army])
            .try_for_each(|enemy| army.check_against(enemy))
            .map_err(|error| error.located_in(&text))?;
        Ok(army)
    });
    match checked {
        Ok(army) => Ok(writeln!(out, "{} is ready to play, with strength {}.", army.title(), army.strength().total)?),
        Err(error) => {
            let faults: Vec<String> = error.faults.iter().map(|fault| format!("\n  {fault}")).collect();
            Err(Failure::rejected(format!("{name} cannot be played:{}", faults.concat())))
        }
    }
}

fn strength(out: &mut impl Write, army: &Army, json: bool) -> io::Result<()> {
    let strength = army.strength();
    if json {
        let pieces: BTreeMap<_, _> = strength.pieces.iter().map(|piece| (&piece.letter, piece.each)).collect();
        let document = || json!({ "total": strength.total, "pieces": pieces, "lines": strength.pieces });
        return writeln!(out, "{}", Language::english().speaking(document));
    }
    let mut rows = Vec::new();
    for piece in &strength.pieces {
        let figures = [piece.count, piece.each, piece.count * piece.each].map(|figure| figure.to_string());
        rows.push([&[piece.letter.clone(), piece.name.to_string()][..], &figures].concat());
        let lines = piece.lines.iter().map(|line| format!("  +{} {}", line.points, line.reason));
        rows.extend(lines.map(|line| vec![String::new(), line]));
    }
    rows.push(vec![String::new(), army.title().to_string(), String::new(), String::new(), strength.total.to_string()]);
    write!(out, "{}", aligned(&["", "piece", "count", "each", "total"], &rows))
}
