//! A card as its file states it.

mod check;
mod effect;
mod move_words;
mod target;
mod until;
mod wording;

use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(crate) use effect::{Effect, Whose};
pub(crate) use target::{Pick, Spot, Target, Way};
pub(crate) use until::{Countdown, Trigger, Until};

use crate::CardSet;
use crate::armies::Armies;

/// The most squares that a player chooses for one card.
pub(crate) const MOST_CHOICES: usize = 2;
/// The most targets of one card, chosen or not.
pub(crate) const MOST_TARGETS: usize = 3;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// When a card is played, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CardKind {
    /// Played instead of a move.
    Action,
    /// Played at any time, beside the move.
    Instant,
    /// Played instead of a move, and stays face up until its condition is met.
    Permanent,
}

/// The opponent's last action, as a card may require it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardAnswers)]
pub enum Answers {
    /// Any chess move.
    Move,
    /// A chess move that captures.
    Capture,
    /// An action card or a permanent.
    Card,
}

/// A card as written. A [`CardSet`](crate::CardSet) holds only cards that have passed its checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = CardDesign)]
pub struct Card {
    /// Starts with `card-`.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// When it is played.
    pub kind: CardKind,
    /// In mana.
    pub cost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) art: String,
    /// Without one, the card is worded from its data in the reader's language.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) answers: Option<Answers>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) targets: Vec<Target>,
    pub(crate) effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) until: Until,
}

/// What is printed on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardFace {
    /// Starts with `card-`.
    pub id: String,
    /// What players call it.
    pub name: Message,
    /// When it is played.
    pub kind: CardKind,
    /// In mana.
    pub cost: u8,
    /// What it does.
    pub text: Message,
    /// What ends its effect, if that lasts.
    #[schema(required)]
    pub ends: Option<Message>,
    /// The picture's name, or an emoji. It may be empty.
    pub art: String,
    /// What the player is asked for each square that they choose.
    pub prompts: Vec<Message>,
}

impl Card {
    /// What is printed on it for the chess army. The ending condition and the prompts are worded from its data.
    pub fn face(&self) -> CardFace {
        self.face_for(Armies::chess())
    }

    pub(crate) fn face_for(&self, armies: &Armies) -> CardFace {
        let text = match self.built_in_key() {
            Some(key) if armies.is_chess() || !self.concerns_the_board() => Message::of_family("card-text", key),
            None if !self.text.trim().is_empty() => Message::verbatim(&self.text),
            _ => self.worded(armies),
        };
        CardFace {
            id: self.id.clone(),
            name: self.title(),
            kind: self.kind,
            cost: self.cost,
            text,
            ends: self.until.start().ends(),
            art: self.art.clone(),
            prompts: self.choices().map(|target| target.prompt(armies)).collect(),
        }
    }

    /// Its name for a reader. A club's card keeps the words of its file.
    pub(crate) fn title(&self) -> Message {
        self.built_in_key().map_or_else(|| Message::verbatim(&self.name), |key| Message::of_family("card-name", key))
    }

    /// What the catalogue has it under. It goes by the id, so a game's stored copy of the card is found too.
    fn built_in_key(&self) -> Option<&str> {
        CardSet::built_in().card(&self.id).and(self.id.strip_prefix("card-"))
    }

    /// The targets that the player chooses.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| !target.all)
    }

    fn concerns_the_board(&self) -> bool {
        !self.targets.is_empty() || self.changes_moves()
    }

    /// Whether it can take, win back or add a piece at once, which is what a bot drafts for.
    pub fn wins_material(&self) -> bool {
        self.effects.iter().any(|effect| match effect {
            Effect::Move { to, .. } => self.target(*to).is_ok_and(|target| target.pick != Pick::Empty),
            Effect::Remove { .. } | Effect::Convert { .. } | Effect::Change { .. } | Effect::Undo {} => true,
            Effect::Summon { .. } | Effect::Revive { .. } => true,
            _ => false,
        })
    }

    /// Whether it needs its player's king, which an army without a royal piece may have lost.
    pub(crate) fn needs_king(&self) -> bool {
        let moves_king = |effect: &Effect| match *effect {
            Effect::Move { on, .. } | Effect::Shift { on, .. } => on == Spot::King,
            Effect::Swap { on, with } => on == Spot::King || with == Spot::King,
            _ => false,
        };
        self.targets.iter().any(|target| target.of == Spot::King) || self.effects.iter().any(moves_king)
    }

    pub(crate) fn changes_moves(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Moves { .. }))
    }
}
