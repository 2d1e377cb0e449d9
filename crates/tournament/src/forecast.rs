//! What a format does to a field, found by playing it out many times.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{MOST_PLAYERS, MOST_ROUNDS, Outcome, Player, Tournament};

/// How a format turned out in simulated events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Forecast {
    /// How many players started.
    pub players: u32,
    /// How many events were simulated.
    pub runs: u32,
    /// The share of them in which every round could be paired, from 0 to 1.
    pub complete: f64,
    /// From round 1.
    pub rounds: Vec<RoundForecast>,
}

/// One round of a [`Forecast`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RoundForecast {
    /// The round.
    pub round: u32,
    /// The share of events in which it could be paired, from 0 to 1.
    pub pairable: f64,
    /// How many players are left after it and its cut-off, on average.
    pub mean: f64,
    /// The fewest in any event.
    pub fewest: u32,
    /// The most in any event.
    pub most: u32,
}

impl Tournament {
    /// Plays this tournament's format `runs` times with so many equally strong players. Its own players are not used.
    ///
    /// `draws` is the share of drawn games; 0.2 is usual among amateurs. The same seed gives the same forecast. A run
    /// takes as long as pairing every round does.
    pub fn forecast(&self, players: u32, runs: u32, draws: f64, seed: u64) -> Forecast {
        let (players, runs) = (players.min(MOST_PLAYERS), runs.max(1));
        let mut start = Self { forbidden: vec![], ..self.clone() };
        start.rounds = self.system.rounds_for(players as usize).unwrap_or(self.rounds).min(MOST_ROUNDS);
        start.players = (1..=players).map(|no| Player::new(no, "", None)).collect();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let events: Vec<_> = (0..runs).map(|_| start.clone().play_out(draws, &mut random)).collect();
        let round = |round: u32| {
            let left = || events.iter().map(|fields| fields[(round as usize).min(fields.len() - 1)]);
            RoundForecast {
                round,
                pairable: events.iter().filter(|fields| fields.len() > round as usize).count() as f64 / f64::from(runs),
                mean: left().map(f64::from).sum::<f64>() / f64::from(runs),
                fewest: left().min().unwrap_or(0),
                most: left().max().unwrap_or(0),
            }
        };
        let rounds: Vec<_> = (1..=start.rounds).map(round).collect();
        Forecast { players, runs, complete: rounds.last().map_or(1.0, |last| last.pairable), rounds }
    }

    /// The size of the field at the start, and after each round that could be paired.
    fn play_out(mut self, draws: f64, random: &mut ChaCha8Rng) -> Vec<u32> {
        let mut fields = vec![self.players.len() as u32];
        for round in 1..=self.rounds {
            let Ok(pairing) = self.pair_without_reasons(round) else { break };
            self.record(&pairing);
            for &board in &pairing.boards {
                let (white, black) = match (random.random::<f64>() < draws, random.random()) {
                    (true, _) => (Outcome::Draw, Outcome::Draw),
                    (_, true) => (Outcome::Win, Outcome::Loss),
                    (_, false) => (Outcome::Loss, Outcome::Win),
                };
                self.set_game(round, board, white, black);
            }
            let stays = |player: &&Player| self.system.is_round_robin() || self.cut_in(player, round).is_none();
            fields.push(self.players.iter().filter(stays).count() as u32);
        }
        fields
    }
}
