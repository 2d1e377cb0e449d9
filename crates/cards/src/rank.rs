//! The six ranks of Chess War, by which cards name the pieces of any army.

use chesshall_rules::army::PieceDraft;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A rank's name, or the letter of the chess piece that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(as = CardRank, value_type = String, example = "N")]
pub(crate) struct Rank(u8);

const LETTERS: [&str; 6] = ["P", "R", "N", "B", "Q", "K"];
const NAMES: [&str; 6] = ["soldier", "lieutenant", "sergeant", "captain", "chief", "general"];

impl Rank {
    pub(crate) const SOLDIER: Self = Self(0);
    pub(crate) const LIEUTENANT: Self = Self(1);
    pub(crate) const GENERAL: Self = Self(5);

    /// A royal piece counts as a General, whatever its file says, so that no card takes it for another.
    pub(crate) fn of(piece: &PieceDraft) -> Self {
        if piece.royal { Self::GENERAL } else { Self(piece.rank.clamp(1, 6) - 1) }
    }

    fn among(words: [&str; 6], word: &str) -> Option<Self> {
        words.iter().position(|known| known.eq_ignore_ascii_case(word)).map(|place| Self(place as u8))
    }

    pub(crate) fn name(self) -> Message {
        Message::of_family("army-rank", self.0 + 1)
    }

    /// The chess piece that has it.
    pub(crate) fn chess_name(self) -> Message {
        Message::of_family("card-role", ["pawn", "rook", "knight", "bishop", "queen", "king"][usize::from(self.0)])
    }
}

impl TryFrom<String> for Rank {
    type Error = Message;

    fn try_from(word: String) -> Result<Self, Message> {
        Self::among(LETTERS, &word).or_else(|| Self::among(NAMES, &word)).ok_or(message!("card-format-piece-letter"))
    }
}

impl From<Rank> for String {
    fn from(rank: Rank) -> Self {
        LETTERS[usize::from(rank.0)].to_owned()
    }
}

/// Some ranks in an order: `"sergeant, captain"`, or by their chess letters `"NB"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(as = CardRanks, value_type = String, example = "NBR")]
pub(crate) struct Ranks(pub(crate) Vec<Rank>);

impl Ranks {
    pub(crate) fn has(&self, rank: Rank) -> bool {
        self.0.contains(&rank)
    }
}

impl TryFrom<String> for Ranks {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        let mut ranks = Vec::new();
        for word in text.split([' ', ',']) {
            let named = match Rank::among(NAMES, word) {
                Some(rank) => vec![rank],
                None => word.chars().map(|letter| Rank::try_from(letter.to_string())).collect::<Result<_, _>>()?,
            };
            for rank in named {
                if !ranks.contains(&rank) {
                    ranks.push(rank);
                }
            }
        }
        if ranks.is_empty() { Err(message!("card-format-no-piece")) } else { Ok(Self(ranks)) }
    }
}

impl From<Ranks> for String {
    fn from(ranks: Ranks) -> Self {
        ranks.0.into_iter().map(String::from).collect()
    }
}
