//! Why two armies make no game.

use chesshall_words::{Datum, Message, Worded, message, worded_errors};

use crate::army::BuiltIn;
use crate::lineup::MOST_KINDS;
use crate::square::MOST_SQUARES;
use crate::{BySide, Side, Square};

/// Why two armies make no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariantError {
    /// No game has this name.
    Unknown(String),
    /// One army's width and the other's height make too many squares.
    BoardTooLarge {
        /// The wider army's files.
        files: u8,
        /// The taller army's ranks.
        ranks: u8,
    },
    /// With their turncoats, the armies have too many kinds of piece.
    TooManyKinds(usize),
    /// A royal piece is attacked in the set-up.
    CheckAtStart {
        /// The side in check.
        side: Side,
        /// Its royal piece's name.
        royal: Message,
        /// Where that stands.
        square: Square,
        /// The attacker's name.
        attacker: Message,
        /// Where that stands.
        from: Square,
    },
    /// The game would be over before it began.
    NoFirstMove(Side),
    /// This is a way to play chess, and no army.
    NoArmy(Message),
    /// A side's terms do not fit its army.
    Terms(Side, Message),
    /// Nobody has measured these two armies.
    NoFairTerms(BySide<Message>),
}

impl Worded for VariantError {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(name) => message!(
                "variant-unknown",
                name = name.escape_debug().to_string(),
                known = Datum::series(BuiltIn::ALL.map(BuiltIn::name))
            ),
            Self::BoardTooLarge { files, ranks } => {
                message!("variant-board-too-large", files, ranks, most = MOST_SQUARES)
            }
            Self::TooManyKinds(count) => message!("variant-too-many-kinds", count, most = MOST_KINDS),
            Self::CheckAtStart { side, royal, square, attacker, from } => {
                message!("variant-check-at-start", side, royal, square, attacker, from)
            }
            Self::NoFirstMove(side) => message!("variant-no-first-move", side),
            Self::NoArmy(title) => message!("variant-no-army", title),
            Self::Terms(side, why) => message!("variant-bad-terms", side, why),
            Self::NoFairTerms(BySide { white, black }) => message!("variant-no-fair-terms", white, black),
        }
    }
}

worded_errors!(VariantError);
