//! What a sum over the pieces cannot know: that a lead may be too small to win, and how to finish a won game.

use chesshall_rules::probe::Probe;
use chesshall_rules::{Position, Side};

use super::model::{Model, Role};
use crate::sets::size;

/// None of this matters while each side has more pieces than this.
const FEW: usize = 5;
/// The least lead in officers that mates without a promotion: more than a chess bishop, less than a rook.
const MATING_LEAD: i32 = 380;
/// A side with no more than this cannot fight back.
const HELPLESS: i32 = 500;

#[derive(Default)]
struct Force {
    value: i32,
    promoters: usize,
    raiders: usize,
}

impl Model {
    /// The lead of the side to move, by what can be made of it.
    #[inline(always)]
    pub(super) fn with_prospects(&self, position: &Position, lead: i32) -> i32 {
        let probe = Probe(position);
        if self.has_drops {
            return lead;
        }
        probe.accelerate(
            #[inline(always)]
            || {
                if size(probe.army(Side::White)).min(size(probe.army(Side::Black))) > FEW {
                    return lead;
                }
                let leader = if lead > 0 { position.turn() } else { !position.turn() };
                let (ours, theirs) = (self.force(position, leader), self.force(position, !leader));
                let can_mate = ours.value - theirs.value >= MATING_LEAD;
                match ours.promoters {
                    _ if ours.raiders == 0 && !self.has_goal[leader] => lead / 16,
                    0 if self.must_be_mated[!leader] && !can_mate && ours.raiders <= 2 => lead / 8,
                    _ if can_mate && theirs.value <= HELPLESS => {
                        lead + lead.signum() * self.closing_in(position, leader)
                    }
                    _ => lead,
                }
            },
        )
    }

    #[inline(always)]
    fn force(&self, position: &Position, side: Side) -> Force {
        let mut force = Force::default();
        for piece in self.army(side).iter().filter(|piece| piece.role != Role::Royal) {
            let count = size(position.placement(piece.kind));
            force.value += piece.value * count as i32;
            force.promoters += if piece.must_promote { count } else { 0 };
            force.raiders += if piece.raids { count } else { 0 };
        }
        force
    }

    /// For driving the enemy's royal piece to a corner, with the leader's close by.
    fn closing_in(&self, position: &Position, leader: Side) -> i32 {
        let (Some(hunter), Some(prey)) = (self.heart(position, leader), self.heart(position, !leader)) else {
            return 0;
        };
        let hunter = &self.places[leader][hunter];
        let prey = &self.places[leader][prey];
        let steps = hunter.file.abs_diff(prey.file) + hunter.rank.abs_diff(prey.rank);
        if self.must_be_mated[!leader] { 400 - 24 * i32::from(prey.centrality) - 14 * i32::from(steps) } else { 0 }
    }
}
