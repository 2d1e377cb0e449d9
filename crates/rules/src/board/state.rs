//! The pieces, hands and rights of one position.

use std::sync::Arc;

use super::bits::{Bits, ByCell};
use super::castling::Castling;
use super::tables::Tables;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{BySide, Kind, Move, Side};

pub(crate) const NO_KIND: Kind = Kind(63);
pub(crate) const NO_CELL: Cell = u8::MAX;

/// What a move overwrites, and an undo restores as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rights {
    pub(crate) castling: u8,
    /// The cell that a double step has just passed over, whether or not anything can capture there.
    pub(crate) passed: Cell,
    /// Where that double step ended. It means nothing without `passed`.
    pub(crate) stepper: Cell,
    /// How many of the latest plies were passes.
    pub(crate) passes: u8,
    pub(crate) count: Count,
    /// Plies since the last capture, drop, promotion or advance of a piece that cannot retreat.
    pub(crate) idle_plies: u16,
}

/// Makruk's count towards a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    /// In plies. It is 0 while nobody counts.
    pub(crate) limit: u8,
    pub(crate) plies: u8,
}

impl Rights {
    /// Where the piece stands that a move would capture.
    #[inline(always)]
    pub(crate) fn victim_cell(self, played: Move) -> Cell {
        if played.sort == Sort::EnPassant { self.stepper } else { played.to }
    }
}

/// A position's contents. They are kept apart from the tables, so that both can be borrowed at once.
#[derive(Clone, Debug)]
pub(crate) struct State<B> {
    pub(crate) by_side: BySide<B>,
    /// The pieces that can check along a rank or file, and those that can along a diagonal.
    pub(super) checks_along: [B; 2],
    /// Pieces that neither move nor give check.
    pub(crate) frozen: B,
    /// Pieces that cannot be captured.
    pub(crate) shielded: B,
    /// Pieces that were promoted, where that changes what their captor gets in hand.
    pub(crate) promoted: B,
    /// Squares that block like a piece and belong to nobody. The bits beyond the board are not among them.
    pub(crate) walls: B,
    pub(crate) turn: Side,
    pub(crate) rights: Rights,
    /// Plies since the start of the game.
    pub(crate) ply: u32,
    /// The sum of the keys of the pieces on the board and in hand.
    pub(super) key: u64,
    /// The kinds of which a hand holds any, a bit each.
    pub(crate) held: u64,
    pub(crate) by_kind: [B; 64],
    pub(crate) kinds: ByCell<Kind>,
    pub(crate) hands: [u8; 64],
    pub(crate) castling: Castling<B>,
}

/// A position on sets of one width.
#[derive(Clone, Debug)]
pub(crate) struct Board<B> {
    pub(crate) tables: Arc<Tables<B>>,
    pub(crate) state: State<B>,
}

/// A well-mixed number for each input (the SplitMix64 finaliser).
const fn mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

const KEYS: usize = 64 * 128;

static PIECE_KEYS: [u64; KEYS] = {
    let mut keys = [0; KEYS];
    let mut index = 0;
    while index < KEYS {
        keys[index] = mix(index as u64);
        index += 1;
    }
    keys
};

#[inline(always)]
fn piece_key(kind: Kind, cell: Cell) -> u64 {
    PIECE_KEYS[kind.index() * 128 + usize::from(cell & 127)]
}

#[inline(always)]
fn hand_key(kind: Kind) -> u64 {
    mix((KEYS + kind.index()) as u64)
}

