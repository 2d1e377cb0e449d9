//! Why a play is refused.

use chesshall_rules::Side;
use chesshall_words::{Message, Worded, message, worded_errors};

use crate::Answers;

/// Why a play is refused, in words for its player. None depends on what that player may not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayError {
    /// The game has ended.
    Over,
    /// Only instants are played in the other side's turn.
    TurnOf(Side),
    /// The turn's one action has been taken.
    Acted,
    /// The turn's action is still to come.
    NotActed,
    /// The chess move is not legal, for this reason.
    Move(Message),
    /// The hand has no such card.
    NotHeld,
    /// The card costs more than the player has.
    Mana {
        /// What it costs now.
        cost: u8,
        /// What the player has.
        mana: u8,
    },
    /// A permanent forbids instants.
    Silenced,
    /// The opponent's last action is not the kind named here, or has been answered.
    NothingToAnswer(Answers),
    /// The action cannot be turned back any more.
    BoardChanged,
    /// The squares are not ones that the card allows.
    Targets,
    /// No squares are.
    NoTargets,
    /// It would do nothing, for this reason.
    Pointless(Message),
    /// It would take a king, or a shielded piece.
    Protected,
    /// It would move one of the player's frozen pieces.
    Frozen,
    /// It would put a pawn on its own first rank.
    PawnOnFirstRank,
    /// It would put a piece outside its zone, on a den, or where it would win.
    OffGround,
    /// The player's king would be in check.
    OwnCheck,
    /// An instant would give check, or bring one back.
    GivesCheck,
    /// The side on turn would be in check once this turn's effects expire.
    CannotEnd(Side),
    /// An instant would leave its player with nothing to do.
    NoActionLeft,
}

impl Worded for PlayError {
    fn message(&self) -> Message {
        match self {
            Self::Over => message!("card-play-game-over"),
            Self::Acted => message!("card-play-acted"),
            Self::NotActed => message!("card-play-not-acted"),
            Self::NotHeld => message!("card-play-not-held"),
            Self::Silenced => message!("card-play-silenced"),
            Self::NothingToAnswer(Answers::Move) => message!("card-play-no-move-to-answer"),
            Self::NothingToAnswer(Answers::Capture) => message!("card-play-no-capture-to-answer"),
            Self::NothingToAnswer(Answers::Card) => message!("card-play-no-card-to-answer"),
            Self::BoardChanged => message!("card-play-board-changed"),
            Self::Targets => message!("card-play-wrong-squares"),
            Self::NoTargets => message!("card-play-no-targets"),
            Self::Protected => message!("card-play-protected"),
            Self::Frozen => message!("card-play-frozen"),
            Self::PawnOnFirstRank => message!("card-play-pawn-on-first-rank"),
            Self::OffGround => message!("card-play-off-ground"),
            Self::OwnCheck => message!("card-play-own-check"),
            Self::GivesCheck => message!("card-play-gives-check"),
            Self::NoActionLeft => message!("card-play-no-action-left"),
            Self::TurnOf(side) => message!("not-your-turn", side, instants = true),
            Self::Mana { cost, mana } => message!("card-play-lacks-mana", cost, mana),
            Self::CannotEnd(side) => message!("card-play-check-after-turn", side),
            Self::Move(why) | Self::Pointless(why) => why.clone(),
        }
    }
}

worded_errors!(PlayError);
