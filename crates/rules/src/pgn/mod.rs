//! PGN in and out, for every variant.
//!
//! ```
//! use chesshall_rules::pgn::Reader;
//!
//! let typed = "Our best game:\n1. e2-e4 e5 2. ♘f3!? {solid} nc6 (2... d6) 1–0";
//! let record = Reader::new(typed.as_bytes()).next().unwrap()?;
//! assert!(record.to_string().ends_with("1. e4 e5 2. Nf3 $5 { solid } 2... Nc6 (2... d6) 1-0\n"));
//! # Ok::<(), chesshall_rules::pgn::Error>(())
//! ```

mod checked;
mod clock;
mod dialect;
mod error;
mod joins;
mod languages;
mod lexer;
mod movetext;
mod prose;
mod reader;
mod record;
mod result;
mod skim;
mod source;
mod tag;
mod tree;
mod variant_tags;
mod words;
mod writer;

pub use checked::Checked;
pub(crate) use error::Trouble;
pub use error::{Error, Fault, Limit};
pub use reader::Reader;
pub use record::{Line, Node, Record, Score};

const MOST_TAGS: usize = 1000;
pub(crate) const MOST_MOVES: usize = 200_000;
const MOST_ITEMS: usize = 4 * MOST_MOVES;
/// The bytes of one game's tags and comments.
const MOST_TEXT: usize = 16 << 20;
/// How many variations may lie inside each other.
pub const DEEPEST_VARIATION: usize = 200;
