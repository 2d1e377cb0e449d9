//! Turns two armies on a board into tables.

use super::bits::{Bits, ByCell};
use super::castling::Castling;
use super::lines::Lines;
use super::paths::{Route, double_steps, routes};
use super::plain::Plain;
use super::steps::steps;
use super::tables::{Blockable, DropRule, Gait, KindTable, Promotion, SideTable, Tables, Targets};
use crate::army::Travel;
use crate::lineup::{Lineup, Recruit};
use crate::square::{Grid, set_of};
use crate::{BySide, Side};

/// From this many of a kind on, shifting the whole set beats a loop over the pieces.
const NUMEROUS: usize = 4;

impl<B: Bits> Tables<B> {
    pub(crate) fn new(lineup: &Lineup) -> Self {
        let mut sides = BySide::from_fn(|side| side_table(lineup, side));
        let kinds = lineup.recruits.iter().map(|recruit| kind_table(lineup, recruit, &mut sides)).collect();
        let hoppers = BySide::from_fn(|side| kinds_where(lineup, side, |recruit| recruit.piece().hops()));
        let spared =
            |side: Side| hoppers[side].when(kinds_where(lineup, !side, |recruit| recruit.piece().spares_hoppers) != 0);
        let tables = Self {
            grid: lineup.grid,
            lines: Lines::new(lineup.grid),
            kinds,
            castling: Castling::usual(lineup),
            hoppers: hoppers.white | hoppers.black,
            spared: spared(Side::White) | spared(Side::Black),
            has_goals: sides.white.runners | sides.black.runners != 0,
            sides,
            plain: None,
            fast_bits: super::entry::FastBits::detect(),
        };
        Self { plain: Plain::derive(&tables).map(Box::new), ..tables }
    }
}

fn kinds_where(lineup: &Lineup, side: Side, test: impl Fn(&Recruit) -> bool) -> u64 {
    lineup.kinds_of(side).filter(|(_, recruit)| test(recruit)).fold(0, |set, (kind, _)| set | kind.bit())
}

fn side_table<B: Bits>(lineup: &Lineup, side: Side) -> SideTable<B> {
    SideTable {
        commoners: kinds_where(lineup, side, |recruit| !recruit.piece().royal),
        royal: lineup.royal(side),
        passers: kinds_where(lineup, side, |recruit| recruit.piece().en_passant),
        runners: kinds_where(lineup, side, |recruit| lineup.goal(recruit) != 0),
        may_pass: lineup.camps[side].army().passes,
        reverted: lineup.reverting(side).and_then(|kind| lineup.captive(lineup.recruit(kind))),
        suspects: ByCell::default(),
        approaches: ByCell::default(),
        must_promote: kinds_where(lineup, side, |recruit| {
            recruit.piece().promotion.as_ref().is_some_and(|rule| !rule.optional)
        }),
        den: B::narrow(lineup.den(side)),
        doors: B::narrow(lineup.traps(side)),
    }
}

fn kind_table<B: Bits>(lineup: &Lineup, recruit: &Recruit, sides: &mut BySide<SideTable<B>>) -> KindTable<B> {
    let BySide { white, black } = sides;
    let (own, enemy) = if recruit.side == Side::White { (white, black) } else { (black, white) };
    let grid = lineup.grid;
    let side = recruit.side;
    let camp = &recruit.camp;
    let piece = recruit.piece();
    let routes = routes(recruit, grid);
    let alive = set_of(routes.iter().filter(|route| route.moves || route.captures).map(|route| route.from));
    let own_den = lineup.den(side);
    let enemy_den = lineup.den(!side);
    let den_doors = lineup.traps(!side);
    let traps = if recruit.turncoat { 0 } else { lineup.guarded_ground(side) };
    let goal = lineup.goal(recruit);
    let first_rank = camp.ranks(|rank| rank == 0 && piece.no_first_rank_drop);
    let prey = kinds_where(lineup, !side, |victim| recruit.may_capture(victim));
    let checkable = enemy.royal.map_or(0, |royal| if prey & royal.bit() == 0 { traps } else { u128::MAX });
    let mut table = KindTable {
        prey: (prey != kinds_where(lineup, !side, |_| true)).then_some(prey),
        traps: B::narrow(traps),
        drop: DropRule {
            cells: B::narrow(camp.region(piece.stays_in) & alive & !(own_den | enemy_den | goal | first_rank)),
            one_per_file: piece.one_per_file,
            may_mate: !piece.no_drop_mate,
        },
        captive: lineup.captive(recruit),
        alive: B::narrow(alive),
        goal: B::narrow(goal),
        spares_hoppers: piece.spares_hoppers,
        ..KindTable::default()
    };
    for (from, to, _) in double_steps(recruit, grid).filter(|_| piece.en_passant) {
        table.passing_origins |= B::at(from);
        table.double_steps[from] |= B::at(to);
    }
    let can_retreat = piece.can_retreat();
    for route in &routes {
        let open = !own_den.has(route.to) && (!enemy_den.has(route.to) || den_doors.has(route.from));
        let (moves, captures, checks) =
            (route.moves && open, route.captures && open, route.checks && checkable.has(route.to));
        let [from, to] = [route.from, route.to].map(|cell| grid.square(cell));
        let direction = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
        add_route(&mut table, enemy, &Route { moves, captures, checks, ..*route }, direction);
        table.advances[route.from] |= B::at(route.to).when(!can_retreat && direction.1 != 0);
        table.near_goal |= B::at(route.from).when(goal.has(route.to));
        own.approaches[route.to] |= B::at(route.from).when(captures);
        let origins = &mut table.checks_from[route.to];
        *match route.travel {
            Travel::Slide => &mut origins.slide,
            Travel::Hop => &mut origins.hop,
            Travel::Leap | Travel::Walk | Travel::ShortHop | Travel::LakeJump => &mut origins.leap,
        } |= B::at(route.from).when(checks);
    }
    table.promotion = promotion(lineup, recruit, &routes, alive);
    if piece.count() >= NUMEROUS && !recruit.turncoat && table.prey.is_none() {
        table.steps = steps(&table, grid).unwrap_or_default();
    }
    table.gait = gait(&table, grid);
    table
}

