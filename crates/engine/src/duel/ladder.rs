//! Terms that shift a match-up by about so much: the stronger army leaves pieces off, and the weaker one gets more.
//!
//! Value is a rough guide between armies, since one rook may hold a whole defence together. The search plays each rung.

use chesshall_rules::army::{Area, ArmyDraft, CaptureLimit, Goal, PieceDraft, Region};
use chesshall_rules::{Army, ArmyTerms, BySide, Side, Square, Variant};

use crate::evaluation::Evaluation;

/// An evaluation may see no good in a piece, which still has to have a place in the order.
const LEAST_VALUE: i32 = 40;
/// For each style, the share of a shift that the stronger army pays.
const SHARES: [f64; 4] = [0.5, 0.0, 1.0, 0.25];
/// The same against an army that guards its half. A crowd of guards is a fortress, and the game a draw.
const SHARES_AGAINST_GUARDS: [f64; 4] = [0.85, 1.0, 0.75, 0.9];

/// What an army that is limited by rank needs before any number of pieces helps it: a way to defend, and one to win.
pub fn rights(army: &Army, enemy: &Army) -> ArmyTerms {
    let is_limited = army.draft().captures != CaptureLimit::Any && enemy.draft().captures == CaptureLimit::Any;
    // One square as the goal is too easily guarded: most such games are drawn.
    ArmyTerms { guards_home: is_limited, wins_on: is_limited.then_some(Goal::FarRank), ..ArmyTerms::default() }
}

/// All of an army's pieces of one kind.
struct Squad {
    piece: PieceDraft,
    value: f64,
    /// From the two ends inwards.
    squares: Vec<Square>,
}

/// Its sides are those of the variant that it was made from.
pub(super) struct Ladder {
    armies: BySide<Army>,
    /// The most valuable first.
    squads: BySide<Vec<Squad>>,
}

impl Ladder {
    pub(super) fn new(variant: &Variant) -> Self {
        let evaluation = Evaluation::of(variant);
        let squads = BySide::from_fn(|side| {
            let squad = |piece: &PieceDraft| {
                let value = evaluation.value(variant.kind(side, &piece.letter)?).max(LEAST_VALUE).into();
                let squares = flanks_first(Area::squares(&piece.start).collect());
                (!piece.royal && !squares.is_empty()).then(|| Squad { piece: piece.clone(), value, squares })
            };
            let mut squads: Vec<_> = variant.army(side).draft().pieces.iter().filter_map(squad).collect();
            squads.sort_by(|one, other| other.value.total_cmp(&one.value));
            squads
        });
        Self { armies: variant.spec().armies.clone(), squads }
    }

    /// What all of a side's pieces are worth.
    pub(super) fn force(&self, side: Side) -> f64 {
        self.squads[side].iter().map(|squad| squad.value * squad.squares.len() as f64).sum()
    }

    /// Terms that help White by about `shift`, or Black if that is negative. Another style gives other pieces.
    pub(super) fn terms(&self, shift: f64, style: usize) -> BySide<ArmyTerms> {
        let weak = if shift > 0.0 { Side::White } else { Side::Black };
        let mut terms = BySide::from_fn(|side| rights(&self.armies[side], &self.armies[!side]));
        let mut owed = shift.abs();
        let shares = if terms[weak].guards_home { SHARES_AGAINST_GUARDS } else { SHARES };
        owed -= self.leave_off(!weak, owed * shares[style % shares.len()], false, &mut terms[!weak]);
        owed -= self.reinforce(weak, owed, &mut terms[weak]);
        self.leave_off(!weak, owed, true, &mut terms[!weak]);
        for side in Side::BOTH {
            let [own, other] = [side, !side].map(|side| self.armies[side].draft().files);
            terms[side].far_side = own < other && style / SHARES.len() % 2 == 1;
        }
        terms
    }

    /// Gives what it took. The army keeps half of its pieces, and its front line unless nothing else makes up the `rest`.
    fn leave_off(&self, side: Side, mut owed: f64, rest: bool, terms: &mut ArmyTerms) -> f64 {
        let (asked, squads) = (owed, &self.squads[side]);
        let most = squads.iter().map(|squad| squad.squares.len()).sum::<usize>().div_ceil(2);
        for squad in squads.iter().filter(|squad| rest || squad.squares.len() <= 2) {
            for &square in &squad.squares {
                if is_due(squad, owed, squads) && terms.without.len() < most && terms.without.insert(square) {
                    owed -= squad.value;
                }
            }
        }
        asked - owed
    }

    /// Gives what it added.
    fn reinforce(&self, side: Side, mut owed: f64, terms: &mut ArmyTerms) -> f64 {
        let (asked, army) = (owed, self.armies[side].draft());
        let attacks = |piece: &PieceDraft| !matches!(piece.stays_in, Some(Region::Palace | Region::OwnBank));
        let useful = || self.squads[side].iter().filter(|squad| attacks(&squad.piece) && !squad.piece.one_per_file);
        for squad in useful() {
            // Few kinds keep the terms short to say, but an army of one kind is dull.
            for _ in 0..(squad.squares.len() / 2).max(2) {
                let square = post(army, terms, squad).filter(|_| is_due(squad, owed, &self.squads[side]));
                terms.with.extend(square.map(|square| (square, squad.piece.letter.clone())));
                owed -= square.map_or(0.0, |_| squad.value);
            }
        }
        asked - owed
    }
}

/// Whether a piece fits what is still owed, to within half of the army's least piece.
fn is_due(squad: &Squad, owed: f64, army: &[Squad]) -> bool {
    owed >= squad.value - army.last().map_or(0.0, |least| least.value) / 2.0
}

/// The free square for one more of a squad: near the rank on which it stands, behind the middle, and clear of the palace.
fn post(army: &ArmyDraft, terms: &ArmyTerms, squad: &Squad) -> Option<Square> {
    let taken = terms.set_up(army);
    let ranks = 0..(army.ranks - 1) / 2;
    let squares = ranks.flat_map(|rank| (0..army.files).filter_map(move |file| Square::new(file, rank)));
    let is_free = |square: &Square| {
        !taken.contains_key(square)
            && army.may_start_on(&squad.piece, *square)
            && Area::squares(&army.zones.palace).all(|palace| palace != *square)
    };
    let from_middle = |square: &Square| (2 * square.file()).abs_diff(army.files - 1);
    squares.filter(is_free).min_by_key(|square| (square.rank().abs_diff(squad.squares[0].rank()), from_middle(square)))
}

fn flanks_first(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort_by_key(|square| (square.file(), square.rank()));
    let inwards = |step: usize| if step.is_multiple_of(2) { step / 2 } else { squares.len() - 1 - step / 2 };
    (0..squares.len()).map(|step| squares[inwards(step)]).collect()
}
