//! Which notation a game's players use, and what they call its sides.

use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{shogi, xiangqi};
use crate::army::ArmyDraft;
use crate::{Kind, Move, Position, Side, Variant};

/// Both notations have one digit for a file.
const MOST_FILES: u8 = 9;

/// The letters that other programs give to pieces, by the pieces' art.
const OTHER_LETTERS: [(u8, &str); 6] = [
    (b'H', "xiangqi/horse"),
    (b'E', "xiangqi/elephant"),
    (b'H', "janggi/horse"),
    (b'E', "janggi/elephant"),
    (b'H', "shogi/horse"),
    (b'D', "shogi/dragon"),
];

/// How a game's players name its files, moves and sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// `Nf3`, with White and Black.
    #[default]
    Algebraic,
    /// `C2=5`, with Red and Black, who each count the files from their own right.
    Xiangqi,
    /// `P-7f`, with Sente and Gote. Files count from Sente's right, and ranks from Gote's side.
    Shogi,
    /// Algebraic moves, with Red and Black.
    Jungle,
    /// Algebraic moves, with Blue and Red.
    Janggi,
}

/// A move in its game's own notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct OwnSpelling {
    /// `C2=5` or `P-7f`.
    pub letters: String,
    /// `炮二平五` or `☗７六歩`.
    pub characters: String,
}

impl Notation {
    /// The notation that a move in [plain ASCII](super::plain_ascii) can only be in, whatever the position.
    pub(crate) fn of_text(text: &[u8]) -> Self {
        // `B76` is an opening's code as often as a bishop's move.
        match std::str::from_utf8(text).ok().filter(|text| text.len() > 3) {
            Some(text) if xiangqi::Wxf::read(text).is_some() => Self::Xiangqi,
            Some(text) if shogi::Reading::of(text).is_some() => Self::Shogi,
            _ => Self::Algebraic,
        }
    }
}

/// Whether a notation has a sign of its own for each piece.
fn names_all(army: &ArmyDraft, has_sign: impl Fn(&str) -> bool) -> bool {
    let arts = || army.pieces.iter().map(|piece| piece.art.as_str());
    arts().all(has_sign) && arts().enumerate().all(|(index, art)| !arts().take(index).any(|earlier| earlier == art))
}

impl Variant {
    /// A piece's art says which character it bears, so a club's copy of an army keeps that army's notation.
    pub fn notation(&self) -> Notation {
        let army = self.army(Side::White).draft();
        if self.lineup().war || army.files > MOST_FILES {
            Notation::Algebraic
        } else if army.ranks <= 10 && !army.drops && names_all(army, xiangqi::has_sign) {
            Notation::Xiangqi
        } else if army.ranks <= 9 && names_all(army, shogi::has_sign) {
            Notation::Shogi
        } else if names_all(army, |art| art.starts_with("jungle/")) {
            Notation::Jungle
        } else if names_all(army, |art| art.starts_with("janggi/")) {
            Notation::Janggi
        } else {
            Notation::Algebraic
        }
    }

    /// What this game's players call a side.
    pub fn side_name(&self, side: Side) -> Message {
        match (self.notation(), side) {
            (Notation::Xiangqi | Notation::Jungle, Side::White) | (Notation::Janggi, Side::Black) => {
                message!("side-red")
            }
            (Notation::Janggi, Side::White) => message!("side-blue"),
            (Notation::Shogi, Side::White) => message!("side-sente"),
            (Notation::Shogi, Side::Black) => message!("side-gote"),
            (Notation::Algebraic, _) | (Notation::Xiangqi | Notation::Jungle, Side::Black) => side.message(),
        }
    }

    /// A message with the sides as this game's players call them.
    pub fn with_side_names(&self, message: &Message) -> Message {
        Side::BOTH
            .into_iter()
            .fold(message.clone(), |named, side| named.replacing(&side.message(), &self.side_name(side)))
    }

    /// A side's kind that other programs write with this capital.
    pub(crate) fn kind_by_other_letter(&self, side: Side, capital: u8) -> Option<Kind> {
        let mut arts = OTHER_LETTERS.iter().filter(|(letter, _)| *letter == capital);
        arts.find_map(|(_, art)| self.kind_by_art(side, art))
    }

    pub(super) fn kind_by_art(&self, side: Side, art: &str) -> Option<Kind> {
        let mut own = self.lineup().kinds_of(side).filter(|(_, recruit)| !recruit.turncoat);
        own.find(|(_, recruit)| recruit.piece().art == art).map(|(kind, _)| kind)
    }
}

impl Position {
    /// A legal move in its game's own notation, unless that is algebraic.
    pub fn own_spelling(&self, legal: Move) -> Option<OwnSpelling> {
        match self.variant().notation() {
            _ if legal == Move::NULL || legal.is_pass() => None,
            Notation::Algebraic | Notation::Jungle | Notation::Janggi => None,
            Notation::Xiangqi => xiangqi::write(self, legal),
            Notation::Shogi => shogi::write(self, legal),
        }
    }

    /// The refusal of the move `text`, for somebody who tapped it on a board with the game's own coordinates.
    pub fn with_own_squares(&self, refusal: Message, text: &str) -> Message {
        let name = match self.variant().notation() {
            Notation::Algebraic | Notation::Jungle | Notation::Janggi => return refusal,
            Notation::Xiangqi => xiangqi::name_of,
            Notation::Shogi => shogi::name_of,
        };
        let refusal = refusal.replacing(&Message::verbatim(text), &message!("move-tapped"));
        self.lineup().grid.cells().fold(refusal, |refusal, cell| {
            refusal.replacing(&Message::verbatim(self.square(cell).to_string()), &name(self, cell))
        })
    }
}
