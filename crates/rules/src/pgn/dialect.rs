//! The ways to write moves that only a whole game tells apart.

use std::borrow::Cow;

use chesshall_words::message;

use super::error::Trouble;
use super::languages::{self, Language};
use super::movetext::{Movetext, Stumble};
use super::{Fault, Line};
use crate::notation::from_iccs;
use crate::{MoveError, Notation, Variant};

#[derive(Clone, Copy)]
pub(super) enum Dialect {
    /// What each move is taken for by itself.
    Usual,
    /// Chess with another language's piece letters.
    Letters(&'static Language),
    /// Xiangqi's coordinates with ranks from 0, in any letter case.
    Iccs,
    /// Xiangqi's coordinates with ranks from 1, although they are in capitals as ICCS is.
    Capitals,
}

impl Dialect {
    pub(super) fn translate(self, text: &[u8]) -> Cow<'_, [u8]> {
        match self {
            Self::Usual => text.into(),
            Self::Letters(language) => language.to_english(text).into_bytes().into(),
            Self::Iccs => from_iccs(text).map_or(text.into(), |ours| ours.into_bytes().into()),
            Self::Capitals if text.contains(&b'-') => text.to_ascii_lowercase().into(),
            Self::Capitals => text.into(),
        }
    }

    /// A fault in a translated move, told of the move as the file has it.
    pub(super) fn as_written(self, fault: Fault, text: &[u8]) -> Fault {
        let Fault::Move { number, side, error } = fault else { return fault };
        let reason = error.0.with("text", &MoveError::quote(text));
        let reason = match self {
            Self::Letters(language) => message!("pgn-read-with-letters", reason, language = language.name()),
            Self::Usual | Self::Iccs | Self::Capitals => reason,
        };
        Fault::Move { number, side, error: MoveError(reason) }
    }
}

/// A game in the dialect in which all its moves are legal. `format` is the tag of that name.
pub(super) fn read_in_any(
    variant: &Variant,
    movetext: &Movetext,
    format: Option<&str>,
    read: impl Fn(Dialect) -> Result<Line, Stumble>,
) -> Result<Line, Trouble> {
    if variant.has_standard_pieces() {
        return languages::read_in_any(movetext, |language| read(language.map_or(Dialect::Usual, Dialect::Letters)));
    }
    let says_iccs = || {
        format.is_some_and(|format| format.eq_ignore_ascii_case("ICCS"))
            || movetext.moves().any(|text| text.contains(&b'0') && from_iccs(text).is_some())
    };
    let (likeliest, others): (_, &[Dialect]) = match variant.notation() {
        Notation::Xiangqi if says_iccs() => (Dialect::Iccs, &[]),
        Notation::Xiangqi => (Dialect::Usual, &[Dialect::Iccs, Dialect::Capitals]),
        Notation::Algebraic | Notation::Shogi | Notation::Jungle | Notation::Janggi => (Dialect::Usual, &[]),
    };
    let further = |one: Stumble, other: Stumble| if other.progress > one.progress { other } else { one };
    let retry = |so_far: Result<Line, Stumble>, &dialect: &Dialect| {
        so_far.or_else(|first| read(dialect).map_err(|second| further(first, second)))
    };
    others.iter().fold(read(likeliest), retry).map_err(|stumble| stumble.trouble)
}
