//! From a piece to the notation.

use std::collections::BTreeMap;

use super::{ATOMS, Offsets, all_leaps, leaps};
use crate::army::{MoveRule, PieceDraft, Purpose, Travel};

/// The directions to write, the wider ones first.
const STRAIGHT: [&str; 6] = ["v", "s", "f", "b", "l", "r"];
const DIAGONAL: [&str; 8] = ["f", "b", "l", "r", "fl", "fr", "bl", "br"];
const BENT: [&str; 18] =
    ["fh", "bh", "v", "s", "lh", "rh", "ff", "bb", "fs", "bs", "lf", "rf", "lb", "rb", "fl", "fr", "bl", "br"];

/// The small letters, the atom's place in [`ATOMS`], and a rider's steps, where 0 is any number.
type Manner = (String, usize, Option<u8>);

fn manner(rule: &MoveRule) -> Option<Manner> {
    let (short, long) = rule.shape();
    let atom = ATOMS.iter().position(|&(_, atom)| atom == (short as i8, long as i8))?;
    let purpose = match rule.only {
        None => "",
        Some(Purpose::Move) => "m",
        Some(Purpose::Capture) => "c",
        Some(Purpose::Check) => return None,
    };
    let (way, steps) = match (rule.travel, rule.range) {
        _ if rule.from.is_some() || rule.palace_lines => return None,
        (Travel::Walk, _) if long == 1 => ("", None),
        (Travel::Walk, _) if (short, long) != (1, 3) => ("n", None),
        (Travel::Leap, _) => ("", None),
        (Travel::Slide, None | Some(1..=9)) => ("", Some(rule.range.unwrap_or(0))),
        (Travel::Hop, None) => ("p", Some(0)),
        (Travel::ShortHop, None) => ("g", Some(0)),
        _ => return None,
    };
    Some((format!("{purpose}{way}"), atom, steps))
}

fn atom_text(letter: char, steps: Option<u8>) -> String {
    let slider = [('W', 'R'), ('F', 'B'), ('K', 'Q')].into_iter().find(|pair| pair.0 == letter).map(|pair| pair.1);
    match (steps, slider) {
        (None, _) => letter.into(),
        (Some(0), Some(slider)) => slider.into(),
        (Some(0), None) => format!("{letter}{letter}"),
        (Some(steps), _) => format!("{}{steps}", slider.unwrap_or(letter)),
    }
}

/// The directions that together are these leaps.
fn directions(atom: (i8, i8), offsets: &Offsets) -> Vec<&'static str> {
    if *offsets == all_leaps(atom) {
        return vec![""];
    }
    let known: &[&str] = match atom {
        (0, _) => &STRAIGHT,
        (short, long) if short == long => &DIAGONAL,
        _ => &BENT,
    };
    let mut left = offsets.clone();
    let takes = |direction: &&str| {
        let letters = direction.as_bytes();
        let set = leaps(atom, [letters[0], letters[letters.len() - 1]]).unwrap_or_default();
        set.is_subset(&left) && set.iter().all(|leap| left.remove(leap))
    };
    known.iter().copied().filter(takes).collect()
}

impl PieceDraft {
    /// Its moves in Betza's notation, if that can say all of them.
    pub fn betza(&self) -> Option<String> {
        let mut groups: BTreeMap<Manner, Offsets> = BTreeMap::new();
        for rule in &self.moves {
            groups.entry(manner(rule)?).or_default().extend(rule.offsets());
        }
        let is_whole = |manner: &Manner| groups.get(manner) == Some(&all_leaps(ATOMS[manner.1].1));
        let mut terms = Vec::new();
        for ((prefix, atom, steps), offsets) in &groups {
            let is_compound = *atom < 2 && (0..2).all(|atom| is_whole(&(prefix.clone(), atom, *steps)));
            let (letter, shape) = ATOMS[*atom];
            let text = atom_text(if is_compound { 'K' } else { letter }, *steps);
            let passing = if self.en_passant && prefix == "c" { "e" } else { "" };
            let own =
                directions(shape, offsets).into_iter().map(|direction| format!("{direction}{prefix}{passing}{text}"));
            terms.extend(own.filter(|_| !(is_compound && *atom == 1)));
        }
        terms.extend(self.double_step.map(|_| if self.double_step_diagonal { "ifmnA" } else { "ifmnD" }.to_owned()));
        // `N` before `N2` would be read as `NN`.
        terms.sort_by_key(|term| !term.ends_with(|sign: char| sign.is_ascii_digit()));
        Some(terms.concat()).filter(|text| !text.is_empty() && !self.spares_hoppers)
    }
}
