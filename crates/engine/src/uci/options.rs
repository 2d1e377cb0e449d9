//! The options that a UCI program can set.

use chesshall_rules::army::BuiltIn;
use chesshall_rules::{Army, Variant};
use chesshall_words::{Message, Worded, message};

use super::protocol::Protocol;
use crate::Level;
use crate::engine::{MOST_MEGABYTES, MOST_THREADS};

/// A whole number with bounds.
pub(super) struct Spin {
    name: &'static str,
    pub(super) value: usize,
    default: usize,
    least: usize,
    most: usize,
}

pub(super) struct Options {
    pub(super) megabytes: Spin,
    pub(super) threads: Spin,
    pub(super) lines: Spin,
    level: Spin,
    /// It counts in place of the level while the strength is limited.
    rating: Spin,
    limits_strength: bool,
    pub(super) overhead_millis: Spin,
    pub(super) variant: Variant,
    /// The one that the engine was started with, which may be of a user's armies.
    first_variant: Variant,
}

impl Options {
    pub(super) fn new(variant: &Variant) -> Self {
        let spin = |name, default, least, most| Spin { name, value: default, default, least, most };
        Self {
            megabytes: spin("Hash", 16, 1, MOST_MEGABYTES),
            threads: spin("Threads", 1, 1, MOST_THREADS),
            lines: spin("MultiPV", 1, 1, 256),
            level: spin("Level", 8, 1, 8),
            rating: spin("UCI_Elo", 1_500, (*Level::RATINGS.start()).into(), (*Level::RATINGS.end()).into()),
            limits_strength: false,
            overhead_millis: spin("Move Overhead", 20, 0, 5_000),
            variant: variant.clone(),
            first_variant: variant.clone(),
        }
    }

    pub(super) fn level(&self) -> Option<Level> {
        if self.limits_strength { Level::rated(self.rating.value as u16) } else { Level::new(self.level.value as u8) }
    }

    fn spins(&mut self) -> [&mut Spin; 6] {
        let Self { megabytes, threads, lines, level, rating, overhead_millis, .. } = self;
        [megabytes, threads, lines, level, rating, overhead_millis]
    }

    pub(super) fn declarations(&mut self, protocol: Protocol) -> Vec<String> {
        let declare = |Spin { name, default, least, most, .. }: &mut Spin| {
            // A name has no space in USI.
            let name = match (protocol, *name) {
                (Protocol::Uci, _) => (*name).to_owned(),
                (Protocol::Usi, "Hash") => "USI_Hash".to_owned(),
                (Protocol::Usi, _) => name.replace(' ', "_"),
            };
            format!("option name {name} type spin default {default} min {least} max {most}")
        };
        let mut lines = self.spins().map(declare).to_vec();
        lines.push("option name UCI_LimitStrength type check default false".to_owned());
        if protocol == Protocol::Usi {
            lines.push("option name USI_Ponder type check default false".to_owned());
            return lines;
        }
        let armies = || Army::all_built_in().iter().map(Army::name);
        let wars = armies().flat_map(|white| armies().map(move |black| format!("war-{white}-{black}")));
        let first = self.first_variant.name();
        let others: String = (BuiltIn::ALL.into_iter())
            .map(|game| game.name().to_owned())
            .chain(wars)
            .filter(|name| *name != first)
            .map(|name| format!(" var {name}"))
            .collect();
        lines.push("option name Ponder type check default false".to_owned());
        lines.push("option name UCI_Chess960 type check default false".to_owned());
        lines.push("option name Clear Hash type button".to_owned());
        lines.push(format!("option name UCI_Variant type combo default {first} var {first}{others}"));
        lines
    }

    /// Says whether the engine has to be set up anew.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<bool, Message> {
        let spaced = name.strip_prefix("USI_").unwrap_or(name).replace('_', " ");
        let is = |known: &str| known.eq_ignore_ascii_case(name) || known.eq_ignore_ascii_case(&spaced);
        if let Some(spin) = self.spins().into_iter().find(|spin| is(spin.name)) {
            let number = value.parse().ok().filter(|number| (spin.least..=spin.most).contains(number));
            spin.value = number
                .ok_or_else(|| message!("uci-bad-value", name = spin.name, least = spin.least, most = spin.most))?;
        } else if is("UCI_LimitStrength") {
            let switch = value.to_ascii_lowercase().parse();
            self.limits_strength = switch.map_err(|_| message!("uci-bad-switch", name = "UCI_LimitStrength"))?;
        } else if is("UCI_Chess960") {
            let switch = value.to_ascii_lowercase().parse();
            let is_shuffled: bool = switch.map_err(|_| message!("uci-bad-switch", name = "UCI_Chess960"))?;
            if matches!(self.variant.home_game(), Some(BuiltIn::Chess | BuiltIn::Chess960)) {
                self.variant =
                    Variant::named(if is_shuffled { "chess960" } else { "chess" }).map_err(|fault| fault.message())?;
            }
        } else if is("UCI_Variant") && value.eq_ignore_ascii_case(&self.first_variant.name()) {
            self.variant = self.first_variant.clone();
        } else if is("UCI_Variant") {
            self.variant = Variant::named(value).map_err(|fault| fault.message())?;
        } else if !is("Ponder") && !is("Clear Hash") {
            return Err(message!("uci-unknown-option", name = format!("{name:.60}")));
        }
        Ok(is("Hash") || is("Threads") || is("Clear Hash"))
    }
}
