//! The terms of a match-up, in at most a sentence for what the armies have and one for what they may do.

use std::collections::BTreeMap;

use chesshall_words::{Datum, Message, message};

use crate::army::Goal;
use crate::{Army, ArmyTerms, Side, Variant};

/// As in "queen, rook ×2 and pawn".
fn pieces<'a>(army: &Army, side: Side, letters: impl Iterator<Item = &'a str>) -> Option<Datum> {
    let mut counts = BTreeMap::<&str, u32>::new();
    letters.for_each(|letter| *counts.entry(letter).or_default() += 1);
    let named = army.draft().pieces.iter().rev().filter_map(|piece| {
        let name = army.piece_name(piece, side);
        Some(match *counts.get(piece.letter.as_str())? {
            1 => name,
            count => message!("matchup-several", piece = name, count),
        })
    });
    (!counts.is_empty()).then(|| Datum::and(named))
}

impl Variant {
    /// What differs from the pure terms.
    pub fn terms_in_words(&self) -> Vec<Message> {
        let (mut forces, mut rights) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            let (own, terms) = (self.army(side), &self.spec().terms[side]);
            let pure = ArmyTerms::default();
            let usual = pure.set_up(own.draft());
            let army = if self.lineup().one_army() { self.side_name(side) } else { own.title() };
            let left_off = pieces(own, side, terms.without.iter().filter_map(|square| usual.get(square).copied()));
            let added = pieces(own, side, terms.with.values().map(String::as_str));
            forces.extend(left_off.map(|pieces| message!("terms-without", army, pieces)));
            forces.extend(added.map(|pieces| message!("terms-with", army, pieces)));
            let last_file = char::from(b'a' + self.files() - 1).to_string();
            forces.extend(
                (terms.far_side && own.draft().files < self.files())
                    .then(|| message!("terms-far-side", army, last_file)),
            );
            rights.extend(terms.guards_home.then(|| message!("terms-guards-home", army)));
            let throne = self.lineup().squares(self.lineup().throne(!side));
            rights.extend(terms.wins_on.and_then(|goal| match goal {
                Goal::FarRank => Some(message!("terms-wins-on-far-rank", army)),
                Goal::Throne => {
                    (!throne.is_empty()).then(|| message!("terms-wins-on-throne", army, squares = Datum::or(&throne)))
                }
            }));
        }
        let sentence = |clauses: Vec<Message>| {
            let joined = clauses.into_iter().reduce(|first, second| message!("terms-and", first, second))?;
            Some(message!("terms-sentence", clauses = joined))
        };
        [forces, rights].into_iter().filter_map(sentence).collect()
    }
}
