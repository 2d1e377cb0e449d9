//! Where a kind of piece can be put by other means than its own moves, as a card does.

use crate::board::routes;
use crate::square::set_of;
use crate::{Kind, Variant};

/// What the rules say of a kind wherever it comes from. A set has a bit for each square's index.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// The squares within its zone, but for the dens and those on which it would have won.
    pub ground: u128,
    /// The squares on which it must promote, and the first kind that it can become.
    pub promotion: Option<(u128, Kind)>,
    /// Whether it never moves back, so that each advance is progress.
    pub is_one_way: bool,
    /// What the other side gets in hand for capturing it.
    pub captive: Option<Kind>,
    /// What that is instead if it has come of a promotion, in a game that marks those.
    pub promoted_captive: Option<Kind>,
}

impl Variant {
    /// Where a kind can stand, and what becomes of it.
    pub fn footing(&self, kind: Kind) -> Footing {
        let lineup = self.lineup();
        let recruit = lineup.recruit(kind);
        let piece = recruit.piece();
        let promotion = piece.promotion.as_ref().and_then(|rule| {
            let routes = routes(recruit, lineup.grid);
            let alive = set_of(routes.iter().filter(|route| route.moves || route.captures).map(|route| route.from));
            let forced = recruit.camp.far_ranks(rule.ranks) & if rule.optional { !alive } else { u128::MAX };
            Some((forced, lineup.find(recruit.side, rule.to.first()?, recruit.turncoat)?))
        });
        Footing {
            ground: recruit.camp.region(piece.stays_in) & !(lineup.den(recruit.side) | self.goal(kind)),
            promotion,
            is_one_way: !piece.can_retreat(),
            captive: lineup.captive(recruit),
            promoted_captive: lineup.reverting(recruit.side).and_then(|pawn| lineup.captive(lineup.recruit(pawn))),
        }
    }
}
