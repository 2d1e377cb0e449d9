//! A move, and what it takes to undo one.

use crate::square::Cell;
use crate::{Kind, Square};

/// A move in one position. [`Position::details`](crate::Position::details) says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// What stands on `to` afterwards.
    pub(crate) lands: Kind,
    pub(crate) sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Plain,
    Promotion,
    Drop,
    EnPassant,
    /// `to` is the royal piece's destination, which in Chess960 may be its own square or its partner's.
    Castle,
    /// A turn that the rules let a side give up. Both squares are its royal piece's.
    Pass,
    Null,
}

impl Move {
    /// The null move of annotations and searches. It is never legal, and must not be played in check.
    pub const NULL: Self = Self { from: 0, to: 0, lands: Kind(0), sort: Sort::Null };

    /// The index of the square that it leaves (`rank × files + file`), unless it is a drop.
    #[inline]
    pub fn origin_index(self) -> Option<usize> {
        (self.sort != Sort::Drop).then_some(usize::from(self.from))
    }

    /// The index of the square that it goes to.
    #[inline]
    pub fn target_index(self) -> usize {
        usize::from(self.to)
    }

    /// The kind that stands on the target square afterwards.
    #[inline]
    pub fn lands(self) -> Kind {
        self.lands
    }

    /// Whether its side gives up its turn, as janggi allows.
    #[inline]
    pub fn is_pass(self) -> bool {
        self.sort == Sort::Pass
    }

    /// Whether the piece changes its kind.
    #[inline]
    pub fn is_promotion(self) -> bool {
        self.sort == Sort::Promotion
    }
}

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveDetails {
    /// The piece as it was before the move.
    pub piece: Kind,
    /// The square that it leaves; none for a drop.
    pub from: Option<Square>,
    /// The square that it goes to.
    pub to: Square,
    /// What it becomes.
    pub promotion: Option<Kind>,
    /// What it captures, and where that stands.
    pub capture: Option<(Square, Kind)>,
    /// In castling, where the partner stands and where it goes.
    pub partner: Option<(Square, Square)>,
}

/// What [`Position::undo`](crate::Position::undo) needs to take a move back.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    pub(crate) played: Move,
    pub(crate) moved: Kind,
    pub(crate) captured: Kind,
    /// What the mover got in hand for it.
    pub(crate) captive: Kind,
    pub(crate) captured_frozen: bool,
    pub(crate) captured_promoted: bool,
    pub(crate) rights: crate::board::Rights,
    pub(crate) key: u64,
}
