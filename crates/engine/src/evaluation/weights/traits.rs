//! What a piece can do, what its army is like, and what it is up against, as numbers that are mostly between 0 and 1.
//!
//! Nothing here names a piece or an army, so what is learnt from some armies holds for those that were never seen.

use chesshall_rules::army::{Travel, WayToLose};
use chesshall_rules::probe::Probe;
use chesshall_rules::{BySide, Position, Side};

use super::FULL_FORCE;
use super::guesses::promise;
use crate::evaluation::model::{Model, Piece, Role};
use crate::sets::{Squares, has, only, size};

const OF_KIND: usize = 21;
const OF_ARMY: usize = 18;
const OF_BOARD: usize = 4;
/// How many numbers describe a subject.
pub const TRAITS: usize = OF_KIND + 2 * OF_ARMY + OF_BOARD;

/// Boards with about a quarter of their squares taken, on which a piece's moves are tried.
const CROWDS: [u128; 4] = [
    0x1104_8a21_0c42_1890_4421_8250_0a18_4129,
    0x4a21_0410_9209_4405_10c8_1122_a442_0a84,
    0x8048_310a_4114_a142_2a04_4c05_1085_9410,
    0x2492_40c4_20a0_0228_8112_2088_4120_2042,
];

/// Where a kind can get, whatever stands in its way for the moment.
pub(super) struct Reach {
    /// The mean number of squares that it goes to, that it captures on, and that it captures on ahead.
    goes: f32,
    takes: f32,
    takes_ahead: f32,
    /// The share of the board that one piece can ever get to.
    range: f32,
    /// Whether it can ever check the enemy's royal piece where that starts, or reach its goal.
    strikes: bool,
    pub(super) moves_to_goal: Vec<Option<u8>>,
}

impl Reach {
    pub(super) fn of(model: &Model, start: &Position, piece: &Piece) -> Self {
        let probe = Probe(start);
        let places = &model.places[piece.side];
        let squares = piece.mobility.len();
        let (mut goes, mut takes, mut takes_ahead) = (0, 0, 0);
        let mut destinations = Vec::new();
        for from in 0..squares {
            let mut all = probe.control(piece.kind, from, 0).0;
            for crowd in CROWDS {
                let (quiet, capture) = probe.control(piece.kind, from, crowd);
                goes += size(quiet);
                takes += size(capture);
                takes_ahead += Squares(capture).filter(|&to| places[to].rank > places[from].rank).count();
                all |= quiet | capture;
            }
            destinations.push(all);
        }
        let tries = (CROWDS.len() * destinations.iter().filter(|&&all| all != 0).count()).max(1) as f32;
        let origins = Some(start.placement(piece.kind)).filter(|&origins| origins != 0);
        let range_from = |origins: u128| {
            let widen = |&known: &u128| Some(Squares(known).fold(known, |all, from| all | destinations[from]));
            std::iter::successors(Some(origins), |known| widen(known).filter(|wider| wider != known))
                .last()
                .unwrap_or(0)
        };
        let middle = only(squares / 2);
        let whole_range = range_from(origins.unwrap_or(middle));
        let moves_to_goal = moves_to(piece.goal, &destinations);
        let checks = model.royals[!piece.side].and(model.heart(start, !piece.side)).is_some_and(|royal| {
            CROWDS
                .iter()
                .any(|&crowd| Squares(whole_range).any(|from| has(probe.control(piece.kind, from, crowd).1, royal)))
                && model.royals[!piece.side].is_some_and(|royal| model.variant.may_capture(piece.kind, royal))
        });
        Self {
            goes: goes as f32 / tries,
            takes: takes as f32 / tries,
            takes_ahead: takes_ahead as f32 / tries,
            range: size(whole_range) as f32 / squares as f32,
            strikes: checks || Squares(whole_range).any(|from| moves_to_goal[from].is_some()),
            moves_to_goal,
        }
    }
}

/// For each square, how many moves it takes from there to a goal.
fn moves_to(goal: u128, destinations: &[u128]) -> Vec<Option<u8>> {
    let mut moves = vec![None; destinations.len()];
    let mut front = goal;
    for count in 1..=u8::MAX {
        let next = (0..moves.len()).filter(|&from| moves[from].is_none() && destinations[from] & front != 0);
        front = next.map(only).sum();
        Squares(front).for_each(|from| moves[from] = Some(count));
        if front == 0 {
            break;
        }
    }
    moves
}

pub(super) struct Traits<'a> {
    model: &'a Model,
    start: &'a Position,
    reaches: &'a [Reach],
    armies: BySide<[f32; OF_ARMY]>,
}

impl<'a> Traits<'a> {
    pub(super) fn new(model: &'a Model, start: &'a Position, reaches: &'a [Reach]) -> Self {
        let traits = Self { model, start, reaches, armies: BySide::default() };
        Self { armies: BySide::from_fn(|side| traits.army(side)), ..traits }
    }

    pub(super) fn of_kind(&self, piece: &Piece) -> [f32; TRAITS] {
        self.in_context(self.kind(piece), piece.side)
    }

    pub(super) fn of_army(&self, side: Side) -> [f32; TRAITS] {
        self.in_context([0.0; OF_KIND], side)
    }

