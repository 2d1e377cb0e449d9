//! Castling. Where the two pieces land is fixed by the army, and where they start belongs to the position.

use super::bits::{Bits, ByCell};
use super::state::State;
use super::tables::Tables;
use crate::lineup::Lineup;
use crate::moves::Sort;
use crate::square::{Cell, set_of};
use crate::{BySide, Kind, Move, Side};

/// One of the four castling moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Castle<B> {
    /// Its bit in [`Rights::castling`](super::Rights): White towards the last file, White towards the first, then
    /// Black. It is 0 where the army has no such move.
    pub(crate) right: u8,
    pub(crate) royal: (Cell, Cell),
    pub(crate) partner: (Cell, Cell),
    pub(crate) partner_kind: Kind,
    pub(super) must_be_empty: B,
    /// The cells that the royal piece passes over.
    pub(super) crossed: B,
}

impl<B: Bits> Castle<B> {
    const NONE: Self = Self {
        right: 0,
        royal: (0, 0),
        partner: (0, 0),
        partner_kind: Kind(0),
        must_be_empty: B::ALL,
        crossed: B::NONE,
    };

    fn new(right: u8, royal: (Cell, Cell), partner: (Cell, Cell), partner_kind: Kind) -> Self {
        let way = |(from, to): (Cell, Cell)| B::narrow(set_of(from.min(to)..=from.max(to)));
        let must_be_empty = (way(royal) | way(partner)) & !B::at(royal.0) & !B::at(partner.0);
        let crossed = way(royal) & !B::at(royal.0) & !B::at(royal.1);
        Self { right, royal, partner, partner_kind, must_be_empty, crossed }
    }

    /// With the outermost partner in one direction, if the set-up has one beyond the royal piece's destination.
    fn usual(lineup: &Lineup, side: Side, right: i8) -> Option<Self> {
        let royal = lineup.recruit(lineup.royal(side)?);
        let rule = royal.piece().castling.as_ref()?;
        let partner_kind = lineup.find(side, &rule.with, false)?;
        let partners = royal.camp.cells(&lineup.recruit(partner_kind).piece().start);
        let from = royal.camp.cells(&royal.piece().start).first();
        let way: Vec<Cell> = [from].into_iter().chain(lineup.grid.ray(from, (right, 0))).collect();
        let is_long = royal.camp.direction((right, 0)).0 < 0;
        let distance = usize::from(rule.long.filter(|_| is_long).unwrap_or(rule.squares));
        let corner = way.iter().rposition(|&cell| partners.has(cell)).filter(|&corner| corner > distance)?;
        let onto_den = (lineup.den(side) | lineup.den(!side)) & set_of([way[distance], way[distance - 1]]);
        let bit = 1 << (2 * side as u8 + u8::from(right < 0));
        (onto_den == 0).then(|| Self::new(bit, (from, way[distance]), (way[corner], way[distance - 1]), partner_kind))
    }

    /// Whether it is with the partner towards the last file.
    pub(crate) fn is_short(&self) -> bool {
        self.partner.0 > self.royal.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Castling<B> {
    /// The short one first.
    castles: BySide<[Castle<B>; 2]>,
    /// The rights that a move from or to each cell ends.
    pub(super) ended_by: ByCell<u8>,
}

impl<B: Bits> Castling<B> {
    pub(super) fn usual(lineup: &Lineup) -> Self {
        Self::of(BySide::from_fn(|side| {
            [1, -1].map(|right| Castle::usual(lineup, side, right).unwrap_or(Castle::NONE))
        }))
    }

    fn of(castles: BySide<[Castle<B>; 2]>) -> Self {
        let mut ended_by = ByCell::<u8>::default();
        for castle in castles.white.iter().chain(&castles.black) {
            ended_by[castle.royal.0] |= castle.right;
            ended_by[castle.partner.0] |= castle.right;
        }
        Self { castles, ended_by }
    }

    #[inline(always)]
    pub(super) fn both(&self, side: Side) -> &[Castle<B>; 2] {
        &self.castles[side]
    }

    /// Those that a side's army has, whether or not it still may play them.
    pub(crate) fn known(&self, side: Side) -> impl Iterator<Item = &Castle<B>> {
        self.castles[side].iter().filter(|castle| castle.right != 0)
    }

    #[inline(always)]
    pub(crate) fn of_move(&self, side: Side, played: Move) -> Option<&Castle<B>> {
        if played.sort != Sort::Castle {
            return None;
        }
        self.known(side).find(|castle| castle.royal.1 == played.to)
    }

    /// Lets a side castle from these two cells, if they lie on the rank on which it castles.
    pub(crate) fn start_from(&mut self, side: Side, royal: Cell, partner: Cell, files: u8) {
        let mut castles = self.castles;
        let castle = &mut castles[side][usize::from(partner < royal)];
        if castle.right != 0 && [royal, partner].iter().all(|cell| cell / files == castle.royal.1 / files) {
            *castle =
                Castle::new(castle.right, (royal, castle.royal.1), (partner, castle.partner.1), castle.partner_kind);
            *self = Self::of(castles);
        }
    }
}

impl<B: Bits> State<B> {
    /// Those that a side still has the right to.
    pub(crate) fn castles(&self, side: Side) -> impl Iterator<Item = &Castle<B>> {
        self.castling.known(side).filter(|castle| self.rights.castling & castle.right != 0)
    }

    /// The rights whose two pieces stand where they start, among those with a partner that passes a test.
    pub(crate) fn rights_at_home(&self, tables: &Tables<B>, allowed: impl Fn(Cell) -> bool) -> u8 {
        let rights = |side: Side| {
            let at_home = self.castling.known(side).filter(|castle| {
                Some(self.kinds[castle.royal.0]) == tables.sides[side].royal
                    && self.kinds[castle.partner.0] == castle.partner_kind
                    && allowed(castle.partner.0)
            });
            at_home.map(|castle| castle.right).sum::<u8>()
        };
        rights(Side::White) + rights(Side::Black)
    }

    /// Both pieces are lifted before either lands, since each may land where the other stood.
    #[inline(never)]
    pub(super) fn castle(&mut self, tables: &Tables<B>, played: Move, forwards: bool) {
        let Some(&Castle { royal, partner, partner_kind, .. }) = self.castling.of_move(self.turn, played) else {
            return;
        };
        let steps = [(played.lands, royal), (partner_kind, partner)]
            .map(|(kind, (from, to))| if forwards { (kind, from, to) } else { (kind, to, from) });
        for (kind, from, _) in steps {
            self.lift(tables, self.turn, kind, from);
        }
        for (kind, _, to) in steps {
            self.put(tables, self.turn, kind, to);
        }
        let [(_, royal_from, royal_to), (_, partner_from, partner_to)] = steps;
        for marks in [&mut self.shielded, &mut self.promoted] {
            let carried = B::at(royal_to).when(marks.has(royal_from)) | B::at(partner_to).when(marks.has(partner_from));
            *marks = *marks & !B::at(royal_from) & !B::at(partner_from) | carried;
        }
    }
}
