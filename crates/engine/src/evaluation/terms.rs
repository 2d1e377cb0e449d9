//! The terms that an evaluation adds up. Each kind has a row of weights, with the same terms in every army.

/// A run of weights within a row.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub(crate) name: &'static str,
    start: usize,
    pub(crate) length: usize,
}

impl Term {
    /// The place in the row of one of its cases. Cases past the last count as the last.
    #[inline(always)]
    pub(crate) fn case(self, case: usize) -> usize {
        self.start + case.min(self.length - 1)
    }
}

macro_rules! terms {
    ($start:expr;) => {
        /// The number of weights for one kind.
        pub(crate) const ROW: usize = $start;
    };
    ($start:expr; $(#[$about:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$about])*
        pub(crate) const $name: Term = Term { name: stringify!($name), start: $start, length: $length };
        terms!($name.start + $name.length; $($rest)*);
    };
    ($($(#[$about:meta])* $name:ident: $length:expr,)*) => {
        pub(crate) const ALL: &[Term] = &[$($name),*];
        terms!(0; $($(#[$about])* $name: $length,)*);
    };
}

/// How many files and ranks away from a royal piece are told apart.
pub(super) const FILES_AWAY: usize = 4;
pub(super) const RANKS_AWAY: usize = 5;
const OFFSETS: usize = (FILES_AWAY + 1) * (2 * RANKS_AWAY + 1);
/// How many of an army's kinds are told apart as targets.
pub(crate) const TARGETS: usize = 16;
/// How far from promotion a soldier's steps are told apart.
const STEPS: usize = 7;

// "By turn" doubles a term: the second half is for the side to move.
terms! {
    /// Each piece on the board.
    MATERIAL: 1,
    /// Having at least two.
    PAIR: 1,
    /// Each piece, for each enemy piece of a kind.
    AGAINST: TARGETS,
    /// The first piece in hand, the second, and each further one.
    HAND: 3,
    /// Its square, seen from its own side, with the two wings alike.
    SQUARE: 72,
    /// Where it stands from its own royal piece or den.
    NEAR_OWN: OFFSETS,
    /// Where it stands from the enemy's.
    NEAR_ENEMY: OFFSETS,
    /// How many squares it can go to that no enemy soldier guards.
    MOBILITY: 24,
    /// Whether its file has an own soldier, has an enemy one, and whether none can ever attack it.
    FILE: 8,
    /// Each enemy piece of a kind that it attacks, by turn.
    ATTACKS: 2 * TARGETS,
    /// Each own piece of a kind that it guards.
    GUARDS: TARGETS,
    /// Being unguarded, and being so under attack, by turn.
    LOOSE: 3,
    /// How many squares beside the enemy's royal piece it attacks, from one.
    RING: 3,
    /// Having a check that is met by a capture, then one that is not, by turn.
    CHECK: 3,
    /// The same for a drop, then for a safe drop beside the royal piece.
    DROP_CHECK: 5,
    /// How many pieces stand on its line to the enemy's royal piece.
    ALIGNED: 4,
    /// A soldier that no enemy soldier can stop, by the steps that it has left.
    PASSED: STEPS,
    /// The same, with a free and safe square ahead.
    PASSED_FREE: STEPS,
    /// The same, for each square between the one ahead and its own royal piece.
    ESCORT: STEPS,
    /// The same, for the enemy's royal piece.
    PURSUIT: STEPS,
    /// The same, when nothing can catch it.
    UNSTOPPABLE: 1,
    /// A soldier beside another, by its steps.
    ABREAST: STEPS,
    /// A soldier with none on the files beside it.
    ISOLATED: 1,
    /// A soldier with a piece right ahead.
    BLOCKED: 1,
    /// For the royal piece: how many enemies attack the squares beside it, and how many of those only it guards.
    SIEGE: 5 * 5,
    /// For the royal piece: a square beside it, by its place and its numbers of attackers and guards.
    CONTESTED: 6 * 2 * 3,
    /// For the royal piece: how many free and safe squares it has, when it is besieged.
    ESCAPES: 4,
    /// For the royal piece: the force in the enemy's hand, and the pressure on the squares around it.
    HAND_SIEGE: 6 * 6,
    /// For an army's first kind: being on move.
    TEMPO: 1,
}
