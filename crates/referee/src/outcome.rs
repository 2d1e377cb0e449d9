//! How a game ended.

use chesshall_rules::pgn::Score;
use chesshall_rules::{Ending, Outcome, Side, Variant};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A result as PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum GameResult {
    /// Still going on, or ended with no result.
    #[serde(rename = "*")]
    None,
    /// White won.
    #[serde(rename = "1-0")]
    WhiteWins,
    /// Black won.
    #[serde(rename = "0-1")]
    BlackWins,
    /// Drawn.
    #[serde(rename = "1/2-1/2")]
    Draw,
}

impl GameResult {
    /// `*`, `1-0`, `0-1` or `1/2-1/2`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "*",
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl From<Score> for GameResult {
    fn from(score: Score) -> Self {
        match score {
            Score::Won(Side::White) => Self::WhiteWins,
            Score::Won(Side::Black) => Self::BlackWins,
            Score::Drawn => Self::Draw,
            Score::Unfinished => Self::None,
        }
    }
}

impl From<GameResult> for Score {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::WhiteWins => Self::Won(Side::White),
            GameResult::BlackWins => Self::Won(Side::Black),
            GameResult::Draw => Self::Drawn,
            GameResult::None => Self::Unfinished,
        }
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// A player gave up.
    Resignation,
    /// The players agreed on a draw.
    Agreement,
    /// A player left before each side had moved.
    Aborted,
    /// Neither player had time left.
    BothFlags,
    /// The arbiter set the result.
    Ruling,
    /// The arbiter ended it as a game that was not played.
    Forfeit,
    /// The arbiter ended it with no result.
    Annulled,
    /// A rule of the game itself, stored under that rule's own name.
    #[serde(untagged)]
    Rules(Ending),
}

/// A game's end, with the rule that brought it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct GameOutcome {
    /// `*` if it was aborted or annulled.
    pub result: GameResult,
    /// Who won, if anybody.
    #[schema(required)]
    pub winner: Option<Side>,
    /// The rule's name, such as `checkmate`, `resignation` or `aborted`.
    #[schema(value_type = String)]
    pub reason: Reason,
    /// The same as a sentence.
    pub text: Message,
}

impl GameOutcome {
    pub(crate) fn decided(winner: Option<Side>, reason: Reason, text: Message) -> Self {
        Self { result: Score::finished(winner).into(), winner, reason, text }
    }

    pub(crate) fn void(reason: Reason, text: Message) -> Self {
        Self { result: GameResult::None, winner: None, reason, text }
    }

    /// With the sides as a game's players call them.
    #[must_use]
    pub fn in_terms_of(self, variant: &Variant) -> Self {
        Self { text: variant.with_side_names(&self.text), ..self }
    }

    /// Without an arbiter's reason. The text is made anew, because older logs hold it as one sentence.
    #[must_use]
    pub fn for_spectators(&self) -> Self {
        let text = match (self.reason, self.winner) {
            (Reason::Ruling, Some(winner)) => message!("referee-public-ruled-win", winner),
            (Reason::Ruling, None) => message!("referee-public-ruled-draw"),
            (Reason::Annulled, _) => message!("referee-public-annulled"),
            (Reason::Forfeit, Some(winner)) => message!("referee-public-forfeit", winner),
            (Reason::Forfeit, None) => message!("referee-public-double-forfeit"),
            _ => return self.clone(),
        };
        Self { text, ..self.clone() }
    }

    /// Whether an arbiter brought it, and not the play.
    pub fn is_ruled(&self) -> bool {
        matches!(self.reason, Reason::Ruling | Reason::Forfeit | Reason::Annulled)
    }

    /// Whether a fallen flag brought it.
    pub fn is_on_time(&self) -> bool {
        matches!(self.reason, Reason::Rules(Ending::Time) | Reason::BothFlags)
    }
}

impl From<Outcome> for GameOutcome {
    fn from(outcome: Outcome) -> Self {
        Self::decided(outcome.winner, Reason::Rules(outcome.ending), message!("sentence", words = outcome))
    }
}
