//! A slow move generator that reads the army files directly, walks square by square, and tries every move.

use std::collections::{BTreeMap, BTreeSet};

use chesshall_rules::army::{
    Area, ArmyDraft, BlackLayout, CaptureLimit, Goal, Mirror, MoveRule, PieceDraft, Purpose, Region, Travel, WayToLose,
};
use chesshall_rules::{Kind, Position, Side, Square, Variant};

type Point = (i32, i32);

fn point(square: Square) -> Point {
    (square.file().into(), square.rank().into())
}

fn name((file, rank): Point) -> String {
    Square::new(file as u8, rank as u8).unwrap().to_string()
}

fn hops(piece: &PieceDraft) -> bool {
    piece.moves.iter().any(|rule| matches!(rule.travel, Travel::Hop | Travel::ShortHop))
}

fn corners(area: Area) -> (Point, Point) {
    let text = area.to_string();
    let (from, to) = text.split_once('-').unwrap_or((&text, &text));
    (point(from.parse().unwrap()), point(to.parse().unwrap()))
}

/// An army playing one colour.
#[derive(Clone, Copy)]
struct Seat<'a> {
    variant: &'a Variant,
    army: &'a ArmyDraft,
    side: Side,
    far_side: bool,
}

impl<'a> Seat<'a> {
    fn of(variant: &'a Variant, side: Side) -> Self {
        Self { variant, army: variant.army(side).draft(), side, far_side: variant.spec().terms[side].far_side }
    }
}

impl Seat<'_> {
    /// A point of the board as White would see it at home.
    fn home(&self, (file, rank): Point) -> Point {
        let spare = i32::from(self.variant.files() - self.army.files);
        let file = file
            - if self.far_side {
                spare
            } else if spare % 2 == 0 {
                spare / 2
            } else {
                0
            };
        match (self.side, self.army.black) {
            (Side::White, _) => (file, rank),
            (_, BlackLayout::Mirrored) => (file, i32::from(self.variant.ranks()) - 1 - rank),
            (_, BlackLayout::Turned) => {
                (i32::from(self.army.files) - 1 - file, i32::from(self.variant.ranks()) - 1 - rank)
            }
        }
    }

    fn within(&self, areas: &[Area], at: Point) -> bool {
        let (file, rank) = self.home(at);
        areas
            .iter()
            .map(|&area| corners(area))
            .any(|(low, high)| (low.0..=high.0).contains(&file) && (low.1..=high.1).contains(&rank))
    }

    fn in_region(&self, region: Option<Region>, at: Point) -> bool {
        let zones = &self.army.zones;
        match region {
            None => true,
            Some(Region::Palace) => self.within(&zones.palace, at),
            Some(Region::OwnBank) => self.home(at).1 < zones.river.unwrap().into(),
            Some(Region::FarBank) => self.home(at).1 >= zones.river.unwrap().into(),
            Some(_) => !self.within(&zones.lakes, at),
        }
    }

    fn is_on_palace_lines(&self, at: Point) -> bool {
        [*self, Seat::of(self.variant, Side::White), Seat::of(self.variant, Side::Black)].iter().any(|seat| {
            seat.army.zones.palace.first().map(|&area| corners(area)).is_some_and(|(low, high)| {
                let (file, rank) = seat.home(at);
                seat.within(&seat.army.zones.palace, at)
                    && (2 * file - low.0 - high.0).abs() == (2 * rank - low.1 - high.1).abs()
            })
        })
    }

    /// The squares on the way, if the rule leads from one point to the other.
    fn way(&self, rule: &MoveRule, from: Point, to: Point) -> Option<Vec<Point>> {
        let (right, up) = (self.home(to).0 - self.home(from).0, self.home(to).1 - self.home(from).1);
        let [x, y] = rule.by.map(i32::from);
        let is_one_leap = matches!(rule.travel, Travel::Leap | Travel::Walk);
        let length = right.abs().max(up.abs()) / if is_one_leap { 1 } else { x.abs().max(y.abs()) };
        let (right, up) = match length {
            _ if is_one_leap => (right, up),
            1.. if right % length == 0 && up % length == 0 => (right / length, up / length),
            _ => return None,
        };
        let fits = match rule.mirror {
            Mirror::None => (right, up) == (x, y),
            Mirror::Sideways => (right.abs(), up) == (x.abs(), y),
            _ => [(x.abs(), y.abs()), (y.abs(), x.abs())].contains(&(right.abs(), up.abs())),
        };
        if !fits || !self.in_region(rule.from, from) || rule.range.is_some_and(|range| length > range.into()) {
            return None;
        }
        let (mut at, mut way) = (from, Vec::new());
        for _ in 1..if rule.travel == Travel::Leap { 1 } else { length } {
            let (across, along) = (to.0 - at.0, to.1 - at.1);
            if is_one_leap {
                at.0 += if across.abs() >= along.abs() { across.signum() } else { 0 };
                at.1 += if along.abs() >= across.abs() { along.signum() } else { 0 };
            } else {
                at = (at.0 + (to.0 - from.0) / length, at.1 + (to.1 - from.1) / length);
            }
            way.push(at);
        }
        if rule.palace_lines && !way.iter().chain([&from, &to]).all(|&at| self.is_on_palace_lines(at)) {
            return None;
        }
        let wet = |&at: &Point| self.within(&self.army.zones.lakes, at);
        let possible = match rule.travel {
            Travel::LakeJump => length > 1 && way.iter().all(wet) && !wet(&to),
            Travel::Hop | Travel::ShortHop => length > 1,
            _ => true,
        };
        possible.then_some(way)
    }
}

