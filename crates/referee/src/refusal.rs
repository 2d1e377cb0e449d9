//! Why something cannot be done, in words for a player.

use chesshall_rules::Side;
use chesshall_words::{Message, Worded, message, worded_errors};

/// Why a request or an arbiter's command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The position is no longer the one that the request was made in.
    OutOfDate,
    /// [`Referee::due_before`](crate::Referee::due_before) has a change that must be applied first.
    Overdue,
    /// The game has ended, in these words.
    Over(Message),
    /// The scheduled start is still to come.
    NotStarted,
    /// The arbiter has stopped play.
    Paused,
    /// The opponent has deleted their account.
    OpponentLeft,
    /// The other side is to play.
    TurnOf(Side),
    /// The rules of the game forbid the play, or the claim is wrong.
    Illegal(Message),
    /// The command does not fit the state that the game is in.
    NotNow(Message),
    /// A text has more than this many characters.
    TooLong(usize),
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::OutOfDate => message!("referee-out-of-date"),
            Self::Overdue => message!("referee-overdue"),
            Self::Over(outcome) => message!("referee-game-over", outcome),
            Self::NotStarted => message!("referee-not-started"),
            Self::Paused => message!("referee-paused"),
            Self::OpponentLeft => message!("referee-opponent-left"),
            Self::TurnOf(side) => message!("not-your-turn", side, instants = false),
            Self::Illegal(why) | Self::NotNow(why) => why.clone(),
            Self::TooLong(most) => message!("referee-line-too-long", most),
        }
    }
}

worded_errors!(Refusal);

/// Why a game cannot be set up, or its log not be replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// A time control is out of range.
    Time,
    /// A time for each move comes with an increment, a delay or a further period.
    TimePerMove,
    /// The manual press was asked for where it makes no sense.
    ManualPress,
    /// The armies, the position or a logged play do not fit the rules.
    Table(Message),
}

impl Unplayable {
    pub(crate) fn table(reason: impl Worded) -> Self {
        Self::Table(reason.message())
    }
}

impl Worded for Unplayable {
    fn message(&self) -> Message {
        match self {
            Self::Time => message!("referee-time-out-of-range"),
            Self::TimePerMove => message!("referee-time-per-move-alone"),
            Self::ManualPress => message!("referee-manual-press-unavailable"),
            Self::Table(why) => why.clone(),
        }
    }
}

worded_errors!(Unplayable);
