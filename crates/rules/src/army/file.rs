//! Army files: TOML in and out, and the way from a key to its line.

use std::fmt::Write;

use chesshall_text::toml::{Spelling, SyntaxError, line_at};
use chesshall_words::message;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{ArmyDraft, ArmyFault};

/// Ten times the largest built-in army, and small enough for a PGN tag.
const MOST_BYTES: usize = 64 << 10;

const SPELLING: Spelling = Spelling {
    prose: &["name", "title", "about", "origin", "art", "also_takes", "never_takes"],
    capitals: &[
        "letter",
        "to",
        "with",
        "may_chase",
        "fair_game_at_home",
        "never_protected",
        "worth_five",
        "piece",
        "reverts_to",
    ],
};

pub(super) fn read(text: &str) -> Result<ArmyDraft, ArmyFault> {
    if text.len() > MOST_BYTES {
        return Err(ArmyFault::new("", message!("army-file-too-large", most = MOST_BYTES >> 10)));
    }
    let table = SPELLING
        .parse(text)
        .map_err(|SyntaxError { line, reason }| ArmyFault { line: Some(line), ..ArmyFault::new("", reason) })?;
    ArmyDraft::deserialize(toml::Deserializer::from(table)).map_err(|error| {
        let at = error.span().map(|span| span.start);
        let around = |offset| places(text).into_iter().rfind(|place| place.span.contains(&offset));
        let is_whole_file = |&offset: &usize| offset == 0 && error.message().starts_with("missing");
        let key =
            at.filter(|offset| !is_whole_file(offset)).and_then(around).map(|place| place.key).unwrap_or_default();
        let reason = error.message().trim().replace("expected u8", "expected a whole number up to 255");
        ArmyFault {
            line: at.map(|offset| line_at(text, offset)),
            ..ArmyFault::new(key, message!("army-file-unreadable", reason))
        }
    })
}

pub(super) fn locate(text: &str, faults: &mut [ArmyFault]) {
    let places = places(text);
    for fault in faults {
        // A key that is missing is reported where its table stands.
        let holds = |place: &&Place| {
            fault.key.strip_prefix(&place.key).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let nearest = places.iter().filter(holds).max_by_key(|place| place.key.len());
        fault.line = Some(nearest.map_or(1, |place| line_at(text, place.span.start)));
    }
}

/// A key with its value, and where they stand in the file.
struct Place {
    key: String,
    span: std::ops::Range<usize>,
}

/// Every key of the file, each table before its contents.
fn places(text: &str) -> Vec<Place> {
    fn table(prefix: &str, entries: &DeTable<'_>, found: &mut Vec<Place>) {
        for (name, entry) in entries {
            value(format!("{prefix}{}", name.get_ref()), name.span().start, entry, found);
        }
    }
    fn value(key: String, start: usize, entry: &Spanned<DeValue<'_>>, found: &mut Vec<Place>) {
        found.push(Place { key: key.clone(), span: start.min(entry.span().start)..entry.span().end });
        match entry.get_ref() {
            DeValue::Table(entries) => table(&format!("{key}."), entries, found),
            DeValue::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    value(format!("{key}[{index}]"), item.span().start, item, found);
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    if let Ok(root) = SPELLING.parse(text) {
        table("", root.get_ref(), &mut found);
    }
    found
}

fn table_of(draft: &ArmyDraft) -> toml::Table {
    toml::Table::try_from(draft).expect("an army is a table")
}

/// Writes the layout that the built-in files have: a section a piece, and a line a move.
pub(super) fn write(draft: &ArmyDraft) -> String {
    fn section(text: &mut String, heading: &str, entries: &toml::Table) {
        text.push_str(heading);
        for (key, value) in entries {
            let _ = match value.as_array().filter(|rules| key == "moves" && rules.len() > 1) {
                Some(rules) => {
                    writeln!(
                        text,
                        "{key} = [\n{}]",
                        rules.iter().map(|rule| format!("  {rule},\n")).collect::<String>()
                    )
                }
                None => writeln!(text, "{key} = {value}"),
            };
        }
    }
    let mut top = table_of(draft);
    let [zones, home, pieces, terms] = ["zones", "home", "pieces", "fair_terms"].map(|key| top.remove(key));
    let mut text = String::new();
    section(&mut text, "", &top);
    for (heading, entries) in [("\n[zones]\n", zones), ("\n[home]\n", home)] {
        if let Some(toml::Value::Table(entries)) = entries {
            section(&mut text, heading, &entries);
        }
    }
    for (heading, list) in [("\n[[pieces]]\n", pieces), ("\n[[fair_terms]]\n", terms)] {
        for entries in list.iter().filter_map(toml::Value::as_array).flatten().filter_map(toml::Value::as_table) {
            section(&mut text, heading, entries);
        }
    }
    text
}

/// The army as one inline table, for a PGN tag.
pub(super) fn write_line(draft: &ArmyDraft) -> String {
    toml::Value::Table(table_of(draft)).to_string()
}

pub(super) fn read_line(line: &str) -> Result<ArmyDraft, ArmyFault> {
    ValueDeserializer::parse(line)
        .and_then(ArmyDraft::deserialize)
        .map_err(|error| ArmyFault::new("", message!("army-file-unreadable", reason = error.message())))
}
