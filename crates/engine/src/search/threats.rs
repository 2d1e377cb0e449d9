//! Which squares are dangerous for each kind of the side to move.

use chesshall_rules::probe::Probe;
use chesshall_rules::{Move, Position};

use super::ordering::EVEN_TRADE;
use crate::evaluation::Evaluation;
use crate::sets::{Squares, has};

/// How much earlier to try a move for each point of value that it brings to safety.
const FROM_A_LESSER: i32 = 24;
const FROM_ANY: i32 = 12;

/// What the enemy controls. It is kept between nodes, so that a search does not allocate.
#[derive(Default)]
pub(super) struct Threats {
    /// Each enemy kind on the board: its value, and the squares that it controls.
    by_kind: Vec<(i32, u128)>,
    all: u128,
}

/// The squares on which one kind is attacked.
#[derive(Clone, Copy, Default)]
pub(super) struct Danger {
    value: i32,
    from_a_lesser: u128,
    from_any: u128,
}

impl Threats {
    pub(super) fn survey(&mut self, position: &Position, evaluation: &Evaluation) {
        let probe = Probe(position);
        self.by_kind.clear();
        self.all = 0;
        probe.accelerate(
            #[inline(always)]
            || {
                for kind in evaluation.model.kinds(!position.turn()) {
                    let mut control = 0;
                    for from in Squares(position.placement(kind)) {
                        control |= probe.control(kind, from, probe.occupied()).1;
                    }
                    if control != 0 {
                        self.by_kind.push((evaluation.value(kind), control));
                        self.all |= control;
                    }
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn to(&self, value: i32) -> Danger {
        let lesser = self.by_kind.iter().filter(|&&(other, _)| other < value + EVEN_TRADE);
        Danger {
            value: value.min(600),
            from_a_lesser: lesser.fold(0, |all, (_, control)| all | control),
            from_any: self.all,
        }
    }
}

impl Danger {
    /// How much safer the piece stands after a move than before it.
    #[inline(always)]
    pub(super) fn relief(self, next: Move) -> i32 {
        let on = |square| {
            FROM_A_LESSER * i32::from(has(self.from_a_lesser, square))
                + FROM_ANY * i32::from(has(self.from_any, square))
        };
        self.value * (next.origin_index().map_or(0, on) - on(next.target_index()))
    }
}
