//! The tags that say which game is played, and from where.

use chesshall_words::message;
use serde::Deserialize;

use super::Fault;
use super::record::find_tag;
use crate::army::BuiltIn;
use crate::{Army, ArmyTerms, BySide, Notation, Position, Side, Variant, VariantError};

/// What other programs call standard chess.
const CHESS: [&str; 7] = ["", "?", "standard", "normal", "classical", "from position", "orthodox"];
/// What they call other games.
const OTHER_NAMES: [(&str, &str); 18] = [
    ("chess 960", "chess960"),
    ("960", "chess960"),
    ("fischerandom", "chess960"),
    ("fischerrandom", "chess960"),
    ("fischer random", "chess960"),
    ("fischer random chess", "chess960"),
    ("wild/fr", "chess960"),
    ("freestyle", "chess960"),
    ("zh", "crazyhouse"),
    ("korean chess", "janggi"),
    ("janggicasual", "janggi"),
    ("chinese chess", "xiangqi"),
    ("xiang qi", "xiangqi"),
    ("象棋", "xiangqi"),
    ("中国象棋", "xiangqi"),
    ("japanese chess", "shogi"),
    ("将棋", "shogi"),
    ("thai chess", "makruk"),
];
/// How tags about the players start in those games, with the game and with what they are in PGN.
const OTHER_SIDES: [(&str, &str, Side); 3] =
    [("Red", "xiangqi", Side::White), ("Sente", "shogi", Side::White), ("Gote", "shogi", Side::Black)];
const POSITION_TAGS: [&str; 3] = ["FEN", "EPD", "SFEN"];
const ARMY_TAGS: BySide<&str> = BySide { white: "WhiteArmy", black: "BlackArmy" };
const TERMS_TAGS: BySide<&str> = BySide { white: "WhiteTerms", black: "BlackTerms" };

/// The tags that [`of`] writes, which a record's own must not repeat.
pub(super) const NAMES: [&str; 8] =
    ["Variant", ARMY_TAGS.white, ARMY_TAGS.black, TERMS_TAGS.white, TERMS_TAGS.black, "SetUp", "FEN", "SFEN"];

/// The tags that lead back to a first position. An army that is not built in is written whole, as a TOML inline table, and so are terms.
pub(super) fn of(start: &Position) -> Vec<(&'static str, String)> {
    let variant = start.variant();
    let mut tags = Vec::new();
    let custom = |side| !variant.army(side).is_built_in();
    if custom(Side::White) || custom(Side::Black) {
        let name = |side| if custom(side) { "custom" } else { variant.army(side).name() };
        let war = format!("war-{}-{}", name(Side::White), name(Side::Black));
        tags.push(("Variant", if variant.spec().war { war } else { "custom".to_owned() }));
        let written =
            Side::BOTH.into_iter().filter(|&side| custom(side) && (variant.spec().war || side == Side::White));
        tags.extend(written.map(|side| (ARMY_TAGS[side], variant.army(side).to_line())));
    } else if variant.home_game().is_some_and(|game| !game.goes_to_war()) {
        // With a capital, as lichess writes these.
        tags.push(("Variant", variant.army(Side::White).draft().title.clone()));
    } else if variant.name() != "chess" {
        tags.push(("Variant", variant.name()));
    }
    // The name alone would be read as today's revision, which has other rules.
    let is_earlier = |&side: &Side| !custom(side) && !variant.army(side).goes_by_name();
    let sides = if variant.spec().war { &Side::BOTH[..] } else { &[Side::White] };
    tags.extend(sides.iter().copied().filter(is_earlier).map(|side| (ARMY_TAGS[side], variant.army(side).to_line())));
    let terms = &variant.spec().terms;
    for side in Side::BOTH.into_iter().filter(|&side| terms[side] != ArmyTerms::default()) {
        tags.push((TERMS_TAGS[side], toml::Value::try_from(&terms[side]).expect("terms are a table").to_string()));
    }
    if variant.is_shuffled() || start.fen() != Position::start(variant).fen() {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", start.fen())]);
    }
    tags
}

/// Finds first positions, and remembers that of standard chess, which nearly every game has.
#[derive(Default)]
pub(super) struct Starts {
    chess: Option<Position>,
}

impl Starts {
    /// A fault comes with the name of its tag.
    pub(super) fn position(
        &mut self,
        tags: &[(String, String)],
        first_move: Option<&[u8]>,
    ) -> Result<Position, (&'static str, Fault)> {
        let name = find_tag(tags, "Variant").map_or_else(|| implied_game(tags, first_move), our_name);
        let start = if CHESS.iter().any(|chess| chess.eq_ignore_ascii_case(name)) {
            match &self.chess {
                Some(start) => start.clone(),
                None => self.chess.insert(Position::start(&variant("chess", tags)?)).clone(),
            }
        } else {
            Position::start(&variant(name, tags)?)
        };
        match fen(tags) {
            Some(fen) => {
                let variant = start.variant().meant_by(fen).unwrap_or_else(|| start.variant().clone());
                Position::from_fen(&variant, fen).map_err(|error| ("FEN", Fault::Fen(error)))
            }
            None => Ok(start),
        }
    }
}

