//! One live game: seats, clocks, offers and claims, as a pure state machine.
//!
//! A [`Referee`] reads no time and stores nothing. It decides a request into a [`Change`]; the caller stores that,
//! applies it, and can later rebuild the same referee from the [`Terms`] and the changes.
//!
//! ```
//! use chesshall_referee::{Action, GameMode, Now, Referee, Request, TableSetup, Terms, Viewer};
//! use chesshall_rules::{RuleBook, Side, Variant};
//!
//! let table = TableSetup::board(&Variant::named("chess")?, None, Vec::new());
//! let mut referee = Referee::open(Terms::new(table, RuleBook::fide(), GameMode::Friend, 0))?;
//! let now = Now { play_ms: 0, unix_ms: 0 };
//!
//! let request = Request::new(Side::White, referee.seq(), Action::Play("e2e4".into()));
//! if let Some(change) = referee.decide(&request, now)? {
//!     referee.apply(&change)?;
//! }
//! assert_eq!(referee.standing(Viewer::Seat(Side::Black), now).legal.len(), 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chat;
mod clock;
mod command;
mod event;
mod outcome;
mod referee;
mod refusal;
mod table;
mod terms;
mod time;
mod time_control;
mod view;

pub use chat::{ChatLine, Speaker};
pub use clock::ClockView;
pub use command::{Action, ArbiterCommand, Command, Offer, Request};
pub use event::Change;
pub use outcome::{GameOutcome, GameResult, Reason};
pub use referee::Referee;
pub use refusal::{Refusal, Unplayable};
pub use table::{BoardSetup, CardPly, CardRecord, CardView, Ply, TableSetup};
pub use terms::{GameMode, Player, Rating, Terms};
pub use time::{Deadline, Now};
pub use time_control::{Period, TimeControl};
pub use view::{Ability, ArbiterCall, GameInfo, GameStatus, News, Offers, RematchOffer, SeatView, Standing, Viewer};
