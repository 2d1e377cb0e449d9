//! Exercises of one move. Any move that does what is asked is right.

use chesshall_rules::army::{Area, PieceDraft, Travel};
use chesshall_rules::{Ending, Kind, Move, Position, Setup, Side};
use chesshall_words::{Message, message};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::workshop::Workshop;
use super::{Aim, Exercise};
use crate::Attempt;
use crate::material::{Scales, after};

const TRIES: usize = 6_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feat {
    Save,
    Check,
    Flee,
    TakeChecker,
    Block,
    Mate,
    /// On a den, or another goal.
    Arrive,
    DoubleStep,
    Promote,
    Castle,
    EnPassant,
    Drop,
    LakeJump,
    Trap,
}

impl Feat {
    pub(super) const SPECIAL: [Self; 7] =
        [Self::DoubleStep, Self::Promote, Self::Castle, Self::EnPassant, Self::Drop, Self::LakeJump, Self::Trap];

    fn task(self) -> Message {
        match self {
            Self::Save => message!("lesson-task-save"),
            Self::Check => message!("lesson-task-check"),
            Self::Flee => message!("lesson-task-flee"),
            Self::TakeChecker => message!("lesson-task-take-checker"),
            Self::Block => message!("lesson-task-block"),
            Self::Mate => message!("lesson-task-mate"),
            Self::Arrive => message!("lesson-task-arrive"),
            Self::DoubleStep => message!("lesson-task-double-step"),
            Self::Promote => message!("lesson-task-promote"),
            Self::Castle => message!("lesson-task-castle"),
            Self::EnPassant => message!("lesson-task-en-passant"),
            Self::Drop => message!("lesson-task-drop"),
            Self::LakeJump => message!("lesson-task-lake-jump"),
            Self::Trap => message!("lesson-task-trap"),
        }
    }

    fn is_done_by(self, position: &Position, legal: Move, scales: &Scales) -> bool {
        let (variant, details, next) = (position.variant(), position.details(legal), after(position, legal));
        let piece = variant.piece(details.piece);
        let distance = details
            .from
            .map_or(0, |from| from.rank().abs_diff(details.to.rank()).max(from.file().abs_diff(details.to.file())));
        let ending = || (next.count_moves() == 0).then(|| next.outcome_without_moves().ending);
        match self {
            Self::Save => scales.prey(&next).is_none_or(|(_, prey)| scales.value(prey) <= scales.gain(position, legal)),
            Self::Check => next.in_check(Side::Black),
            Self::Flee => piece.royal && details.capture.is_none(),
            Self::TakeChecker => position.checkers(Side::White) >> legal.target_index() & 1 == 1,
            Self::Block => !piece.royal && details.capture.is_none(),
            Self::Mate => ending() == Some(Ending::Checkmate),
            Self::Arrive => matches!(ending(), Some(Ending::Den | Ending::FarRank | Ending::Throne)),
            Self::DoubleStep => piece.double_step.is_some() && distance == 2,
            Self::Promote => details.promotion.is_some(),
            Self::Castle => details.partner.is_some(),
            Self::EnPassant => details.capture.is_some_and(|(square, _)| square != details.to),
            Self::Drop => details.from.is_none() && next.in_check(Side::Black),
            Self::LakeJump => jumps_lakes(piece) && distance > 1,
            Self::Trap => details.capture.is_some_and(|(_, victim)| !variant.may_capture(details.piece, victim)),
        }
    }

