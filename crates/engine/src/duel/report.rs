//! What a duel has found.

use std::fmt;

use chesshall_rules::army::BuiltIn;
use chesshall_rules::{ArmyTerms, FairTerms, Measurement, Side};
use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::Points;
use crate::statistics::Sample;

/// A score no further than this from a half is near enough, however many games show the difference.
const NEAR_EVEN: f64 = 0.1;

/// A duel's findings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = DuelReport)]
pub struct Report {
    /// The positions that were searched for each move.
    pub nodes: u64,
    /// On the pure terms.
    pub score: Tally,
    /// The colour that won at least four in five of those games, whichever army had it. Their even score hides that.
    #[schema(required)]
    pub deciding_colour: Option<Side>,
    /// None until the pure terms have been played, and if all that was tried is won at the start or by one colour.
    #[schema(required)]
    pub fair: Option<FoundTerms>,
}

impl Report {
    /// What it found, as an army's file keeps it.
    pub fn fair_terms(&self, against: BuiltIn) -> Option<FairTerms> {
        let FoundTerms { own, enemy, score, .. } = self.fair.clone()?;
        let [pure, fair] = [self.score, score].map(|score| vec![score.measurement(self.nodes)]);
        Some(FairTerms { against, own, enemy, pure, fair })
    }
}

/// The terms that came nearest to an even game. They are the pure ones where those are even.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct FoundTerms {
    /// The first army's part.
    pub own: ArmyTerms,
    /// Its enemy's.
    pub enemy: ArmyTerms,
    /// What they change, in at most two sentences.
    pub words: Vec<Message>,
    /// In the games on these terms.
    pub score: Tally,
}

/// The score of a duel's first army over some games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = DuelTally)]
pub struct Tally {
    /// How many were played.
    pub games: u32,
    /// How many it won.
    pub wins: u32,
    /// How many were drawn.
    pub draws: u32,
    /// How many it lost.
    pub losses: u32,
    /// Its share of the points, from 0 to 1.
    pub mean: f64,
    /// The lower end of the 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// Whether the share is from 0.4 to 0.6. If not, and the interval holds a half, the games were too few to tell.
    pub even: bool,
}

impl Tally {
    /// Of these games.
    pub fn of(results: &[Points]) -> Self {
        let count = |points| results.iter().filter(|&&other| other == points).count() as u32;
        let [wins, draws, losses] = [Points::Win, Points::Draw, Points::Loss].map(count);
        let sample: Sample = results.iter().map(|points| points.score()).collect();
        let games = sample.count();
        let mean = sample.mean().unwrap_or(0.5);
        let low = (sample.centre() - sample.margin()).clamp(0.0, mean);
        let high = (sample.centre() + sample.margin()).clamp(mean, 1.0);
        let even = (mean - 0.5).abs() <= NEAR_EVEN;
        let round = |share: f64| (share * 10_000.0).round() / 10_000.0;
        Self { games, wins, draws, losses, mean: round(mean), low: round(low), high: round(high), even }
    }

    /// Its results, for games at this depth.
    pub fn measurement(self, nodes: u64) -> Measurement {
        let [wins, draws, losses] =
            [self.wins, self.draws, self.losses].map(|count| count.try_into().unwrap_or(u16::MAX));
        Measurement { nodes: nodes.try_into().unwrap_or(u32::MAX), wins, draws, losses }
    }

    /// Whether the games show a difference that is too large for a fair fight, and too large for chance.
    pub fn is_uneven(self) -> bool {
        !self.even && !(self.low..=self.high).contains(&0.5)
    }
}

/// As in `85% (71–93)`.
impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, low, high] = [self.mean, self.low, self.high].map(|share| (share * 100.0).round());
        out.pad(&format!("{mean}% ({low}–{high})"))
    }
}
