//! What the evaluation and the search know of a variant's pieces, all of it read from their move tables.

use chesshall_rules::army::WayToLose;
use chesshall_rules::probe::Probe;
use chesshall_rules::{BySide, Kind, Move, Position, Side, Variant};

use super::geometry::{self, Place, Places};
use crate::sets::{Squares, first, has, only, size};

/// The share of occupied squares that values are worked out for.
const CROWDING: f32 = 0.25;
/// What one expected move is worth. With this a chess knight comes to about 300.
const PER_MOVE: f32 = 57.0;
const LEAST_VALUE: f32 = 60.0;
/// From so many on, pieces that cannot retreat form a line of soldiers.
const NUMEROUS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Royal,
    Soldier,
    Officer,
}

pub(super) struct Piece {
    pub(super) kind: Kind,
    pub(super) side: Side,
    pub(super) role: Role,
    /// A first guess, from its moves alone.
    pub(super) value: i32,
    /// How many moves it can expect on each square.
    pub(super) mobility: Vec<f32>,
    /// The mean of those, where it has any.
    pub(super) moves: f32,
    pub(super) retreats: bool,
    pub(super) must_promote: bool,
    /// Whether it can get near the enemy's royal piece or den.
    pub(super) raids: bool,
    /// The squares on which it wins.
    pub(super) goal: u128,
    /// Those, and the squares beside them.
    near_goal: u128,
    /// How much of its side's attacking force it makes up.
    pub(super) presence: i32,
}

pub(crate) struct Model {
    pub(super) variant: Variant,
    /// By the kind's index, so White's come first.
    pub(super) pieces: Vec<Piece>,
    white_kinds: usize,
    pub(super) places: Places,
    pub(super) royals: BySide<Option<Kind>>,
    pub(super) dens: BySide<Option<usize>>,
    pub(crate) has_drops: bool,
    /// Whether a side can be beaten by nothing but mate, which takes a clear lead in material.
    pub(super) must_be_mated: BySide<bool>,
    /// Whether some piece of a side wins by arriving somewhere.
    pub(super) has_goal: BySide<bool>,
}

impl Model {
    pub(crate) fn new(variant: &Variant) -> Self {
        let start = Position::whole_armies(variant);
        let places = geometry::places(variant);
        let pieces: Vec<Piece> = variant.kinds().map(|kind| describe(&start, &places, kind)).collect();
        let has_drops = Side::BOTH.iter().any(|&side| variant.army(side).draft().drops);
        let royal = |side| pieces.iter().find(|piece| piece.side == side && piece.role == Role::Royal);
        let den = |side| variant.squares().position(|square| variant.den(side).contains(&square));
        let has_goal = BySide::from_fn(|side| pieces.iter().any(|piece| piece.side == side && piece.goal != 0));
        Self {
            has_goal,
            variant: variant.clone(),
            white_kinds: pieces.iter().filter(|piece| piece.side == Side::White).count(),
            royals: BySide::from_fn(|side| royal(side).map(|piece| piece.kind)),
            dens: BySide::from_fn(den),
            has_drops,
            must_be_mated: BySide::from_fn(|side| {
                !has_drops && !has_goal[!side] && variant.army(side).draft().loses_by == [WayToLose::Checkmate]
            }),
            places,
            pieces,
        }
    }

    #[inline(always)]
    pub(super) fn army(&self, side: Side) -> &[Piece] {
        let (white, black) = self.pieces.split_at(self.white_kinds);
        if side == Side::White { white } else { black }
    }

    pub(crate) fn kinds(&self, side: Side) -> impl Iterator<Item = Kind> {
        self.army(side).iter().map(|piece| piece.kind)
    }

    /// The side whose officer or royal piece a kind is. A soldier has none.
    pub(crate) fn officer_of(&self, kind: Kind) -> Option<Side> {
        let piece = &self.pieces[kind.index()];
        (piece.role != Role::Soldier).then_some(piece.side)
    }

    /// Whether a move ends on or beside a square on which its piece wins.
    #[inline(always)]
    pub(crate) fn nears_goal(&self, next: Move) -> bool {
        has(self.pieces[next.lands().index()].near_goal, next.target_index())
    }

    /// The square that a side has to defend: its royal piece's, or else its den.
    #[inline(always)]
    pub(super) fn heart(&self, position: &Position, side: Side) -> Option<usize> {
        self.royals[side].map(|royal| first(position.placement(royal))).or(self.dens[side])
    }
}

fn describe(start: &Position, places: &Places, kind: Kind) -> Piece {
    let variant = start.variant();
    let side = variant.owner(kind);
    let draft = variant.piece(kind);
    let places: &[Place] = &places[side][..variant.squares().count()];
    let ranks_reached = |from: usize| {
        let (quiet, capture) = Probe(start).control(kind, from, 0);
        Squares(quiet | capture).map(|to| places[to].rank)
    };
    let retreats = (0..places.len()).any(|from| ranks_reached(from).any(|rank| rank < places[from].rank));
    let must_promote = draft.promotion.as_ref().is_some_and(|rule| !rule.optional);
    let role = match draft.royal {
        true => Role::Royal,
        false if !retreats && (must_promote || size(start.placement(kind)) >= NUMEROUS) => Role::Soldier,
        false => Role::Officer,
    };
    let mobility = variant.mobility(kind, CROWDING);
    let moves = mobility.iter().sum::<f32>() / mobility.iter().filter(|&&moves| moves > 0.0).count().max(1) as f32;
    let enemies = || variant.kinds().filter(|&other| variant.owner(other) != side);
    let prey = enemies().filter(|&other| variant.may_capture(kind, other)).count() as f32 / enemies().count() as f32;
    let is_priceless = draft.royal && size(start.placement(kind)) == 1;
    let value = if is_priceless { 0 } else { (PER_MOVE * moves * (0.3 + 0.7 * prey)).max(LEAST_VALUE) as i32 };
    let middle = variant.ranks() as i8 / 2;
    let raids = !draft.royal && (0..places.len()).any(|from| ranks_reached(from).any(|rank| rank > middle));
    let presence = if role == Role::Officer && raids { value } else { 0 };
    let goal = variant.goal(kind);
    let is_near = |&square: &usize| Squares(goal).any(|goal| places[goal].distance(places[square]) <= 1);
    let near_goal = (0..places.len()).filter(is_near).map(only).sum();
    Piece { kind, side, role, value, mobility, moves, retreats, must_promote, raids, goal, near_goal, presence }
}
