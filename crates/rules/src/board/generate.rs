//! Legal moves, as a set of destinations at a time.

use super::bits::Bits;
use super::lines::Axes;
use super::safety::Guard;
use super::state::State;
use super::tables::{Gait, KindTable, Tables, Targets};
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move};

/// Takes the moves. Counting never builds one.
pub(crate) trait Sink<B> {
    const ONLY_COUNTS: bool;

    fn add(&mut self, targets: B, to_move: impl Fn(Cell) -> Move);
}

impl<B: Bits> Sink<B> for u32 {
    const ONLY_COUNTS: bool = true;

    #[inline(always)]
    fn add(&mut self, targets: B, _: impl Fn(Cell) -> Move) {
        *self += targets.count();
    }
}

impl<B: Bits> Sink<B> for Vec<Move> {
    const ONLY_COUNTS: bool = false;

    #[inline(always)]
    fn add(&mut self, targets: B, to_move: impl Fn(Cell) -> Move) {
        for to in targets.cells() {
            self.push(to_move(to));
        }
    }
}

/// Which of the legal moves are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Filter<B> {
    /// The kinds that move, a bit each.
    pub(crate) kinds: u64,
    pub(crate) targets: B,
    /// Whether to leave the royal piece's safety out, so as to explain why a move is refused.
    pub(crate) pseudo_legal: bool,
}

impl<B: Bits> Filter<B> {
    pub(crate) const ALL: Self = Self { kinds: u64::MAX, targets: B::ALL, pseudo_legal: false };
}

/// What the moves of all pieces depend on.
pub(super) struct Field<B> {
    pub(super) occupied: B,
    /// Where a quiet move may end.
    pub(super) empty: B,
    /// Where any move may end, whatever stands there.
    pub(super) targets: B,
    /// What may be captured, ranks aside.
    pub(super) enemies: B,
    pub(super) guard: Guard<B>,
    /// The safe cells among `empty` and `enemies`.
    open: B,
    /// The mover's royal piece, if it has to be kept safe.
    pub(super) royal: Option<Cell>,
}

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(crate) fn generate(&self, tables: &Tables<B>, filter: Filter<B>, sink: &mut impl Sink<B>) {
        if self.is_decided(tables) {
            return;
        }
        let us = self.turn;
        let occupied = self.occupied();
        let side = &tables.sides[us];
        let only_royal = self.royal(tables, us);
        let royal = only_royal.filter(|_| !filter.pseudo_legal);
        let empty = !occupied & filter.targets;
        let enemies = self.by_side[!us] & !self.shielded & filter.targets;
        let guard = match royal {
            Some(royal) => self.guard(tables, us, royal, occupied, false),
            None => Guard::FREE,
        };
        let open = (empty | enemies) & guard.safe;
        let field = Field { occupied, empty, targets: filter.targets, enemies, guard, open, royal };
        let royal_kind = side.royal.map_or(0, Kind::bit) & filter.kinds;
        for kind in (side.commoners & filter.kinds | royal_kind.when(only_royal.is_none())).cells().map(Kind) {
            let pieces = self.by_kind[kind.index()] & !self.frozen;
            if pieces.any() {
                self.kind_moves(tables, &field, kind, pieces, sink);
            }
        }
        if royal_kind != 0 {
            let kind = Kind(royal_kind.first());
            if let Some(from) = only_royal {
                self.royal_moves(tables, &field, (kind, from), sink);
            }
            if side.may_pass {
                self.pass(tables, &field, kind, sink);
            }
        }
        if self.rights.passed != super::NO_CELL && field.empty.has(self.rights.passed) {
            self.en_passant(tables, field.royal, filter.kinds, sink);
        }
        for kind in (self.held & side.commoners & filter.kinds).cells().map(Kind) {
            self.drops(tables, &field, kind, sink);
        }
    }

    #[inline(always)]
    fn kind_moves(&self, tables: &Tables<B>, field: &Field<B>, kind: Kind, pieces: B, sink: &mut impl Sink<B>) {
        let table = tables.kind(kind);
        let is_spared = tables.spared & kind.bit() != 0;
        let bound = field.guard.bound | B::ALL.when(is_spared);
        let special = pieces & (bound | table.promotion.origins);
        let plain = pieces ^ special;
        match table.gait {
            Gait::Leaps => simple_moves::<_, false, false>(tables, field, kind, plain, sink),
            Gait::Straight => simple_moves::<_, true, false>(tables, field, kind, plain, sink),
            Gait::Diagonal => simple_moves::<_, false, true>(tables, field, kind, plain, sink),
            Gait::AllLines => simple_moves::<_, true, true>(tables, field, kind, plain, sink),
            Gait::Together => {
                let empty = field.empty & field.open;
                let prey = field.enemies & field.open;
                for step in &table.steps {
                    let targets =
                        (plain & step.origins).rotated(step.shift) & ((empty & step.quiet) | (prey & step.capture));
                    let blocked = step.from_gap.map_or(B::NONE, |shift| field.occupied.rotated(shift));
                    sink.add(targets & !blocked, |to| Move {
                        from: step.origin(to),
                        to,
                        lands: kind,
                        sort: Sort::Plain,
                    });
                }
            }
            Gait::Any => {
                let empty = field.empty & field.open;
                let prey = self.prey(table, field.enemies & field.open);
                for from in plain.cells() {
                    let targets = self.destinations(tables, table, from, field.occupied, empty, prey);
                    sink.add(targets, |to| Move { from, to, lands: kind, sort: Sort::Plain });
                }
            }
        }
        for from in special.cells() {
            let safe = match field.royal {
                Some(royal) if bound.has(from) => {
                    self.guard(tables, self.turn, royal, field.occupied ^ B::at(from), is_spared).safe
                }
                _ => field.guard.safe,
            };
            let targets =
                self.destinations(tables, table, from, field.occupied, field.empty, self.prey(table, field.enemies));
            let safe_as = |lands: Kind| match field.royal {
                Some(royal) if (tables.spared & lands.bit() != 0) != is_spared => {
                    self.safe_cells(tables, royal, field.occupied ^ B::at(from), !is_spared)
                }
                _ => safe,
            };
            self.add_with_promotions(tables, (kind, from), targets, safe_as, sink);
        }
    }

    /// One piece's moves to `targets`, as itself and as what it may become. `safe_as` gives the safe cells for each.
    #[inline(always)]
    pub(super) fn add_with_promotions(
        &self,
        tables: &Tables<B>,
        (kind, from): (Kind, Cell),
        targets: B,
        safe_as: impl Fn(Kind) -> B,
        sink: &mut impl Sink<B>,
    ) {
        let promotion = &tables.kind(kind).promotion;
        sink.add(targets & safe_as(kind) & !promotion.forced, |to| Move { from, to, lands: kind, sort: Sort::Plain });
        let promoting = targets & (promotion.zone | B::ALL.when(promotion.leaving.has(from)));
        for &(lands, most) in &promotion.choices {
            let available = self.by_kind[lands.index()].count() < most;
            sink.add(promoting.when(available) & safe_as(lands), |to| Move { from, to, lands, sort: Sort::Promotion });
        }
    }

    /// Where one piece can go among `empty` and `prey`.
    #[inline(always)]
    pub(super) fn destinations(
        &self,
        tables: &Tables<B>,
        table: &KindTable<B>,
        from: Cell,
        occupied: B,
        empty: B,
        prey: B,
    ) -> B {
        let Targets { quiet, capture } = spread(tables, table, from, occupied, self.spared_by(tables, table));
        (quiet & empty) | (capture & prey)
    }

    /// The pieces that a kind does not hop over.
    #[inline(always)]
    pub(super) fn spared_by(&self, tables: &Tables<B>, table: &KindTable<B>) -> B {
        if table.spares_hoppers { self.hoppers(tables) } else { B::NONE }
    }

    /// The pieces among `enemies` that a kind may capture.
    #[inline(always)]
    pub(super) fn prey(&self, table: &KindTable<B>, enemies: B) -> B {
        match table.prey {
            None => enemies,
            Some(kinds) => {
                enemies & kinds.cells().fold(table.traps, |prey, kind| prey | self.by_kind[Kind(kind).index()])
            }
        }
    }
}