fn gait<B: Bits>(table: &KindTable<B>, grid: Grid) -> Gait {
    let captures_as_it_moves = grid
        .cells()
        .map(|cell| &table.reach[cell])
        .all(|reach| reach.leap.quiet == reach.leap.capture && reach.slide.quiet == reach.slide.capture);
    match (table.axes.file || table.axes.rank, table.axes.diagonals) {
        _ if !table.steps.is_empty() => Gait::Together,
        _ if !captures_as_it_moves || table.hops || table.blockable || table.prey.is_some() => Gait::Any,
        (false, false) => Gait::Leaps,
        (true, false) => Gait::Straight,
        (false, true) => Gait::Diagonal,
        (true, true) => Gait::AllLines,
    }
}

fn add_route<B: Bits>(table: &mut KindTable<B>, enemy: &mut SideTable<B>, route: &Route, direction: (i8, i8)) {
    let origin = B::at(route.from);
    let target = B::at(route.to);
    let add = |targets: &mut Targets<B>, checks: &mut B| {
        targets.quiet |= target.when(route.moves);
        targets.capture |= target.when(route.captures);
        *checks |= target.when(route.checks);
    };
    let (reach, checks, suspects) =
        (&mut table.reach[route.from], &mut table.checks[route.from], &mut enemy.suspects[route.to]);
    if let Travel::Slide | Travel::Hop = route.travel {
        let hop = route.travel == Travel::Hop;
        if hop {
            add(&mut reach.hop, &mut checks.hop);
        } else {
            add(&mut reach.slide, &mut checks.slide);
        }
        if route.moves || route.captures {
            table.axes.add(direction);
            table.hops |= hop;
        }
        let diagonal = direction.0 != 0 && direction.1 != 0;
        table.checks_along[usize::from(diagonal)] |= B::ALL.when(route.checks);
        *(if diagonal { &mut suspects.diagonal } else { &mut suspects.straight }) |= origin.when(route.checks);
        return;
    }
    suspects.leapers |= origin.when(route.checks);
    if route.path == 0 {
        return add(&mut reach.leap, &mut checks.leap);
    }
    let (path, hurdle) = (B::narrow(route.path), B::narrow(route.hurdle));
    let mut leaps = std::mem::take(&mut reach.blockable).into_vec();
    let index = leaps.iter().position(|leap| (leap.path, leap.hurdle) == (path, hurdle)).unwrap_or_else(|| {
        leaps.push(Blockable { path, hurdle, ..Blockable::default() });
        leaps.len() - 1
    });
    let Blockable { targets, checks, .. } = &mut leaps[index];
    add(targets, checks);
    reach.blockable = leaps.into();
    table.blockable = true;
}

fn promotion<B: Bits>(lineup: &Lineup, recruit: &Recruit, routes: &[Route], alive: u128) -> Promotion<B> {
    let Some(rule) = &recruit.piece().promotion else { return Promotion::default() };
    let zone = recruit.camp.far_ranks(rule.ranks);
    let leaving = if rule.optional { zone } else { 0 };
    let choices = rule.to.iter().filter_map(|letter| lineup.find(recruit.side, letter, recruit.turncoat));
    let most =
        |kind| if rule.from_captured && lineup.war { lineup.recruit(kind).piece().count() as u32 } else { u32::MAX };
    Promotion {
        origins: B::narrow(leaving | set_of(routes.iter().filter(|route| zone.has(route.to)).map(|route| route.from))),
        zone: B::narrow(zone),
        leaving: B::narrow(leaving),
        forced: B::narrow(if rule.optional { zone & !alive } else { zone }),
        choices: choices.map(|kind| (kind, most(kind))).collect(),
        marks: lineup.reverting(recruit.side).is_some_and(|kind| lineup.recruit(kind).code == recruit.code),
    }
}
