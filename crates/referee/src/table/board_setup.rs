//! A board game's first position, and the same for a rematch.

use chesshall_rules::{Game, Position, RuleBook, Side, Square, Variant, VariantSpec};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::Unplayable;

/// Two armies and their first position. [`TableSetup::board`](crate::TableSetup::board) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSetup {
    pub(super) variant: VariantSpec,
    pub(super) fen: Option<String>,
    pub(super) removed: Vec<Square>,
    /// Whether the handicap follows [`Position::at_odds`]. In older logs the pieces were only taken off.
    #[serde(default)]
    pub(super) at_odds: bool,
    /// Whether fair terms were asked for, so that they follow a change of armies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) fair: bool,
    /// Where the hall drew the first position: how many games have been given that one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) drawn: Option<u8>,
}

impl BoardSetup {
    /// With a back rank drawn from a seed, if the game has that and nobody has set its position.
    pub(super) fn drawn(self, seed: i64) -> Self {
        let variant = Variant::from_spec(&self.variant).ok().filter(Variant::is_shuffled);
        let Some(variant) = variant.filter(|_| self.fen.is_none() || self.drawn.is_some()) else { return self };
        let mut random = ChaCha8Rng::seed_from_u64(seed.cast_unsigned());
        let start = Position::shuffled(&variant, |count| random.random_range(0..count));
        // A handicap names squares, so it is of the position that its players saw.
        if self.removed.is_empty() || self.fen.is_none() {
            Self { fen: Some(start.fen()), drawn: Some(1), ..self }
        } else {
            self
        }
    }

    /// A drawn position is played once with each colour.
    pub(super) fn for_rematch(self, seed: i64) -> Self {
        if self.drawn == Some(1) { Self { drawn: Some(2), ..self } } else { self.drawn(seed) }
    }

    pub(super) fn game(&self, rules: RuleBook) -> Result<Game, Unplayable> {
        let variant = Variant::from_spec(&self.variant).map_err(Unplayable::table)?;
        let whole = match &self.fen {
            Some(fen) => Position::from_fen(&variant, fen).map_err(Unplayable::table)?,
            None => Position::start(&variant),
        };
        if self.removed.is_empty() {
            return Ok(Game::new(whole, rules));
        }
        let start = match self.at_odds {
            true => whole.at_odds(&self.removed).map_err(Unplayable::table)?,
            false => whole.without(&self.removed).map_err(Unplayable::table)?,
        };
        Ok(Game::at_odds(&whole, start, rules))
    }

    pub(super) fn turned(&self) -> Option<Self> {
        if self.fen.is_some() {
            return (self.variant.armies.white == self.variant.armies.black).then(|| self.clone());
        }
        let variant = self.variant.clone().swapped();
        let [old, new] = [&self.variant, &variant].map(|spec| Some(Position::start(&Variant::new(spec).ok()?)));
        let (old, new) = (old?, new?);
        let removed = self.removed.iter().map(|&square| counterpart(&old, &new, square)).collect::<Option<_>>()?;
        Some(Self { variant, removed, at_odds: true, ..self.clone() })
            .filter(|turned| turned.game(RuleBook::fide()).is_ok())
    }
}

/// Where the same piece of the same army starts when that army has the other colour.
fn counterpart(old: &Position, new: &Position, square: Square) -> Option<Square> {
    let kind = old.piece_on(square)?;
    let side = old.variant().owner(kind);
    let twin = new.variant().kind(!side, old.variant().code(kind))?;
    let is_mirrored = old.variant().army(side).draft().black == chesshall_rules::army::BlackLayout::Mirrored;
    // Each kind's pieces are counted from their own back rank, and from the file that the army's layout keeps.
    let in_order = |position: &Position, kind, side: Side| {
        let mut squares: Vec<_> = position.pieces().filter(|piece| piece.1 == kind).map(|piece| piece.0).collect();
        let away = |coordinate: u8, reversed: bool| if reversed { u8::MAX - coordinate } else { coordinate };
        let is_black = side == Side::Black;
        squares.sort_by_key(|square| (away(square.rank(), is_black), away(square.file(), is_black && !is_mirrored)));
        squares
    };
    let index = in_order(old, kind, side).iter().position(|&other| other == square)?;
    in_order(new, twin, !side).get(index).copied()
}
