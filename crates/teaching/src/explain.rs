//! Says why a move was bad, from the engine's lines. Where they show nothing that has a name, it says nothing.

use chesshall_engine::review::MoveReview;
use chesshall_engine::{Engine, Limits, Score};
use chesshall_rules::{Game, Move, Position, RuleBook};

use crate::Tactic;
use crate::material::{SOMETHING, Scales, after};

/// What was wrong with a move.
#[derive(Clone, Debug)]
pub enum Explanation {
    /// The opponent now has this.
    Allows(Tactic),
    /// Its player had this in its place.
    Misses(Tactic),
}

/// The reason for a review's judgement.
pub fn explain(review: &MoveReview) -> Option<Explanation> {
    let MoveReview { position, played, better, reply, .. } = review;
    let (side, next) = (position.turn(), after(position, *played));
    review.judgement?;
    if let Some(moves) = review.after.win_of(!side) {
        return Tactic::win(&next, reply, moves).map(Explanation::Allows);
    }
    if let Some(moves) = review.before.win_of(side) {
        return Tactic::win(position, better, moves).map(Explanation::Misses);
    }
    let scales = Scales::of(position.variant());
    let (punishment, other) = (scales.settle(&next, reply)?, scales.settle(position, better));
    let got = scales.gain(position, *played) - punishment.gain;
    let could_get = other.as_ref().map_or(0, |line| line.gain);
    // Whoever takes with the wrong piece has not missed the capture.
    let takes_the_same = position.captured_by(*played).is_some()
        && better.first().is_some_and(|first| first.target_index() == played.target_index());
    if could_get - got < SOMETHING {
        None
    } else if takes_the_same || (got <= -SOMETHING && -got >= could_get) {
        Tactic::of(&punishment, &scales).map(Explanation::Allows)
    } else {
        Tactic::of(&other?, &scales).map(Explanation::Misses)
    }
}

/// What the opponent would do if the side to move let its turn go by, with the position in which that is.
pub fn threat(position: &Position, engine: &mut Engine, limits: &Limits) -> Option<(Position, Tactic)> {
    if position.in_check(position.turn()) {
        return None;
    }
    let idle = Game::new(after(position, Move::NULL), RuleBook::fide());
    let (line, scales) = (engine.analyse(&idle, limits).lines.into_iter().next()?, Scales::of(position.variant()));
    let tactic = match line.score {
        Score::WinIn(moves) => Tactic::win(idle.position(), &line.moves, moves),
        Score::Centipawns(_) => Tactic::of(&scales.settle(idle.position(), &line.moves)?, &scales),
        Score::LossIn(_) => None,
    };
    Some((idle.position().clone(), tactic?))
}