    fn in_context(&self, own: [f32; OF_KIND], side: Side) -> [f32; TRAITS] {
        let variant = &self.model.variant;
        let is_mirror = variant.army(side) == variant.army(!side);
        let board: [f32; OF_BOARD] =
            [1.0, f32::from(variant.files()) / 4.0 - 2.0, f32::from(variant.ranks()) / 4.0 - 2.0, f32::from(is_mirror)];
        let mut all = own.into_iter().chain(self.armies[side]).chain(self.armies[!side]).chain(board);
        // An army far beyond any that it has learnt from is taken for one at the edge of those.
        std::array::from_fn(|_| all.next().unwrap_or_default().clamp(-2.5, 2.5))
    }

    /// The sum of something over the pieces with which a side starts.
    fn total(&self, side: Side, of: impl Fn(&Piece) -> f32) -> f32 {
        self.model.army(side).iter().map(|piece| size(self.start.placement(piece.kind)) as f32 * of(piece)).sum()
    }

    fn share(&self, side: Side, holds: impl Fn(&Piece) -> bool) -> f32 {
        self.total(side, |piece| f32::from(holds(piece))) / self.total(side, |_| 1.0).max(1.0)
    }

    fn prey(&self, piece: &Piece) -> f32 {
        self.share(!piece.side, |enemy| self.model.variant.may_capture(piece.kind, enemy.kind))
    }

    fn kind(&self, piece: &Piece) -> [f32; OF_KIND] {
        let variant = &self.model.variant;
        let (draft, reach) = (variant.piece(piece.kind), &self.reaches[piece.kind.index()]);
        let travels = |by: Travel| f32::from(draft.moves.iter().any(|rule| rule.travel == by && rule.only.is_none()));
        let longest_leap = (draft.moves.iter().filter(|rule| matches!(rule.travel, Travel::Leap | Travel::Walk)))
            .map(|rule| rule.by[0].unsigned_abs().max(rule.by[1].unsigned_abs()));
        let captive = Probe(self.start).captive(piece.kind).map(|captive| &self.model.pieces[captive.index()]);
        [
            1.0,
            f32::from(piece.role == Role::Royal),
            f32::from(piece.role == Role::Soldier),
            piece.moves.sqrt() / 2.0,
            reach.goes.sqrt() / 2.0,
            reach.takes.sqrt() / 2.0,
            reach.takes_ahead / reach.takes.max(0.5),
            reach.range,
            f32::from(reach.strikes),
            f32::from(piece.raids),
            f32::from(piece.retreats),
            travels(Travel::Slide),
            f32::from(
                draft.moves.iter().any(|rule| matches!(rule.travel, Travel::Hop | Travel::ShortHop | Travel::LakeJump)),
            ),
            travels(Travel::Walk),
            f32::from(longest_leap.max().unwrap_or(1)) / 2.0 - 0.5,
            self.prey(piece),
            self.share(!piece.side, |enemy| variant.may_capture(enemy.kind, piece.kind)),
            (promise(self.model, piece) / 400.0).sqrt(),
            draft.promotion.as_ref().map_or(0.0, |rule| f32::from(rule.ranks) / 3.0),
            (size(self.start.placement(piece.kind)) as f32).sqrt() / 2.0,
            captive.map_or(0.0, |captive| (captive.value as f32 / 400.0).sqrt()),
        ]
    }

    fn army(&self, side: Side) -> [f32; OF_ARMY] {
        let draft = self.model.variant.army(side).draft();
        let reach = |piece: &Piece| &self.reaches[piece.kind.index()];
        let force = |of: &dyn Fn(&Piece) -> f32| {
            (self.total(side, |piece| piece.value as f32 * of(piece)) / FULL_FORCE as f32).sqrt()
        };
        let royal = self.model.royals[side].map(|royal| &self.model.pieces[royal.index()]);
        let depth = self.total(side, |piece| {
            let ranks = Squares(self.start.placement(piece.kind)).map(|square| self.model.places[side][square].rank);
            f32::from(ranks.max().unwrap_or(0))
        });
        [
            force(&|_| 1.0),
            force(&|piece| f32::from(piece.raids) * reach(piece).range),
            force(&|piece| f32::from(reach(piece).strikes)),
            force(&|piece| self.prey(piece)),
            force(&|piece| piece.value as f32 / 500.0),
            self.total(side, |_| 1.0) / 16.0,
            (self.total(side, |piece| promise(self.model, piece)) / FULL_FORCE as f32).sqrt(),
            depth / 24.0,
            royal.map_or(0.0, |royal| royal.moves / 6.0),
            royal.map_or(0.0, |royal| reach(royal).range),
            f32::from(royal.is_some()),
            f32::from(self.model.dens[side].is_some()),
            f32::from(draft.drops),
            f32::from(draft.loses_by.contains(&WayToLose::NoMoves)),
            f32::from(draft.loses_by.contains(&WayToLose::BareRoyal)),
            royal.map_or(0.0, |royal| f32::from(royal.goal != 0)),
            self.share(side, |piece| piece.goal != 0),
            f32::from(self.model.variant.spec().terms[side].guards_home),
        ]
    }
}
