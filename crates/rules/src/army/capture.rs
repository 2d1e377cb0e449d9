//! Which piece may capture which: by rank, or by the animal order and its exceptions.

use super::{Army, ArmyDraft, CaptureLimit, PieceDraft};

impl Army {
    /// Whether a piece of this army may capture `victim` of `enemy`, traps aside.
    pub(crate) fn may_capture(&self, hunter: &PieceDraft, enemy: &Self, victim: &PieceDraft) -> bool {
        if hunter.spares_hoppers && victim.hops() {
            return false;
        }
        if let (Some(mine), Some(theirs)) = (hunter.power, victim.power) {
            let is_among = |animals: &[String]| animals.iter().any(|animal| self.means(animal, enemy, victim));
            return is_among(&hunter.also_takes) || (mine >= theirs && !is_among(&hunter.never_takes));
        }
        hunter.also_takes_ranks.contains(&victim.rank)
            || match self.draft.captures {
                CaptureLimit::Any => true,
                CaptureLimit::EqualOrLower => hunter.rank >= victim.rank,
                CaptureLimit::Lower => hunter.rank > victim.rank,
            }
    }

    /// Whether an entry of this army's `also_takes` or `never_takes` stands for `victim`.
    fn means(&self, animal: &str, enemy: &Self, victim: &PieceDraft) -> bool {
        if self.by_name {
            victim.name == animal
        } else if enemy.by_name && self.is_built_in() {
            // Such an army was made to face the Jungle of format 1, whose exceptions were these names.
            matches!((animal, victim.name.as_str()), ("E", "elephant") | ("R", "rat"))
        } else {
            victim.letter == animal
        }
    }
}

impl ArmyDraft {
    /// Whether its exceptions are names, as those of format 1 were.
    pub(super) fn has_exceptions_by_name(&self) -> bool {
        let is_name = |animal: &String| {
            !is_letter(animal) || self.pieces.iter().any(|piece| piece.name == *animal && piece.letter != *animal)
        };
        self.pieces.iter().flat_map(|piece| piece.also_takes.iter().chain(&piece.never_takes)).any(is_name)
    }
}

/// `P` or `+P`.
pub(super) fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z'] | [b'+', b'A'..=b'Z'])
}
