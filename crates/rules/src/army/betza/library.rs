//! Well-known fairy pieces, to start one's own from.

use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Movement, read};

/// Each one's name in the catalogue, its usual letter, its notation and its picture.
const PIECES: [(&str, char, &str, &str); 22] = [
    ("amazon", 'Z', "QN", "fairy/amazon"),
    ("archbishop", 'A', "BN", "chess/archbishop"),
    ("chancellor", 'C', "RN", "chess/chancellor"),
    ("centaur", 'T', "KN", "orda/kheshig"),
    ("nightrider", 'S', "NN", "fairy/nightrider"),
    ("grasshopper", 'G', "gQ", "fairy/grasshopper"),
    ("camel", 'L', "C", "fairy/camel"),
    ("zebra", 'Z', "Z", "fairy/zebra"),
    ("wildebeest", 'W', "NC", "fairy/wildebeest"),
    ("champion", 'H', "WAD", "fairy/champion"),
    ("wizard", 'W', "FC", "fairy/wizard"),
    ("squirrel", 'S', "NAD", "fairy/squirrel"),
    ("commoner", 'M', "K", "fairy/commoner"),
    ("wazir", 'W', "W", "fairy/wazir"),
    ("ferz", 'F', "F", "shatranj/counsellor"),
    ("alfil", 'E', "A", "shatranj/elephant"),
    ("dabbaba", 'D', "D", "fairy/dabbaba"),
    ("cannon", 'C', "mRcpR", "xiangqi/cannon"),
    ("vao", 'V', "mBcpB", "fairy/vao"),
    ("dragon", 'D', "RF", "shogi/dragon"),
    ("pawn", 'P', "fmWfceFifmnD", "chess/pawn"),
    ("berolina-pawn", 'P', "fmFfceWifmnA", "betza/berolina-pawn"),
];

/// A piece that variant players know by name.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FairyPiece {
    /// What they call it.
    pub name: Message,
    /// The letter that it usually has.
    pub letter: String,
    /// Its moves in Betza's notation.
    pub betza: &'static str,
    /// Its picture.
    pub art: &'static str,
    /// Its moves.
    pub movement: Movement,
}

/// All of them.
pub fn library() -> Vec<FairyPiece> {
    let piece = |&(name, letter, betza, art): &(&str, char, &'static str, &'static str)| FairyPiece {
        name: Message::of_family("fairy-piece", name),
        letter: letter.into(),
        betza,
        art,
        movement: read(betza).expect("the tests read the library"),
    };
    PIECES.iter().map(piece).collect()
}
