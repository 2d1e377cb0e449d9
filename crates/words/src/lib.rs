//! Messages as codes with data, and the catalogues that put them into each language.
//!
//! The rules, the referee and the events only make a [`Message`]. It becomes words at the edge, in a [`Language`].
//!
//! ```
//! use chesshall_words::{Language, message};
//!
//! let pair = message!("list-and", first = "Ann", last = "Bo");
//! assert_eq!(Language::accepted("es-MX,en;q=0.5").say(&pair), "Ann y Bo");
//! assert_eq!(pair.to_string(), "Ann and Bo");
//! ```

mod catalogue;
mod datum;
#[cfg(debug_assertions)]
mod folder;
mod language;
mod message;
mod texts;

pub use datum::{Datum, ToDatum};
pub use language::Language;
pub use message::{Message, Worded};
