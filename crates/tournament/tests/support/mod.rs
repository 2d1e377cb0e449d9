//! Random events, and every way to pair a few players.

#![allow(dead_code, unreachable_pub)]

use chesshall_tournament::{Colour, Outcome, Pairing, Player, System, Tournament};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub fn field(system: System, size: u32, rounds: u32) -> Tournament {
    let mut tournament = Tournament::new(system, rounds);
    tournament.cutoffs.clear();
    tournament.players = (1..=size).map(|no| Player::new(no, format!("P{no}"), Some(2500 - no as u16))).collect();
    tournament
}

/// Enters the pairing with random results, of which `forfeits` in a hundred are not played.
pub fn play(tournament: &mut Tournament, pairing: &Pairing, forfeits: u32, random: &mut ChaCha8Rng) {
    tournament.record(pairing);
    for &board in &pairing.boards {
        let (white, black) = match (random.random_range(0..100) < forfeits, random.random_range(0..5)) {
            (true, 0) => (Outcome::ForfeitLoss, Outcome::ForfeitLoss),
            (true, _) => (Outcome::ForfeitWin, Outcome::ForfeitLoss),
            (_, 0) => (Outcome::Draw, Outcome::Draw),
            (_, 1 | 2) => (Outcome::Win, Outcome::Loss),
            _ => (Outcome::Loss, Outcome::Win),
        };
        tournament.set_game(pairing.round, board, white, black);
    }
}

pub fn have_met(tournament: &Tournament, a: u32, b: u32) -> bool {
    let card = &tournament.player(a).unwrap().rounds;
    card.iter().flatten().any(|entry| entry.opponent == Some(b) && entry.outcome.is_played())
}

pub fn colours(player: &Player) -> Vec<Colour> {
    player.rounds.iter().flatten().filter(|entry| entry.outcome.is_played()).filter_map(|entry| entry.colour).collect()
}

pub fn balance(colours: &[Colour]) -> i32 {
    colours.iter().map(|&colour| if colour == Colour::White { 1 } else { -1 }).sum()
}

/// Each pair with its lower number first, and the bye as a pair with 0.
pub fn pairs(pairing: &Pairing) -> Vec<(u32, u32)> {
    let games = pairing.boards.iter().map(|board| (board.white.min(board.black), board.white.max(board.black)));
    let mut pairs: Vec<_> = games.chain(pairing.bye.map(|no| (0, no))).collect();
    pairs.sort();
    pairs
}

/// Every perfect matching of the numbers, in the form of [`pairs`] if they are sorted.
pub fn matchings(numbers: &[u32], allowed: &dyn Fn(u32, u32) -> bool) -> Vec<Vec<(u32, u32)>> {
    let Some((&first, rest)) = numbers.split_first() else { return vec![vec![]] };
    let with = |&other: &u32| {
        let left: Vec<u32> = rest.iter().copied().filter(|&no| no != other).collect();
        matchings(&left, allowed).into_iter().map(move |pairs| [vec![(first, other)], pairs].concat())
    };
    rest.iter().filter(|&&other| allowed(first, other)).flat_map(with).collect()
}
