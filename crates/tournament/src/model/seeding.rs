//! The order of the players before any game, and the virtual points that follow from it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Acceleration, Player, Points, Seeding, System, Tournament, VirtualPoints};

impl Tournament {
    /// The players in the order of their pairing numbers.
    pub(crate) fn seeded(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.players.iter().collect();
        match (self.system, self.seeding) {
            (System::MessHall, _) => players.sort_by_key(|player| (Reverse(player.rating), player.no)),
            (_, Seeding::StartNumber) => players.sort_by_key(|player| player.no),
            (_, Seeding::Rating) => players.sort_by_cached_key(|player| {
                (Reverse(player.rating), player.title_rank(), player.name.to_lowercase(), player.no)
            }),
        }
        players
    }

    /// The same tournament with its pairing numbers as start numbers, which is how other programs read a TRF file.
    pub fn renumbered(&self) -> Self {
        let seeded = self.seeded();
        let numbers: HashMap<u32, u32> = seeded.iter().map(|player| player.no).zip(1..).collect();
        let renumber = |no: u32| numbers.get(&no).copied();
        let mut copy = Self { seeding: Seeding::StartNumber, ..self.clone() };
        copy.players = seeded.into_iter().cloned().collect();
        for (player, no) in copy.players.iter_mut().zip(1..) {
            player.no = no;
            for entry in player.rounds.iter_mut().flatten() {
                entry.opponent = entry.opponent.and_then(renumber);
            }
        }
        for group in &mut copy.forbidden {
            group.players = group.players.iter().filter_map(|&no| renumber(no)).collect();
        }
        if let Acceleration::Listed(listed) = &mut copy.acceleration {
            let moved = |run: &VirtualPoints| runs(run, run.players.clone().filter_map(renumber).collect());
            *listed = listed.iter().flat_map(moved).collect();
        }
        copy
    }

    /// The virtual points, with the Baku method spelt out.
    pub(crate) fn virtual_points(&self) -> Vec<VirtualPoints> {
        match &self.acceleration {
            _ if self.system != System::Dutch => vec![],
            Acceleration::None => vec![],
            Acceleration::Listed(listed) => listed.clone(),
            Acceleration::Baku => self.baku(),
        }
    }

    fn baku(&self) -> Vec<VirtualPoints> {
        let seeded = self.seeded();
        // Late entries do not move the end of the upper group.
        let unpaired = self.rounds_paired() == 0;
        let started = |player: &Player| unpaired || player.entry(1).is_some();
        let starters: Vec<usize> = (0..seeded.len()).filter(|&place| started(seeded[place])).collect();
        let size = (2 * starters.len().div_ceil(4)).min(starters.len());
        let Some(&last) = starters[..size].last() else { return vec![] };
        let upper: Vec<u32> = seeded[..=last].iter().map(|player| player.no).collect();
        let accelerated = self.rounds.div_ceil(2);
        let full = accelerated.div_ceil(2);
        let half = Points::try_from(f64::from(self.scoring.win) / 2.0).unwrap_or_default();
        [(self.scoring.win, 1..=full), (half, full + 1..=accelerated)]
            .into_iter()
            .filter(|(_, rounds)| !rounds.is_empty())
            .flat_map(|(points, rounds)| runs(&VirtualPoints { points, rounds, players: 0..=0 }, upper.clone()))
            .collect()
    }
}

/// The points and rounds of `model`, for each run of consecutive start numbers.
fn runs(model: &VirtualPoints, mut players: Vec<u32>) -> Vec<VirtualPoints> {
    players.sort_unstable();
    let run = |run: &[u32]| VirtualPoints { players: run[0]..=run[run.len() - 1], ..model.clone() };
    players.chunk_by(|a, b| a + 1 == *b).map(run).collect()
}