/// Whether a tag may make [`Starts::position`] anything but the start of chess.
#[inline]
pub(super) fn bears_on_start(name: &[u8], value: &[u8]) -> bool {
    let is = |known: &str| known.as_bytes().eq_ignore_ascii_case(name);
    POSITION_TAGS.into_iter().any(is)
        || OTHER_SIDES.iter().any(|(tag, ..)| is(tag))
        || is("Game")
        || is("Format")
        || (is("Variant") && !CHESS.iter().any(|chess| chess.as_bytes().eq_ignore_ascii_case(value)))
}

fn our_name(name: &str) -> &str {
    let name = name.trim();
    OTHER_NAMES.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map_or(name, |(_, ours)| ours)
}

/// The programs of xiangqi and shogi know one game, and write no Variant tag.
fn implied_game(tags: &[(String, String)], first_move: Option<&[u8]>) -> &'static str {
    let named = find_tag(tags, "Game").and_then(|game| {
        BuiltIn::ALL.map(BuiltIn::name).into_iter().find(|name| name.eq_ignore_ascii_case(our_name(game)))
    });
    let by_sides = || OTHER_SIDES.iter().find(|(tag, ..)| find_tag(tags, tag).is_some()).map(|&(_, game, _)| game);
    let by_ranks = || match fen(tags)?.split(' ').next()?.split('/').map(str::len).filter(|&row| row > 0).count() {
        9 => Some("shogi"),
        10 => Some("xiangqi"),
        _ => None,
    };
    let is_iccs = find_tag(tags, "Format").is_some_and(|format| format.eq_ignore_ascii_case("ICCS"));
    named.or_else(by_sides).or_else(by_ranks).unwrap_or_else(|| {
        match Notation::of_text(first_move.unwrap_or_default()) {
            Notation::Shogi => "shogi",
            Notation::Xiangqi => "xiangqi",
            Notation::Algebraic if is_iccs => "xiangqi",
            Notation::Algebraic | Notation::Jungle | Notation::Janggi => "chess",
        }
    })
}

/// Gives the players' tags PGN's names, and drops the tag that says how the moves were written.
pub(super) fn standardise(tags: &mut Vec<(String, String)>, variant: &Variant) {
    if variant.notation() == Notation::Algebraic {
        return;
    }
    tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Format"));
    for index in 0..tags.len() {
        let renamed = OTHER_SIDES.iter().find_map(|(start, _, side)| {
            let rest = tags[index].0.strip_prefix(start).filter(|rest| !rest.starts_with(char::is_lowercase))?;
            Some(format!("{side}{rest}"))
        });
        if let Some(name) = renamed.filter(|name| find_tag(tags, name).is_none()) {
            tags[index].0 = name;
        }
    }
}

/// The first position, if it is given.
pub(super) fn fen(tags: &[(String, String)]) -> Option<&str> {
    POSITION_TAGS.iter().find_map(|name| find_tag(tags, name)).map(str::trim).filter(|fen| !["", "?"].contains(fen))
}

fn variant(name: &str, tags: &[(String, String)]) -> Result<Variant, (&'static str, Fault)> {
    let refused = |error: VariantError| ("Variant", Fault::Variant(error));
    let army = |side: Side, part: &str| match find_tag(tags, ARMY_TAGS[side]).map(Army::from_line) {
        Some(army) if part == "custom" => army.map_err(|error| (ARMY_TAGS[side], Fault::Army(side, error))),
        Some(Ok(revision)) if revision.identity().is_some_and(|built_in| built_in.name() == part) => Ok(revision),
        _ => Army::built_in(part).ok_or_else(|| refused(VariantError::Unknown(name.chars().take(60).collect()))),
    };
    let terms = |side: Side| {
        let read = |line| toml::de::ValueDeserializer::parse(line).and_then(ArmyTerms::deserialize);
        find_tag(tags, TERMS_TAGS[side]).map(read).transpose().map(Option::unwrap_or_default).map_err(|error| {
            let why = message!("army-file-unreadable", reason = error.message());
            (TERMS_TAGS[side], Fault::Variant(VariantError::Terms(side, why)))
        })
    };
    match name.to_ascii_lowercase().splitn(3, '-').collect::<Vec<_>>()[..] {
        ["war", white, black] => {
            let terms = BySide { white: terms(Side::White)?, black: terms(Side::Black)? };
            Variant::on_terms(&army(Side::White, white)?, &army(Side::Black, black)?, terms)
        }
        [home] => Variant::home(&army(Side::White, home)?),
        _ => Variant::named(name),
    }
    .map_err(refused)
}
