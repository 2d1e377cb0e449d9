//! The weights from which learning starts, and to which it keeps where the games say little.

use chesshall_rules::Side;

use super::LANES;
use super::formula::OUTPUTS;
use super::terms::{TERMS, Term};
use crate::evaluation::model::{Model, Piece, Role};

fn by_lane(guesses: impl IntoIterator<Item = (Term, [f32; LANES])>) -> [f32; OUTPUTS] {
    let mut weights = [0.0; OUTPUTS];
    for (term, lanes) in guesses {
        (0..LANES).for_each(|lane| weights[lane * TERMS + term as usize] += lanes[lane]);
    }
    weights
}

pub(super) fn of_army(model: &Model, side: Side) -> [f32; OUTPUTS] {
    // Of several royal pieces each has a value, and the last one's is none of the army's doing.
    let last_royal = model.royals[side].map_or(0.0, |royal| model.pieces[royal.index()].value as f32);
    by_lane([(Term::Material, [-last_royal, -1.1 * last_royal, 20.0]), (Term::Held, [15.0, 15.0, 0.0])])
}

pub(super) fn of_kind(model: &Model, piece: &Piece) -> [f32; OUTPUTS] {
    let promise = promise(model, piece).min(600.0);
    let value = piece.value as f32 + promise / 15.0;
    // Where pieces come back, losing one costs twice.
    let value = if model.variant.army(!piece.side).draft().drops { 0.7 * value } else { value };
    let of_role = match piece.role {
        Role::Royal => vec![(Term::Advance, [-150.0, 20.0, 40.0]), (Term::Centre, [-50.0, 50.0, 0.0])],
        Role::Soldier => vec![(Term::Advance, [15.0, 30.0, 0.0]), (Term::Shield, [12.0, 0.0, -6.0])],
        Role::Officer => vec![(Term::Centre, [15.0, 15.0, 0.0]), (Term::Home, [-12.0, 0.0, 0.0])],
    };
    let of_commoner = [
        (Term::Material, [value, 1.1 * value, 0.0]),
        (Term::Held, [1.1 * value, 1.1 * value, 0.0]),
        (Term::Mobility, [20.0, 15.0, 0.0]),
        (Term::Promotion, [promise / 6.0, promise / 3.0, 0.0]),
        (Term::Beside, [0.0, 0.0, -5.0]),
    ];
    let of_raider = [
        (Term::ReadyToDrop, [0.0, 0.0, 12.0]),
        (Term::Contact, [0.0, 0.0, 25.0]),
        (Term::TwoAway, [0.0, 0.0, 20.0]),
        (Term::ThreeAway, [0.0, 0.0, 10.0]),
        (Term::Approach, [15.0, 20.0, 0.0]),
    ];
    let commoner = of_commoner.into_iter().filter(|_| piece.value > 0);
    let raider = of_raider.into_iter().filter(|_| piece.raids);
    let of_runner = (Term::Goal, if piece.role == Role::Royal { [0.0, 600.0, 0.0] } else { [150.0, 250.0, 0.0] });
    by_lane(of_role.into_iter().chain(commoner).chain(raider).chain([of_runner]))
}

/// The most that promotion adds to the first guess at a piece's value.
pub(super) fn promise(model: &Model, piece: &Piece) -> f32 {
    let choices = || model.variant.piece(piece.kind).promotion.iter().flat_map(|rule| &rule.to);
    let is_turncoat = |piece: &Piece| model.variant.code(piece.kind).ends_with('~');
    let is_choice = |other: &&Piece| {
        is_turncoat(other) == is_turncoat(piece)
            && choices().any(|letter| model.variant.piece(other.kind).letter == *letter)
    };
    let best = model.army(piece.side).iter().filter(is_choice).map(|other| other.value).max();
    best.map_or(0, |best| (best - piece.value).max(0)) as f32
}