/// The moves of pieces that capture as they move, and only leap or slide.
#[inline(always)]
fn simple_moves<B: Bits, const STRAIGHT: bool, const DIAGONAL: bool>(
    tables: &Tables<B>,
    field: &Field<B>,
    kind: Kind,
    pieces: B,
    sink: &mut impl Sink<B>,
) {
    let table = tables.kind(kind);
    let axes = Axes { file: STRAIGHT, rank: STRAIGHT, diagonals: DIAGONAL };
    for from in pieces.cells() {
        let reach = &table.reach[from];
        let targets = reach.leap.quiet | (tables.lines.sight(from, axes, field.occupied) & reach.slide.quiet);
        sink.add(targets & field.open, |to| Move { from, to, lands: kind, sort: Sort::Plain });
    }
}

/// The squares that one piece reaches by the four primitives, whatever stands on them.
#[inline(always)]
pub(super) fn spread<B: Bits>(
    tables: &Tables<B>,
    table: &KindTable<B>,
    from: Cell,
    occupied: B,
    spared: B,
) -> Targets<B> {
    let reach = &table.reach[from];
    let mut quiet = reach.leap.quiet;
    let mut capture = reach.leap.capture;
    if table.axes.any() {
        let seen = tables.lines.sight(from, table.axes, occupied);
        quiet |= seen & reach.slide.quiet;
        capture |= seen & reach.slide.capture;
        if table.hops {
            let beyond = tables.lines.sight(from, table.axes, occupied & (!seen | spared)) & !seen;
            quiet |= beyond & reach.hop.quiet;
            capture |= beyond & reach.hop.capture;
        }
    }
    if table.blockable {
        for leap in &reach.blockable {
            let open = leap.path & occupied == leap.hurdle && !(leap.hurdle & spared).any();
            quiet |= leap.targets.quiet.when(open);
            capture |= leap.targets.capture.when(open);
        }
    }
    Targets { quiet, capture }
}
