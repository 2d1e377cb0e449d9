//! Decides from the tables whether two armies are plain, and rearranges the tables if so.

use super::lookups::{GRID, Lookups};
use super::{Approaches, Arrivals, Force, Leaper, Pawns, Plain, Stalker};
use crate::board::bits::{Bits, ByCell};
use crate::board::lines::Axes;
use crate::board::state::NO_KIND;
use crate::board::steps::Step;
use crate::board::tables::{Gait, KindTable, Tables, Targets};
use crate::square::Cell;
use crate::{BySide, Kind, Side};

impl<B: Bits> Plain<B> {
    pub(in crate::board) fn derive(tables: &Tables<B>) -> Option<Self> {
        if tables.grid != GRID || tables.has_goals || !tables.kinds.iter().all(|table| is_plain(tables, table)) {
            return None;
        }
        Some(Self {
            sides: BySide { white: force(tables, Side::White)?, black: force(tables, Side::Black)? },
            lookups: Lookups::shared()?,
            arrivals: tables.kinds.iter().map(arrivals).collect(),
        })
    }
}

/// A value for each cell of the board, and the default beyond it.
fn by_cell<T: Default>(value: impl Fn(Cell) -> T) -> ByCell<T> {
    ByCell::from_fn(|cell| if usize::from(cell) < GRID.len() { value(cell) } else { T::default() })
}

fn union<B: Bits>(cells: B, set: impl Fn(Cell) -> B) -> B {
    cells.cells().fold(B::NONE, |all, cell| all | set(cell))
}

/// The straight and the diagonal lines through a cell.
fn lines<B: Bits>(tables: &Tables<B>, cell: Cell) -> [B; 2] {
    [Axes::STRAIGHT, Axes::DIAGONAL].map(|axes| tables.lines.sight(cell, axes, B::NONE))
}

fn is_plain<B: Bits>(tables: &Tables<B>, table: &KindTable<B>) -> bool {
    let is_plain_on = |cell| {
        let (reach, checks, [straight, diagonal]) = (&table.reach[cell], &table.checks[cell], lines(tables, cell));
        let whole = (straight & table.checks_along[0]) | (diagonal & table.checks_along[1]);
        [reach.slide.quiet, reach.slide.capture, checks.slide] == [whole; 3]
            && !(reach.leap.quiet & whole).any()
            && !checks.hop.any()
            && reach.blockable.iter().all(|leap| !leap.checks.any())
    };
    let moves_plainly = match table.gait {
        Gait::Together => true,
        Gait::Leaps | Gait::Straight | Gait::Diagonal | Gait::AllLines => !table.promotion.origins.any(),
        Gait::Any => false,
    };
    moves_plainly && table.captive.is_none() && GRID.cells().all(is_plain_on)
}

fn force<B: Bits>(tables: &Tables<B>, side: Side) -> Option<Force<B>> {
    let (own, enemy) = (&tables.sides[side], &tables.sides[!side]);
    let leaper = |kind| Leaper { kind, leaps: by_cell(|cell| tables.kind(kind).reach[cell].leap.quiet) };
    let royal = leaper(own.royal.filter(|&kind| matches!(tables.kind(kind).gait, Gait::Leaps))?);
    let commoners: Vec<_> = own.commoners.cells().map(|kind| (Kind(kind), tables.kind(Kind(kind)).gait)).collect();
    let (numerous, officers): (Vec<_>, Vec<_>) = commoners.iter().partition(|(_, gait)| matches!(gait, Gait::Together));
    let pawns = match numerous[..] {
        [] => Pawns { kind: NO_KIND, steps: [Step::default(); 4], order: [0, 1, 2, 3], promoting: B::NONE },
        [(kind, _)] if tables.kind(kind).promotion.choices.iter().all(|&(lands, _)| lands != royal.kind) => {
            pawns(tables, kind)?
        }
        _ => return None,
    };
    let zone = |cell: Cell| {
        let landings = tables.castling.known(side).map(|castle| castle.royal.1);
        let castling = landings.map(|landing| tables.lines.between(cell, landing) | B::at(landing));
        castling.fold(B::NONE, |all, way| all | way & tables.lines.rank(cell)) | royal.leaps[cell] | B::at(cell)
    };
    let stalker = |kind| {
        let table = tables.kind(kind);
        let near = by_cell(|cell| union(zone(cell), |attacked| table.checks_from[attacked].leap));
        let checks_from = by_cell(|cell| table.checks_from[cell].leap);
        Stalker { kind, checks: by_cell(|cell| table.checks[cell].leap), checks_from, near }
    };
    let has_any = |sets: &ByCell<B>| GRID.cells().any(|cell| sets[cell].any());
    let enemy_kinds = (enemy.commoners | enemy.royal?.bit()).cells().map(Kind);
    (!own.may_pass && !own.den.any()).then_some(Force {
        leapers: officers.into_iter().map(|(kind, _)| leaper(kind)).filter(|leaper| has_any(&leaper.leaps)).collect(),
        stalkers: enemy_kinds.map(stalker).filter(|stalker| has_any(&stalker.checks)).collect(),
        approaches: by_cell(|cell| Approaches {
            to_royal: lines(tables, cell),
            to_zone: [0, 1].map(|axes| union(zone(cell), |attacked| lines(tables, attacked)[axes])),
        }),
        royal,
        pawns,
        commoners,
    })
}

fn pawns<B: Bits>(tables: &Tables<B>, kind: Kind) -> Option<Pawns<B>> {
    let table = tables.kind(kind);
    let (mut steps, mut order) = ([Step::<B>::default(); 4], Vec::new());
    for step in &table.steps {
        let slot = match (step.quiet.any(), step.capture.any(), step.from_gap) {
            (true, false, None) => 0,
            (true, false, Some(_)) => 1,
            (false, true, None) => 2 + usize::from(order.contains(&2)),
            _ => return None,
        };
        if order.contains(&slot) {
            return None;
        }
        steps[slot] = *step;
        order.push(slot);
    }
    let [single, double, ..] = steps;
    let goes_along_a_line = |from| {
        let gap = B::at(from).rotated(single.shift);
        tables.lines.between(from, B::at(from).rotated(double.shift).first()) == gap
    };
    if double.from_gap.is_some_and(|shift| shift != single.shift) || !double.origins.cells().all(goes_along_a_line) {
        return None;
    }
    let lacking: Vec<_> = (0..4).filter(|slot| !order.contains(slot)).collect();
    Some(Pawns { kind, steps, order: [order, lacking].concat().try_into().ok()?, promoting: table.promotion.origins })
}

fn arrivals<B: Bits>(table: &KindTable<B>) -> ByCell<Arrivals<B>> {
    let mut arrivals = ByCell::<Arrivals<B>>::default();
    for from in GRID.cells() {
        let mut add = |targets: Targets<B>, way: fn(&mut Arrivals<B>) -> &mut Targets<B>| {
            targets.quiet.cells().for_each(|to| way(&mut arrivals[to]).quiet |= B::at(from));
            targets.capture.cells().for_each(|to| way(&mut arrivals[to]).capture |= B::at(from));
        };
        let reach = &table.reach[from];
        add(reach.leap, |arrivals| &mut arrivals.leap);
        add(reach.slide, |arrivals| &mut arrivals.line);
        reach.blockable.iter().for_each(|double_step| add(double_step.targets, |arrivals| &mut arrivals.line));
    }
    arrivals
}