impl<B: Bits> State<B> {
    pub(crate) fn empty(tables: &Tables<B>) -> Self {
        Self {
            by_side: BySide::default(),
            checks_along: [B::NONE; 2],
            frozen: B::NONE,
            shielded: B::NONE,
            promoted: B::NONE,
            walls: B::NONE,
            turn: Side::White,
            rights: Rights {
                castling: 0,
                passed: NO_CELL,
                stepper: 0,
                passes: 0,
                count: Count::default(),
                idle_plies: 0,
            },
            ply: 0,
            key: 0,
            held: 0,
            by_kind: [B::NONE; 64],
            kinds: ByCell::from_fn(|_| NO_KIND),
            hands: [0; 64],
            castling: tables.castling.clone(),
        }
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> B {
        self.by_side.white | self.by_side.black | self.walls
    }

    #[inline(always)]
    fn toggle(&mut self, tables: &Tables<B>, side: Side, kind: Kind, cells: B) {
        let [straight, diagonal] = tables.kind(kind).checks_along;
        self.by_side[side] ^= cells;
        self.by_kind[kind.index()] ^= cells;
        self.checks_along[0] ^= cells & straight;
        self.checks_along[1] ^= cells & diagonal;
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, tables: &Tables<B>, side: Side, kind: Kind, cell: Cell) {
        self.toggle(tables, side, kind, B::at(cell));
        self.kinds[cell] = kind;
        self.key = self.key.wrapping_add(piece_key(kind, cell));
    }

    #[inline(always)]
    pub(crate) fn lift(&mut self, tables: &Tables<B>, side: Side, kind: Kind, cell: Cell) {
        self.toggle(tables, side, kind, B::at(cell));
        self.kinds[cell] = NO_KIND;
        self.key = self.key.wrapping_sub(piece_key(kind, cell));
    }

    /// Moves a piece of the side on turn to an empty cell, with its marks. It may arrive as another kind.
    #[inline(always)]
    pub(super) fn relocate(&mut self, tables: &Tables<B>, (leaves, from): (Kind, Cell), (lands, to): (Kind, Cell)) {
        let both = B::at(from) | B::at(to);
        if leaves == lands {
            self.toggle(tables, self.turn, lands, both);
        } else {
            self.toggle(tables, self.turn, leaves, B::at(from));
            self.toggle(tables, self.turn, lands, B::at(to));
        }
        (self.kinds[from], self.kinds[to]) = (NO_KIND, lands);
        self.key = self.key.wrapping_sub(piece_key(leaves, from)).wrapping_add(piece_key(lands, to));
        if ((self.shielded | self.promoted) & both).any() {
            for marks in [&mut self.shielded, &mut self.promoted] {
                *marks ^= both.when((*marks & both).any());
            }
        }
    }

    #[inline(always)]
    pub(crate) fn add_to_hand(&mut self, kind: Kind) {
        self.hands[kind.index()] += 1;
        self.held |= kind.bit();
        self.key = self.key.wrapping_add(hand_key(kind));
    }

    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, kind: Kind) {
        self.hands[kind.index()] -= 1;
        self.held ^= kind.bit().when(self.hands[kind.index()] == 0);
        self.key = self.key.wrapping_sub(hand_key(kind));
    }

    /// The piece that a side must keep out of check. Of several, none is until it is the last.
    #[inline(always)]
    pub(crate) fn royal(&self, tables: &Tables<B>, side: Side) -> Option<Cell> {
        let royals = self.by_kind[tables.sides[side].royal?.index()];
        (royals.any() && !royals.without_first().any()).then(|| royals.first())
    }

    /// The pieces of both sides that hop.
    pub(crate) fn hoppers(&self, tables: &Tables<B>) -> B {
        tables.hoppers.cells().fold(B::NONE, |all, kind| all | self.by_kind[Kind(kind).index()])
    }

    /// A number that is the same for positions that count as a repetition, and all but surely differs for others.
    pub(crate) fn key(&self, tables: &Tables<B>) -> u64 {
        let Rights { castling, passed, stepper, passes, .. } = self.rights;
        let (passed, stepper) = if self.can_take_en_passant(tables) { (passed, stepper) } else { (NO_CELL, 0) };
        let rights = u64::from_le_bytes([self.turn as u8, castling, passed, 1, stepper, passes, 0, 0]);
        let mut key = self.key ^ mix(rights);
        if (self.frozen | self.shielded | self.walls | self.promoted).any() {
            for marks in [self.frozen, self.shielded, self.walls, self.promoted].map(B::wide) {
                key = mix(mix(key ^ marks as u64) ^ (marks >> 64) as u64);
            }
        }
        key
    }
}
