//! Says why a move is refused.

use chesshall_words::{Datum, Message, Worded, message, worded_errors};

use super::spelling::Spelling;
use crate::army::Region;
use crate::board::{Bits, Board, routes};
use crate::describe::rank_name;
use crate::moves::Sort;
use crate::position::on_board;
use crate::probe::Probe;
use crate::square::Cell;
use crate::{Kind, Move, Position};

/// A move that is refused. Each reason has a code of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(pub(crate) Message);

impl Worded for MoveError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

worded_errors!(MoveError);

impl MoveError {
    /// A move as it was written, cut short if it is long.
    pub(crate) fn quote(text: &[u8]) -> String {
        String::from_utf8_lossy(text).chars().take(24).collect()
    }
}

/// Looks into a text that is no legal move of a position.
pub(super) struct Inquiry<'a> {
    position: &'a Position,
    text: String,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(position: &'a Position, text: &[u8]) -> Self {
        Self { position, text: MoveError::quote(text) }
    }

    fn mover(&self) -> Message {
        self.position.variant().side_name(self.position.turn())
    }

    pub(super) fn unreadable(&self) -> Message {
        message!("move-unreadable", text = self.text)
    }

    pub(super) fn no_move_before(&self) -> Message {
        message!("move-no-move-before", text = self.text)
    }

    pub(super) fn off_board(&self) -> Message {
        let grid = self.position.lineup().grid;
        message!("move-off-board", text = self.text, files = grid.files, ranks = grid.ranks)
    }

    pub(super) fn no_such_piece(&self, kind: Option<Kind>) -> Message {
        let Self { position, text } = self;
        let side = self.mover();
        match kind {
            Some(kind) => message!("move-no-such-piece", text, side, piece = position.lineup().recruit(kind).name()),
            None => message!("move-unknown-letter", text, side),
        }
    }

    pub(super) fn which_one(&self, candidates: &[Move]) -> Message {
        let moves = Datum::or(candidates.iter().map(|&candidate| self.position.san(candidate)));
        message!("move-ambiguous", text = self.text, moves)
    }

    pub(super) fn why_no_castling(&self, short: bool) -> Message {
        let Self { position, text } = self;
        let has_right = on_board!(&position.board, Board { state, .. } => {
            let castle = state.castling.known(state.turn).find(|castle| castle.is_short() == short);
            castle.map(|castle| state.rights.castling & castle.right != 0)
        });
        let Some((has_right, royal)) = has_right.zip(position.royal_cell(position.turn())) else {
            return message!("move-castling-unknown", text);
        };
        let piece = position.name_on(royal);
        if !has_right {
            message!("move-castling-moved", text, piece)
        } else if position.castling_move(short, true, &mut Vec::new()).is_none() {
            message!("move-castling-blocked", text)
        } else if position.in_check(position.turn()) {
            message!("move-castling-out-of-check", text, piece)
        } else {
            message!("move-castling-through-check", text, piece)
        }
    }

    pub(super) fn why_not(&self, reading: &Spelling) -> Message {
        let Self { position, text } = self;
        if let Some(side) = position.invaded() {
            return message!("move-den-entered", text, side);
        }
        if Probe(position).is_decided() {
            return message!("move-game-over", text, outcome = position.outcome_without_moves());
        }
        if (reading.to_rank.is_some() && position.target(reading).is_none())
            || (reading.names_origin() && position.origin(reading).is_none())
        {
            return self.off_board();
        }
        if let Some(from) = position.origin(reading).filter(|&from| !position.army_cells(position.turn()).has(from)) {
            let square = position.square(from);
            if position.kind_on(from).is_none() {
                return message!("move-empty-square", text, square);
            }
            let owner = position.variant().side_name(!position.turn());
            let piece = position.name_on(from);
            return message!("move-opponents-piece", text, piece, square, owner, side = self.mover());
        }
        let Some(kind) = position.subject(reading) else { return self.no_such_piece(None) };
        let mut found = Vec::new();
        position.matching(reading, false, &mut found);
        if found.iter().any(|&legal| position.promotes_as(reading, legal)) {
            // The rest of a move in shogi's own notation, such as `左`, did not fit.
            return self.no_such_piece(Some(kind));
        }
        if !found.is_empty() {
            return self.why_not_promoted_so(kind, &found);
        }
        position.matching(reading, true, &mut found);
        if let Some(&pseudo_legal) = found.first() {
            return self.why_unsafe(pseudo_legal);
        }
        let suspects: Vec<Cell> =
            position.placement(kind).cells().filter(|&from| position.starts_as(reading, from)).collect();
        match (position.target(reading), &suspects[..]) {
            (Some(to), _) if reading.drop => self.why_no_drop(kind, to),
            (Some(to), &[from]) => self.why_unreachable(kind, from, to),
            (Some(to), [_, ..]) => {
                let piece = position.lineup().recruit(kind).name();
                message!("move-none-reaches", text, piece, to = position.square(to))
            }
            (None, _) | (_, []) => self.no_such_piece(Some(kind)),
        }
    }

    fn why_not_promoted_so(&self, kind: Kind, legal: &[Move]) -> Message {
        let Self { position, text } = self;
        let name = |kind| position.lineup().recruit(kind).name();
        let promotions = || legal.iter().filter(|legal| legal.is_promotion());
        let piece = name(kind);
        let choices = Datum::or(promotions().map(|legal| name(legal.lands)));
        match promotions().count() {
            0 => message!("move-no-promotion", text, piece),
            count if count == legal.len() => message!("move-must-promote", text, piece, choices),
            _ => message!("move-other-promotion", text, piece, choices),
        }
    }

    pub(super) fn why_unsafe(&self, pseudo_legal: Move) -> Message {
        if pseudo_legal.sort == Sort::Castle {
            return self.why_no_castling(self.position.castles_short(pseudo_legal));
        }
        if pseudo_legal.is_pass() {
            return message!("move-pass-in-check", text = self.text);
        }
        let us = self.position.turn();
        let mut after = self.position.clone();
        after.play(pseudo_legal);
        let Some((royal, attacker)) = after.royal_cell(us).zip(after.checkers(us).cells().next()) else {
            return self.no_such_piece(Some(self.position.moved_by(pseudo_legal)));
        };
        message!(
            "move-into-check",
            text = self.text,
            side = self.mover(),
            royal = after.name_on(royal),
            piece = after.name_on(attacker),
            square = after.square(attacker)
        )
    }

    fn why_no_drop(&self, kind: Kind, target: Cell) -> Message {
        let Self { position, text } = self;
        let lineup = position.lineup();
        let recruit = lineup.recruit(kind);
        let rules = recruit.piece();
        let piece = recruit.name();
        let to = position.square(target);
        let is_occupied = on_board!(&position.board, board => board.state.occupied().has(target));
        let is_stuck = on_board!(&position.board, board => board.tables.is_stuck(kind, target));
        let is_doubled =
            on_board!(&position.board, Board { tables, state } => state.files_with(tables, kind).has(target));
        match rules.stays_in.filter(|_| !recruit.camp.region(rules.stays_in).has(target)) {
            _ if position.in_hand(kind) == 0 => message!("move-drop-not-in-hand", text, side = self.mover(), piece),
            _ if is_occupied => message!("move-drop-occupied", text, to),
            Some(region) => message!("move-drop-outside-region", text, piece, keeps = keeps_to(region)),
            None if (lineup.den(recruit.side) | lineup.den(!recruit.side)).has(target) => {
                message!("move-drop-on-den", text)
            }
            None if lineup.goal(recruit).has(target) => message!("move-drop-on-goal", text, piece),
            None if rules.no_first_rank_drop && recruit.camp.own_rank(to.rank()) == 0 => {
                message!("move-drop-first-rank", text, piece)
            }
            None if is_stuck => message!("move-drop-stuck", text, piece, to),
            None if is_doubled && rules.one_per_file => message!("move-drop-doubled", text, piece),
            None => message!("move-drop-mate", text, piece),
        }
    }

    fn why_unreachable(&self, kind: Kind, origin: Cell, target: Cell) -> Message {
        let Self { position, text } = self;
        let us = position.turn();
        let lineup = position.lineup();
        let recruit = lineup.recruit(kind);
        let rules = recruit.piece();
        let castles = on_board!(&position.board, board => {
            board.state.castling.known(us).any(|castle| castle.royal == (origin, target))
        });
        if castles && rules.royal {
            return self.why_no_castling(target > origin);
        }
        let occupied = on_board!(&position.board, board => board.state.occupied().wide());
        let ways: Vec<_> =
            routes(recruit, lineup.grid).into_iter().filter(|way| (way.from, way.to) == (origin, target)).collect();
        let fitting: Vec<_> =
            ways.iter().filter(|way| if occupied.has(target) { way.captures } else { way.moves }).collect();
        let open = fitting.iter().any(|way| way.is_open(occupied));
        let spared = on_board!(&position.board, Board { tables, state } => state.hoppers(tables).wide());
        let spared = spared.when(rules.spares_hoppers);
        let outside = rules.stays_in.filter(|_| !recruit.camp.region(rules.stays_in).has(target));
        let lakes = recruit.camp.cells(&recruit.camp.army().zones.lakes);
        let setup = position.setup();
        let piece = recruit.name();
        let other = position.name_on(target);
        let [from, to] = [origin, target].map(|cell| position.square(cell));
        match (position.kind_on(target), outside, fitting.first()) {
            _ if setup.frozen.contains(&from) => message!("move-frozen", text, piece, from),
            _ if setup.walls.contains(&to) => message!("move-onto-wall", text, to),
            _ if position.army_cells(us).has(target) => {
                message!("move-onto-own-piece", text, other, to, side = self.mover())
            }
            (_, Some(region), _) => message!("move-outside-region", text, piece, from, keeps = keeps_to(region)),
            (_, _, None) if ways.iter().all(|way| !way.moves && !way.captures) => {
                message!("move-unreachable", text, piece, from, to)
            }
            (None, _, None) => message!("move-only-captures", text, piece, from, to),
            (_, _, None) if lakes.has(origin) != lakes.has(target) => message!("move-across-shore", text, piece, from),
            (_, _, None) => message!("move-never-captures", text, piece, from),
            (_, _, Some(way)) if !open && way.hurdle != 0 => message!("move-no-hurdle", text, piece, from),
            (_, _, Some(way)) if !open && way.hops() => message!("move-no-screen", text, piece, from),
            (_, _, Some(way)) if open && (way.path | 1 << target) & spared != 0 => {
                message!("move-spares-hoppers", text, piece, from)
            }
            (_, _, Some(way)) if !open => {
                let blocker = (way.path & occupied).first();
                message!("move-blocked", text, piece = position.name_on(blocker), square = position.square(blocker))
            }
            _ if lineup.den(us).has(target) => message!("move-into-own-den", text),
            _ if lineup.den(!us).has(target) && !lineup.traps(!us).has(origin) => message!("move-den-needs-trap", text),
            _ if setup.shielded.contains(&to) => message!("move-shielded", text, other, to),
            (Some(victim), ..) if !position.variant().may_capture(kind, victim) => {
                let victim = lineup.recruit(victim).piece();
                if rules.power.is_some() && victim.power.is_some() {
                    return message!("move-too-weak", text, piece, from, other, to);
                }
                let [rank, higher] = [rules.rank, victim.rank].map(rank_name);
                message!("move-outranked", text, piece, from, other, to, rank, higher)
            }
            _ => message!("move-nothing-to-become", text, piece, from),
        }
    }
}

fn keeps_to(region: Region) -> Message {
    match region {
        Region::Palace => message!("move-keeps-to-palace"),
        Region::OwnBank => message!("move-keeps-to-own-bank"),
        Region::FarBank => message!("move-keeps-to-far-bank"),
        Region::Land => message!("move-keeps-to-land"),
    }
}