    /// A position that may call for it, with the move that led there. None for an army that has no such thing.
    fn draw(self, workshop: &mut Workshop) -> Option<(Position, Option<String>)> {
        let variant = workshop.variant.clone();
        let [own_royal, enemy_royal] = Side::BOTH.map(|side| workshop.royal(side));
        let one_that = |workshop: &mut Workshop, side, has: fn(&PieceDraft) -> bool| {
            let kinds: Vec<Kind> = workshop.troops(side).into_iter().filter(|&kind| has(variant.piece(kind))).collect();
            kinds.choose(&mut workshop.random).copied()
        };
        let (mut kinds, own, enemies) = match self {
            Self::Castle => return castling(workshop, own_royal?).map(|position| (position, None)),
            Self::Save => (vec![], 2, 2),
            Self::Check => (vec![enemy_royal?], 1, 1),
            Self::Flee => (vec![own_royal?], 0, 2),
            Self::TakeChecker | Self::Block => (vec![own_royal?], 2, 1),
            Self::Mate => (vec![own_royal?, enemy_royal?], workshop.random.random_range(2..=3), 1),
            Self::Arrive => {
                (vec![*workshop.taught.choose(&mut workshop.random).filter(|&&kind| variant.goal(kind) != 0)?], 1, 2)
            }
            Self::DoubleStep => (vec![one_that(workshop, Side::White, |piece| piece.double_step.is_some())?], 0, 0),
            Self::Promote => (vec![one_that(workshop, Side::White, |piece| piece.promotion.is_some())?], 1, 0),
            Self::EnPassant => (
                Side::BOTH
                    .iter()
                    .map(|&side| one_that(workshop, side, |piece| piece.en_passant))
                    .collect::<Option<_>>()?,
                0,
                0,
            ),
            Self::Drop => (vec![enemy_royal.filter(|_| variant.army(Side::White).draft().drops)?], 0, 1),
            Self::LakeJump => (vec![one_that(workshop, Side::White, jumps_lakes)?], 0, 0),
            Self::Trap if variant.army(Side::White).draft().zones.traps.is_empty() => return None,
            Self::Trap => (vec![], 2, 1),
        };
        kinds.extend(workshop.some(Side::White, own));
        kinds.extend(workshop.some(Side::Black, enemies));
        let mut setup = workshop.scatter(&kinds)?;
        if self == Self::Drop {
            setup.hands = workshop.some(Side::White, 1);
        }
        if self == Self::EnPassant {
            let before = workshop.position(&Setup { turn: Side::Black, ..setup })?;
            let step = *before.legal_moves().choose(&mut workshop.random)?;
            return Some((after(&before, step), Some(before.coordinates(step))));
        }
        let position = workshop.position(&setup)?;
        let is_escape = matches!(self, Self::Flee | Self::TakeChecker | Self::Block);
        let is_in_danger = || workshop.scales.prey(&after(&position, Move::NULL)).is_some();
        (position.in_check(Side::White) == is_escape && (self != Self::Save || is_in_danger()))
            .then_some((position, None))
    }

    pub(super) fn exercise(self, workshop: &mut Workshop) -> Option<Exercise> {
        (0..TRIES).find_map(|_| {
            let (start, last) = self.draw(workshop)?;
            let right: Vec<_> = start
                .legal_moves()
                .into_iter()
                .filter(|&one| !one.is_pass() && self.is_done_by(&start, one, &workshop.scales))
                .collect();
            let solution = vec![start.coordinates(*right.first()?)];
            let takes_thought = 2 * right.len() <= offered(&start).len();
            takes_thought.then(|| Exercise { start, task: self.task(), last, solution, aim: Aim::Feat(self) })
        })
    }

    pub(super) fn attempt(self, start: &Position, text: Option<&String>) -> Result<Attempt, Message> {
        let mut attempt = Attempt::at(start.clone());
        let Some(text) = text else { return Ok(attempt.offering(&offered(start))) };
        let played = offered(start).into_iter().find(|&one| start.coordinates(one) == *text);
        let played = played.ok_or_else(|| message!("lesson-move-not-offered"))?;
        if !start.legal_moves().contains(&played) {
            return Ok(attempt.failed(Some(message!("lesson-into-check"))));
        }
        let scales = Scales::of(start.variant());
        attempt.play(played);
        if self.is_done_by(start, played, &scales) {
            return Ok(attempt.solved());
        }
        let escape = attempt.position.legal_moves().first().copied().filter(|_| attempt.position.in_check(Side::Black));
        let (reply, why) = match (self, scales.prey(&attempt.position), escape) {
            (Self::Save, Some((capture, prey)), _) => {
                (Some(capture), message!("lesson-piece-lost", piece = start.variant().piece_name(prey)))
            }
            (Self::Mate, _, Some(escape)) => (Some(escape), message!("lesson-only-check")),
            (Self::Check | Self::Mate | Self::Drop, _, None) => (None, message!("lesson-no-check")),
            (Self::Flee | Self::TakeChecker | Self::Block, ..) => (None, message!("lesson-other-escape")),
            _ => (None, message!("lesson-other-move")),
        };
        reply.into_iter().for_each(|reply| attempt.play(reply));
        Ok(attempt.failed(Some(why)))
    }
}

/// Moves into check are offered too, or the board would give the answer away.
fn offered(position: &Position) -> Vec<Move> {
    position.pseudo_legal_moves().into_iter().filter(|one| !one.is_pass()).collect()
}

fn jumps_lakes(piece: &PieceDraft) -> bool {
    piece.moves.iter().any(|rule| rule.travel == Travel::LakeJump)
}

/// The start, with nothing on White's back rank but the royal piece and its partners.
fn castling(workshop: &Workshop, royal: Kind) -> Option<Position> {
    let (variant, start) = (&workshop.variant, Position::start(&workshop.variant));
    let partner = variant.kind(Side::White, &variant.piece(royal).castling.as_ref()?.with)?;
    let rank = Area::squares(&variant.piece(royal).start).next()?.rank();
    let between = start.pieces().filter(|&(square, kind)| square.rank() == rank && kind != royal && kind != partner);
    start.without(&between.map(|piece| piece.0).collect::<Vec<_>>()).ok()
}
