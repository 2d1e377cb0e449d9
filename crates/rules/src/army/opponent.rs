//! The faults that show only once an army faces an enemy.

use chesshall_words::{Message, message};

use super::{Area, Army, ArmyError, ArmyFault};
use crate::{Side, Square, Variant, VariantError};

impl Army {
    /// Checks that a game against `enemy` can start, with either colour.
    ///
    /// # Errors
    /// The first fault, with the key and the square of this army that it concerns.
    pub fn check_against(&self, enemy: &Self) -> Result<(), ArmyError> {
        for (side, white, black) in [(Side::White, self, enemy), (Side::Black, enemy, self)] {
            let Err(error) = Variant::war(white, black) else { continue };
            let reason = message!("army-fault-against", side, enemy = enemy.title(), error);
            let fault = match error {
                VariantError::CheckAtStart { side: checked, square, from, .. } => {
                    self.fault_on(if checked == side { square } else { from }, side, enemy, reason)
                }
                VariantError::BoardTooLarge { .. } if self.draft.files > enemy.draft.files => {
                    ArmyFault::new("files", reason)
                }
                VariantError::BoardTooLarge { .. } => ArmyFault::new("ranks", reason),
                _ => ArmyFault::new("pieces", reason),
            };
            return Err(fault.into());
        }
        Ok(())
    }

    /// A fault of the piece that starts on a square of the shared board.
    fn fault_on(&self, shared: Square, side: Side, enemy: &Self, reason: Message) -> ArmyFault {
        let camp = crate::lineup::Camp::new(self, side, enemy, false);
        let found = self.draft.pieces.iter().enumerate().find_map(|(index, piece)| {
            Area::squares(&piece.start).find(|&home| camp.square(home) == shared).map(|home| (index, home))
        });
        match found {
            Some((index, home)) => ArmyFault::new(format!("pieces[{index}].start"), reason).at(vec![home]),
            None => ArmyFault::new("pieces", reason),
        }
    }
}
