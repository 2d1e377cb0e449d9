//! Values and square bonuses for any army, derived from how its pieces move.

use chesshall_rules::{BySide, Kind, Position, Side, Square, Variant};

/// The share of occupied squares that values are worked out for.
const CROWDING: f32 = 0.25;
/// What one expected move is worth. With this a chess knight comes to about 300.
const PER_MOVE: f32 = 57.0;
/// How much more a piece is worth on a square from which it has one more move.
const PER_EXTRA_MOVE: f32 = 7.0;
/// The lead from which the winner's pieces close in on the other royal piece.
const WINNING_LEAD: i32 = 350;

struct Rated {
    kind: Kind,
    side: Side,
    value: i32,
    /// Its value on each square; for a royal piece, while the enemy is strong.
    on_square: Vec<i32>,
}

pub(crate) struct Evaluation {
    kinds: Vec<Rated>,
    squares: Vec<Square>,
    royals: BySide<Option<Kind>>,
    /// How central each square is, from 0 at a corner.
    centrality: Vec<i32>,
    /// Each side's material at the start.
    full_force: BySide<i32>,
}

fn distance(one: Square, other: Square) -> i32 {
    i32::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
}

fn indices(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

impl Evaluation {
    pub(crate) fn new(variant: &Variant) -> Self {
        let squares: Vec<Square> = variant.squares().collect();
        let inward = |at: u8, length: u8| i32::from(at.min(length - 1 - at));
        let centrality: Vec<i32> =
            squares.iter().map(|at| inward(at.file(), variant.files()) + inward(at.rank(), variant.ranks())).collect();
        let kinds: Vec<Rated> = variant.kinds().map(|kind| rate(variant, kind, &squares, &centrality)).collect();
        let start = Position::start(variant);
        let full_force = BySide::from_fn(|side| {
            let own = kinds.iter().filter(|rated| rated.side == side);
            own.map(|rated| rated.value * start.placement(rated.kind).count_ones() as i32).sum::<i32>().max(1)
        });
        let royals = BySide::from_fn(|side| {
            variant.kinds().find(|&kind| variant.owner(kind) == side && variant.piece(kind).royal)
        });
        Self { kinds, squares, royals, centrality, full_force }
    }

    pub(crate) fn value(&self, kind: Kind) -> i32 {
        self.kinds[kind.index()].value
    }

    /// For the side to move.
    pub(crate) fn score(&self, position: &Position) -> i32 {
        let (mut force, mut score) = (BySide::<i32>::default(), BySide::<i32>::default());
        for rated in self.kinds.iter().filter(|rated| Some(rated.kind) != self.royals[rated.side]) {
            let held = i32::from(position.in_hand(rated.kind)) * rated.value;
            force[rated.side] += held;
            score[rated.side] += held + held / 10;
            for index in indices(position.placement(rated.kind)) {
                force[rated.side] += rated.value;
                score[rated.side] += rated.on_square[index];
            }
        }
        let royals =
            self.royals.map(|royal| royal.map(|kind| (kind, position.placement(kind).trailing_zeros() as usize)));
        for side in Side::BOTH {
            let Some((kind, index)) = royals[side] else { continue };
            // A royal piece hides while the enemy is strong, and comes out as the enemy's pieces go.
            let danger = (200 * force[!side] / self.full_force[!side] - 50).clamp(0, 100);
            score[side] += (self.kinds[kind.index()].on_square[index] * danger
                + 8 * self.centrality[index] * (100 - danger))
                / 100;
            if let Some((_, hunter)) =
                royals[!side].filter(|_| danger < 50 && force[!side] - force[side] >= WINNING_LEAD)
            {
                score[side] += 12 * self.centrality[index] + 10 * distance(self.squares[index], self.squares[hunter]);
            }
        }
        score[position.turn()] - score[!position.turn()]
    }

    /// Whether a side has so little that having to move may be its undoing.
    pub(crate) fn is_depleted(&self, position: &Position, side: Side) -> bool {
        !self.kinds.iter().any(|rated| rated.side == side && rated.value >= 250 && position.placement(rated.kind) != 0)
    }
}

fn rate(variant: &Variant, kind: Kind, squares: &[Square], centrality: &[i32]) -> Rated {
    let (side, piece, mobility) = (variant.owner(kind), variant.piece(kind), variant.mobility(kind, CROWDING));
    let advance = |square: Square| {
        i32::from(if side == Side::White { square.rank() } else { variant.ranks() - 1 - square.rank() })
    };
    if piece.royal {
        let shelter = |(&square, &central): (&Square, &i32)| -22 * advance(square).min(3) - 9 * (central - 1).abs();
        return Rated { kind, side, value: 0, on_square: squares.iter().zip(centrality).map(shelter).collect() };
    }
    let useful: Vec<f32> = mobility.iter().copied().filter(|&moves| moves > 0.0).collect();
    let typical = useful.iter().sum::<f32>() / useful.len().max(1) as f32;
    let enemies = || variant.kinds().filter(|&other| variant.owner(other) != side);
    let share_of_prey =
        enemies().filter(|&other| variant.may_capture(kind, other)).count() as f32 / enemies().count() as f32;
    let value = (PER_MOVE * typical * (0.3 + 0.7 * share_of_prey)).max(60.0) as i32;
    let (den, last) = (variant.den(!side), i32::from(variant.ranks()) - 1);
    let on_square = (squares.iter().zip(&mobility).zip(centrality))
        .map(|((&square, &moves), &central)| {
            let forced = piece.promotion.as_ref().filter(|rule| !rule.optional);
            let to_go = forced.map(|rule| (last + 1 - i32::from(rule.ranks) - advance(square)).max(1));
            let promotion = to_go.map_or(0, |steps| 100 / (steps * steps) + central * advance(square).min(3));
            let raid =
                den.iter().map(|&den| 160 / (distance(square, den) + 1) - 3 * distance(square, den)).max().unwrap_or(0);
            let undeveloped = if advance(square) == 0 && (200..400).contains(&value) { 15 } else { 0 };
            value + (PER_EXTRA_MOVE * (moves - typical)) as i32 + advance(square).min(4) + promotion + raid
                - undeveloped
        })
        .collect();
    Rated { kind, side, value, on_square }
}