#[derive(Clone)]
struct Board<'a> {
    variant: &'a Variant,
    pieces: BTreeMap<Point, Kind>,
    hands: Vec<Kind>,
    turn: Side,
    castling: Vec<Point>,
    /// The square that was passed, and the piece that passed it.
    passed: Option<(Point, Point)>,
    passes: u8,
    frozen: Vec<Point>,
    shielded: Vec<Point>,
    walls: Vec<Point>,
}

pub(crate) fn legal_moves(position: &Position) -> Vec<String> {
    let setup = position.setup();
    let points = |squares: &[Square]| squares.iter().copied().map(point).collect();
    let board = Board {
        variant: position.variant(),
        pieces: setup.pieces.iter().map(|(&square, &kind)| (point(square), kind)).collect(),
        hands: setup.hands.clone(),
        turn: setup.turn,
        castling: points(&setup.castling),
        passed: setup.passed.map(point).zip(setup.stepper.map(point)),
        passes: setup.passes,
        frozen: points(&setup.frozen),
        shielded: points(&setup.shielded),
        walls: points(&setup.walls),
    };
    board.moves().into_iter().collect()
}

impl<'a> Board<'a> {
    fn seat(&self, side: Side) -> Seat<'a> {
        Seat::of(self.variant, side)
    }

    fn is_turncoat(&self, kind: Kind) -> bool {
        self.variant.code(kind).ends_with('~')
    }

    fn about(&self, kind: Kind) -> (Seat<'a>, &'a PieceDraft) {
        let side = self.variant.owner(kind);
        (Seat { side, ..self.seat(if self.is_turncoat(kind) { !side } else { side }) }, self.variant.piece(kind))
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.variant.squares().map(point)
    }

    fn is_empty(&self, at: Point) -> bool {
        !self.pieces.contains_key(&at) && !self.walls.contains(&at)
    }

    fn is_den(&self, side: Side, at: Point) -> bool {
        self.seat(side).within(&self.seat(side).army.zones.den, at)
    }

    fn is_trap(&self, side: Side, at: Point) -> bool {
        self.seat(side).within(&self.seat(side).army.zones.traps, at)
    }

    fn outranks(&self, kind: Kind, victim: Point) -> bool {
        let ((seat, hunter), prey) = (self.about(kind), self.variant.piece(self.pieces[&victim]));
        let is_guarded = self.variant.spec().terms[seat.side].guards_home
            && seat.home(victim).1 < i32::from(self.variant.ranks() / 2);
        let by_strength = match (hunter.power, prey.power) {
            _ if hunter.spares_hoppers && hops(prey) => false,
            (Some(mine), Some(theirs)) => {
                hunter.also_takes.contains(&prey.letter)
                    || (mine >= theirs && !hunter.never_takes.contains(&prey.letter))
            }
            _ if hunter.also_takes_ranks.contains(&prey.rank) => true,
            _ if seat.army.captures == CaptureLimit::Lower => hunter.rank > prey.rank,
            _ => seat.army.captures == CaptureLimit::Any || hunter.rank >= prey.rank,
        };
        by_strength || (!self.is_turncoat(kind) && (is_guarded || self.is_trap(seat.side, victim)))
    }

    fn wins_on(&self, kind: Kind, at: Point) -> bool {
        let (seat, piece) = self.about(kind);
        let enemy = self.seat(!seat.side);
        let aims_at = |goal| piece.wins_on == Some(goal) || self.variant.spec().terms[seat.side].wins_on == Some(goal);
        let races = aims_at(Goal::FarRank) || (piece.royal && enemy.army.loses_by.contains(&WayToLose::FarRank));
        let storms = aims_at(Goal::Throne);
        let is_throne = || enemy.army.pieces.iter().any(|royal| royal.royal && enemy.within(&royal.start, at));
        !self.is_turncoat(kind) && ((races && enemy.home(at).1 == 0) || (storms && is_throne()))
    }

    fn royals(&self, side: Side) -> Vec<Point> {
        let is_royal = |kind: Kind| self.variant.owner(kind) == side && self.variant.piece(kind).royal;
        let mut royals: Vec<_> = self.pieces.iter().filter(|piece| is_royal(*piece.1)).map(|piece| *piece.0).collect();
        royals.sort_by_key(|&(file, rank)| (rank, file));
        royals
    }

    /// Whether a kind's rules lead from one point to another for a purpose, on this board or else on an empty one.
    fn leads(&self, kind: Kind, from: Point, to: Point, purpose: Purpose, on_this_board: bool) -> bool {
        let (seat, piece) = self.about(kind);
        let is_spared =
            |at: &Point| piece.spares_hoppers && self.pieces.get(at).is_some_and(|&it| hops(self.variant.piece(it)));
        let clear = |way: &[Point], travel| {
            let standing: Vec<_> = way.iter().filter(|&&at| !self.is_empty(at)).collect();
            !on_this_board
                || match (travel, &standing[..]) {
                    (Travel::Hop, [screen]) => !is_spared(screen),
                    (Travel::ShortHop, [screen]) => !is_spared(screen) && way.last() == Some(screen),
                    (Travel::Hop | Travel::ShortHop, _) => false,
                    _ => standing.is_empty(),
                }
        };
        let allowed = || {
            let lakes = &seat.army.zones.lakes;
            seat.in_region(piece.stays_in, to)
                && (purpose == Purpose::Move || seat.within(lakes, from) == seat.within(lakes, to))
        };
        let by_rule = piece.moves.iter().any(|rule| {
            seat.way(rule, from, to).is_some_and(|way| clear(&way, rule.travel))
                && match rule.only {
                    Some(Purpose::Check) => purpose == Purpose::Check,
                    Some(only) => (only == Purpose::Move) == (purpose == Purpose::Move) && allowed(),
                    None => allowed(),
                }
        });
        let double_step = purpose == Purpose::Move
            && piece.double_step.is_some_and(|rank| seat.home(from).1 + 1 == i32::from(rank))
            && seat.home(to).1 == seat.home(from).1 + 2
            && (to.0 - from.0).abs() == if piece.double_step_diagonal { 2 } else { 0 }
            && clear(&[(from.0.midpoint(to.0), from.1.midpoint(to.1))], Travel::Walk);
        by_rule || (double_step && allowed())
    }

    fn dens_allow(&self, from: Point, to: Point) -> bool {
        !self.is_den(self.turn, to) && (!self.is_den(!self.turn, to) || self.is_trap(!self.turn, from))
    }

    fn is_stuck(&self, kind: Kind, at: Point) -> bool {
        !self
            .points()
            .any(|to| [Purpose::Move, Purpose::Capture].iter().any(|&purpose| self.leads(kind, at, to, purpose, false)))
    }

    fn in_check(&self, side: Side) -> bool {
        let of = |side| self.pieces.iter().filter(move |(_, kind)| self.variant.owner(**kind) == side);
        let [royal] = self.royals(side)[..] else { return false };
        of(!side).any(|(&from, &kind)| {
            !self.frozen.contains(&from)
                && self.leads(kind, from, royal, Purpose::Check, true)
                && self.outranks(kind, royal)
        })
    }

    /// Whether the mover is out of check after some pieces have moved and one point has been cleared.
    fn is_safe_after(&self, steps: &[(Point, Point)], cleared: Point) -> bool {
        let mut after = self.clone();
        after.pieces.remove(&cleared);
        after.pieces.retain(|at, _| steps.iter().all(|(from, _)| from != at));
        after.pieces.extend(steps.iter().map(|(from, to)| (*to, self.pieces[from])));
        !after.in_check(self.turn)
    }

    fn can_take(&self, kind: Kind, at: Point) -> bool {
        let is_enemy = self.pieces.get(&at).is_some_and(|&other| self.variant.owner(other) != self.turn);
        is_enemy && !self.shielded.contains(&at) && self.outranks(kind, at)
    }

    fn moves(&self) -> BTreeSet<String> {
        let mut moves = BTreeSet::new();
        let has_won =
            |(&at, &kind): (&Point, &Kind)| self.is_den(!self.variant.owner(kind), at) || self.wins_on(kind, at);
        if self.passes == 2 || self.pieces.iter().any(has_won) {
            return moves;
        }
        if self.seat(self.turn).army.passes && !self.in_check(self.turn) {
            moves.insert(name(self.royals(self.turn)[0]).repeat(2));
        }
        for (&from, &kind) in &self.pieces {
            if self.variant.owner(kind) == self.turn && !self.frozen.contains(&from) {
                moves.extend(self.points().flat_map(|to| self.board_moves(kind, from, to)));
                moves.extend(self.castling.iter().filter_map(|&partner| self.castle(kind, from, partner)));
            }
        }
        for &kind in self.hands.iter().filter(|&&kind| self.variant.owner(kind) == self.turn).collect::<BTreeSet<_>>() {
            moves.extend(
                self.points()
                    .filter(|&to| self.can_drop(kind, to))
                    .map(|to| format!("{}@{}", self.variant.code(kind), name(to))),
            );
        }
        moves
    }

    fn board_moves(&self, kind: Kind, from: Point, to: Point) -> Vec<String> {
        let (seat, piece) = self.about(kind);
        let purpose = if self.is_empty(to) { Purpose::Move } else { Purpose::Capture };
        let ordinary = self.leads(kind, from, to, purpose, true) && (self.is_empty(to) || self.can_take(kind, to));
        let stepper = self.passed.filter(|passed| passed.0 == to && piece.en_passant).map(|passed| passed.1);
        let victim = if ordinary { Some(to) } else { stepper.filter(|&it| self.takes_in_passing(kind, from, to, it)) };
        let Some(victim) = victim.filter(|_| self.dens_allow(from, to)) else { return Vec::new() };
        let is_safe_as = |lands: Kind| {
            let mut before = self.clone();
            before.pieces.insert(from, lands);
            before.is_safe_after(&[(from, to)], victim)
        };
        let plain = name(from) + &name(to);
        let as_it_is = Vec::from_iter(is_safe_as(kind).then(|| plain.clone()));
        let Some(rule) = &piece.promotion else { return as_it_is };
        let in_zone = |at| i32::from(self.variant.ranks()) - seat.home(at).1 <= rule.ranks.into();
        let forced = in_zone(to) && (!rule.optional || self.is_stuck(kind, to));
        let mut moves = if forced { Vec::new() } else { as_it_is };
        for letter in rule.to.iter().filter(|_| ordinary && (in_zone(to) || (rule.optional && in_zone(from)))) {
            let target = self
                .variant
                .kind(self.turn, &format!("{letter}{}", if self.is_turncoat(kind) { "~" } else { "" }))
                .unwrap();
            let at_start = self.points().filter(|&at| seat.within(&self.variant.piece(target).start, at)).count();
            let is_available = !(rule.from_captured && self.variant.spec().war)
                || self.pieces.values().filter(|&&other| other == target).count() < at_start;
            if is_available && is_safe_as(target) {
                moves.push(format!("{plain}{}", letter[..1].to_lowercase()));
            }
        }
        moves
    }

    fn takes_in_passing(&self, kind: Kind, from: Point, to: Point, stepper: Point) -> bool {
        let (seat, piece) = self.about(kind);
        let leaps_there = |rule: &MoveRule| {
            matches!(rule.travel, Travel::Leap | Travel::Walk)
                && rule.only != Some(Purpose::Move)
                && seat.way(rule, from, to).is_some()
        };
        (to.0 - from.0).abs() <= 1
            && seat.home(to).1 == seat.home(from).1 + 1
            && piece.moves.iter().any(leaps_there)
            && self.leads(kind, from, to, Purpose::Capture, true)
            && self.can_take(kind, stepper)
    }

    fn castle(&self, kind: Kind, from: Point, partner: Point) -> Option<String> {
        let (seat, piece) = self.about(kind);
        let rule = piece.castling.as_ref()?;
        let is_long = seat.home(partner).0 < seat.home(from).0;
        let distance = i32::from(rule.long.filter(|_| is_long).unwrap_or(rule.squares));
        let throne = self.points().find(|&at| seat.within(&piece.start, at))?;
        let along = |steps: i32| (throne.0 + steps * (partner.0 - from.0).signum(), from.1);
        let steps = [(from, along(distance)), (partner, along(distance - 1))];
        let span = |(one, other): (Point, Point)| (one.0.min(other.0)..=one.0.max(other.0)).map(|file| (file, from.1));
        let legal = partner.1 == from.1
            && !self.frozen.contains(&partner)
            && steps.into_iter().flat_map(span).all(|at| at == from || at == partner || self.is_empty(at))
            && span(steps[0]).all(|at| (at == steps[0].1 && at != from) || self.is_safe_after(&[(from, at)], from))
            && self.is_safe_after(&steps, from);
        legal.then(|| name(from) + &name(if self.variant.is_shuffled() { partner } else { steps[0].1 }))
    }

    fn can_drop(&self, kind: Kind, to: Point) -> bool {
        let (seat, piece) = self.about(kind);
        let doubled = piece.one_per_file && self.pieces.iter().any(|(at, &other)| at.0 == to.0 && other == kind);
        let in_a_den = Side::BOTH.iter().any(|&side| self.is_den(side, to));
        let is_barred =
            in_a_den || doubled || self.wins_on(kind, to) || (piece.no_first_rank_drop && seat.home(to).1 == 0);
        if !self.is_empty(to) || !seat.in_region(piece.stays_in, to) || is_barred || self.is_stuck(kind, to) {
            return false;
        }
        let mut after = Self { turn: !self.turn, passed: None, passes: 0, ..self.clone() };
        after.pieces.insert(to, kind);
        after.hands.remove(self.hands.iter().position(|&held| held == kind).unwrap());
        !(after.in_check(self.turn) || (piece.no_drop_mate && after.in_check(!self.turn) && after.moves().is_empty()))
    }
}
