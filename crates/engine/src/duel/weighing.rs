//! What each of an army's pieces is worth. The army plays itself, one side without a piece and the other without others.

use chesshall_rules::{Army, Kind, Position, Side, Square, Variant};
use chesshall_words::Message;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Serialize;
use utoipa::ToSchema;

use super::bout::{Task, seeded};
use super::{Bout, DuelError, Experiment, Points, Settings};
use crate::evaluation::{CENTIPAWNS_PER_LOGIT, Evaluation};

/// Before any game, a value is taken to be within about this share of the engine's guess.
const DOUBT: f64 = 0.4;
const LEAST_GUESS: i32 = 40;
const ROUNDS_OF_FITTING: usize = 200;

/// What one piece of a kind is worth.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PieceWorth {
    /// Its letter.
    pub letter: String,
    /// Its name.
    pub name: Message,
    /// On the engine's scale, where a chess pawn is about 1.
    pub pawns: f64,
}

struct Squad {
    /// White's.
    kind: Kind,
    guess: f64,
}

/// So many games for each kind of piece that an army starts with.
pub struct Weighing {
    settings: Settings,
    start: Position,
    squads: Vec<Squad>,
    /// Those of the side that lacks the piece in question.
    results: Vec<Points>,
}

impl Weighing {
    /// One before its first game.
    ///
    /// # Errors
    /// When the army cannot play itself, or the number of games is odd.
    pub fn new(army: &Army, settings: Settings) -> Result<Self, DuelError> {
        let variant = Variant::home(army)?;
        let (start, evaluation) = (Position::start(&variant), Evaluation::of(&variant));
        let is_weighed = |&kind: &Kind| {
            variant.owner(kind) == Side::White && !variant.piece(kind).royal && start.placement(kind) != 0
        };
        let squad = |kind| Squad { kind, guess: evaluation.value(kind).max(LEAST_GUESS).into() };
        let squads = variant.kinds().filter(is_weighed).map(squad).collect();
        Ok(Self { settings: settings.checked()?, start, squads, results: Vec::new() })
    }

    /// The values that explain the games so far best, the greatest first.
    pub fn report(&self) -> Vec<PieceWorth> {
        let games: Vec<_> =
            (0..).zip(&self.results).map(|(game, points)| (self.balance(game), points.score())).collect();
        let scale = f64::from(CENTIPAWNS_PER_LOGIT);
        let mut values: Vec<f64> = self.squads.iter().map(|squad| squad.guess).collect();
        for place in (0..self.squads.len()).cycle().take(ROUNDS_OF_FITTING * self.squads.len()) {
            // One Newton step for one value of a logistic regression, with the guess as its prior.
            let guess = self.squads[place].guess;
            let mut curvature = (DOUBT * guess).powi(-2);
            let mut slope = (guess - values[place]) * curvature;
            for (balance, score) in &games {
                let lead: f64 = balance.iter().zip(&values).map(|(count, value)| count * value).sum();
                slope += (score - 1.0 / (1.0 + (-lead / scale).exp())) * balance[place] / scale;
                curvature += (balance[place] / scale).powi(2) / 4.0;
            }
            values[place] += slope / curvature;
        }
        let variant = self.start.variant();
        let worth = |(squad, value): (&Squad, f64)| PieceWorth {
            letter: variant.code(squad.kind).to_owned(),
            name: variant.piece_name(squad.kind),
            pawns: (value.max(0.0) / 10.0).round() / 10.0,
        };
        let mut all: Vec<_> = self.squads.iter().zip(values).map(worth).collect();
        all.sort_by(|one, other| other.pawns.total_cmp(&one.pawns));
        all
    }

    fn games(&self) -> usize {
        self.settings.games as usize * self.squads.len()
    }

    /// In one game, how many more of each squad the side has that lacks the piece in question.
    fn balance(&self, game: usize) -> Vec<f64> {
        // Each exchange is played with both colours.
        let exchange = game / 2;
        let mut random = seeded([self.settings.seed, 0, exchange as u64]);
        let weighed = exchange % self.squads.len();
        let mut balance = vec![0.0; self.squads.len()];
        balance[weighed] = -1.0;
        let mut owed = self.squads[weighed].guess * random.random_range(0.5..1.5);
        loop {
            let fits = |&place: &usize| {
                let Squad { kind, guess } = self.squads[place];
                place != weighed
                    && guess < 1.5 * owed
                    && balance[place] < self.start.placement(kind).count_ones().into()
            };
            let Some(&place) = (0..balance.len()).filter(fits).collect::<Vec<_>>().choose(&mut random) else {
                return balance;
            };
            balance[place] += 1.0;
            owed -= self.squads[place].guess;
        }
    }

    fn bout(&self, game: usize) -> Bout {
        let (variant, side) = (self.start.variant(), Side::BOTH[game % 2]);
        let mut random = seeded([self.settings.seed, 1, game as u64]);
        let mut left_off = Vec::new();
        for (squad, count) in self.squads.iter().zip(self.balance(game)) {
            let kind = variant.kind(if count < 0.0 { side } else { !side }, variant.code(squad.kind));
            let squares: Vec<Square> =
                self.start.pieces().filter(|piece| Some(piece.1) == kind).map(|piece| piece.0).collect();
            left_off.extend(squares.sample(&mut random, count.abs() as usize));
        }
        let seed = [self.settings.seed, 2, game as u64];
        Bout::new(variant.spec(), side, Task::Play { nodes: self.settings.nodes, seed, left_off })
    }
}

impl Experiment for Weighing {
    fn pending(&self) -> Vec<Bout> {
        (self.results.len()..self.games()).take(self.settings.games as usize).map(|game| self.bout(game)).collect()
    }

    fn record(&mut self, points: Points) {
        if self.games_left() > 0 {
            self.results.push(points);
        }
    }

    fn games_left(&self) -> usize {
        self.games() - self.results.len()
    }
}
