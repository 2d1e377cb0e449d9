//! Static exchange evaluation: who wins the trade on one square.
//!
//! The attackers are found anew after each capture, so lines that open, cannons that gain or lose a screen, and ranks
//! all count. Pins do not.

use chesshall_rules::probe::Probe;
use chesshall_rules::{Move, Position};

use super::ordering::EVEN_TRADE;
use crate::evaluation::Evaluation;
use crate::sets::{Squares, has, only};

/// The material that a move brings at once.
#[inline(always)]
pub(super) fn gain(position: &Position, evaluation: &Evaluation, next: Move) -> i32 {
    let promotion = evaluation.value(next.lands()) - evaluation.value(position.moved_by(next));
    position.captured_by(next).map_or(0, |victim| evaluation.bounty(victim)) + promotion
}

/// Whether a move nets at least `bar` once both sides have captured on its square for as long as that pays.
pub(super) fn see_at_least(position: &Position, evaluation: &Evaluation, next: Move, bar: i32) -> bool {
    let probe = Probe(position);
    probe.accelerate(
        #[inline(always)]
        || {
            let mover = position.turn();
            let square = next.target_index();
            let mut surplus = gain(position, evaluation, next) - bar;
            let left = next.origin_index().map_or(0, only);
            let is_immune = Some(next.lands()) == evaluation.royal(mover) || probe.shielded() & left != 0;
            if surplus < 0 || is_immune || surplus >= evaluation.bounty(next.lands()) {
                return surplus >= 0;
            }
            let mut occupied = (probe.occupied() | only(square)) & !left;
            let mut standing = next.lands();
            let mut side = !mover;
            // `side` is behind, and has to capture or give up.
            loop {
                let hunters = Squares(probe.hunters(side, standing, square, occupied & !only(square)));
                let Some(from) = hunters.min_by_key(|&from| evaluation.bounty(probe.kind_on(from))) else { break };
                surplus += evaluation.bounty(standing) * if side == mover { 1 } else { -1 };
                if (surplus >= 0) != (side == mover) {
                    break;
                }
                occupied ^= only(from);
                standing = probe.kind_on(from);
                side = !side;
                if has(probe.shielded(), from) {
                    break;
                }
            }
            side != mover
        },
    )
}

/// Whether the side to move has a capture that is better than an even trade.
pub(crate) fn wins_material(position: &Position, evaluation: &Evaluation) -> bool {
    let mut gains = Vec::new();
    Probe(position).add_gains(&mut gains);
    gains.into_iter().any(|next| see_at_least(position, evaluation, next, -EVEN_TRADE))
}

#[cfg(test)]
mod tests {
    use chesshall_rules::Variant;

    use super::*;

    #[test]
    fn trades_follow_each_armys_rules() {
        let cases = [
            ("chess", "4k3/8/2p5/3p4/8/8/3R4/4K3 w", "d2d5", false),
            ("chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", true),
            ("chess", "8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", true),
            ("chess", "8/8/4k3/3p4/8/8/3R4/4K3 w", "d2d5", false),
            // A cannon guards only over a screen, and a horse only with a free leg.
            ("xiangqi", "c2k5/9/9/p8/9/9/9/9/9/R3K4 w", "a1a7", true),
            ("xiangqi", "c2k5/r8/9/p8/9/9/9/9/9/R3K4 w", "a1a7", false),
            ("xiangqi", "3k5/1n7/9/p8/9/9/9/9/9/R3K4 w", "a1a7", false),
            ("xiangqi", "3k5/1n7/1P7/p8/9/9/9/9/9/R3K4 w", "a1a7", true),
            ("shogi", "4k4/9/9/9/9/9/9/9/4K4[G] w", "G@e8", false),
            ("shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w", "G@e8", true),
            // A dog cannot take a lion back, but an elephant can.
            ("jungle", "7/7/7/3d3/3c3/3L3/7/7/7 w", "d4d5", true),
            ("jungle", "7/7/7/3e3/3c3/3L3/7/7/7 w", "d4d5", false),
        ];
        for (name, fen, text, holds) in cases {
            let position = Position::from_fen(&Variant::named(name).unwrap(), fen).unwrap();
            let next = position.parse_move(text).unwrap();
            assert_eq!(see_at_least(&position, &Evaluation::of(position.variant()), next, 0), holds, "{fen}");
        }
    }
}
