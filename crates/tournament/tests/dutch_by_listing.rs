//! The Dutch system done the slow way, by listing each bracket's candidates in the order of the rules.

mod support;

use std::cmp::Reverse;
use std::collections::HashMap;

use chesshall_tournament::{
    Acceleration, Colour, Forbidden, Outcome, PairingError, Points, System, Tournament, VirtualPoints,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use support::{balance, colours, field, have_met, matchings, pairs, play};

type Pairs = Vec<(u32, u32)>;

struct Card {
    score: i64,
    colours: Vec<Colour>,
    wish: Option<Colour>,
    /// 0 for none, up to 3 for absolute.
    need: u8,
    /// 1 for down and -1 for up, in the last round and the one before.
    floats: [i64; 2],
    unplayed: i64,
    may_have_bye: bool,
    topscorer: bool,
}

fn score(tournament: &Tournament, no: u32, round: u32) -> i64 {
    let Acceleration::Listed(runs) = &tournament.acceleration else { panic!() };
    let extra =
        runs.iter().filter(|run| run.rounds.contains(&round) && run.players.contains(&no)).map(|run| run.points);
    (2.0 * f64::from(tournament.points(tournament.player(no).unwrap(), round - 1) + extra.sum())) as i64
}

fn card(tournament: &Tournament, no: u32, round: u32) -> Card {
    let player = tournament.player(no).unwrap();
    let colours = colours(player);
    let fewer = if balance(&colours) > 0 { Colour::Black } else { Colour::White };
    let (wish, need) = match (balance(&colours).abs(), &colours[..]) {
        (_, []) => (None, 0),
        (2.., _) => (Some(fewer), 3),
        (_, [.., a, b]) if a == b => (Some(!*b), 3),
        (1, _) => (Some(fewer), 2),
        (_, [.., last]) => (Some(!*last), 1),
    };
    let float = |round: u32| match player.entry(round) {
        Some(entry) if entry.outcome.is_played() => {
            (score(tournament, no, round) - score(tournament, entry.opponent.unwrap(), round)).signum()
        }
        Some(entry) => i64::from(tournament.scoring.of(entry.outcome) > Points::ZERO),
        None => 0,
    };
    let free_win = |outcome| matches!(outcome, Outcome::PairingBye | Outcome::ForfeitWin | Outcome::FullBye);
    Card {
        score: score(tournament, no, round),
        floats: [float(round - 1), float(round.saturating_sub(2))],
        unplayed: i64::from(round) - 1 - colours.len() as i64,
        may_have_bye: !player.card(round - 1).any(|entry| free_win(entry.outcome)),
        topscorer: round == tournament.rounds && score(tournament, no, round) > i64::from(round - 1),
        colours,
        wish,
        need,
    }
}

fn subsets(of: &[u32], size: usize) -> Vec<Vec<u32>> {
    if size == 0 {
        return vec![vec![]];
    }
    let from = |first: usize| {
        subsets(&of[first + 1..], size - 1).into_iter().map(move |rest| [vec![of[first]], rest].concat())
    };
    (0..of.len()).flat_map(from).collect()
}

fn without(all: &[u32], gone: &[u32]) -> Vec<u32> {
    all.iter().copied().filter(|place| !gone.contains(place)).collect()
}

fn paired(pairs: &Pairs) -> Vec<u32> {
    pairs.iter().flat_map(|&(a, b)| [a, b]).collect()
}

/// Players are known by their place in the ranking, and the place after the last is the bye.
struct Listing {
    cards: Vec<Card>,
    allowed: Vec<Vec<bool>>,
    /// Every legal round with the bye on the lowest score.
    rounds: Vec<Pairs>,
}

impl Listing {
    fn card(&self, place: u32) -> &Card {
        &self.cards[place as usize]
    }

    fn transpositions(&self, upper: &[u32], lower: &[u32]) -> Vec<Pairs> {
        let Some((&first, rest)) = upper.split_first() else { return vec![vec![]] };
        let with = |&other: &u32| {
            let later = self.transpositions(rest, &without(lower, &[other]));
            later.into_iter().map(move |pairs| [vec![(first.min(other), first.max(other))], pairs].concat())
        };
        lower.iter().filter(|&&other| self.allowed[first as usize][other as usize]).flat_map(with).collect()
    }

    fn homogeneous(&self, players: &[u32], count: usize) -> Vec<Pairs> {
        let (upper, lower) = players.split_at(count);
        let sum = |set: &[u32]| set.iter().map(|place| players.binary_search(place).unwrap() as i64).sum::<i64>();
        let mut exchanges = vec![];
        for size in 0..=count {
            for leaving in subsets(upper, size) {
                for entering in subsets(lower, size) {
                    let highest_first: Vec<u32> = leaving.iter().rev().copied().collect();
                    exchanges.push((size, sum(&entering) - sum(&leaving), Reverse(highest_first), entering));
                }
            }
        }
        exchanges.sort();
        let candidates = |(.., Reverse(leaving), entering): (usize, i64, Reverse<Vec<u32>>, Vec<u32>)| {
            let upper = [without(upper, &leaving), entering].concat();
            self.transpositions(&upper, &without(players, &upper))
        };
        exchanges.into_iter().flat_map(candidates).collect()
    }

    fn candidates(&self, moved: &[u32], residents: &[u32], count: usize) -> Vec<Pairs> {
        let mut all = vec![];
        for taken in (0..=moved.len().min(count)).rev() {
            for first in subsets(moved, taken).iter().flat_map(|upper| self.transpositions(upper, residents)) {
                let remainder = without(residents, &paired(&first));
                if remainder.len() >= 2 * (count - taken) {
                    all.extend(
                        self.homogeneous(&remainder, count - taken)
                            .into_iter()
                            .map(|rest| [first.clone(), rest].concat()),
                    );
                }
            }
        }
        all
    }

    /// The colour of the higher-ranked player, when both want the same.
    fn disputed(a: &Card, b: &Card) -> Colour {
        let claim = |card: &Card| (card.need, if card.need == 3 { balance(&card.colours).abs() } else { 0 });
        let differing = a.colours.iter().rev().zip(b.colours.iter().rev()).find(|(a, b)| a != b);
        match (claim(a).cmp(&claim(b)), differing) {
            (std::cmp::Ordering::Less, _) => !a.wish.unwrap(),
            (std::cmp::Ordering::Equal, Some((had, _))) => !*had,
            _ => a.wish.unwrap(),
        }
    }

    /// C7 to C21, or `None` if the round cannot be completed.
    fn quality(&self, pairs: &Pairs, moved: &[u32], residents: &[u32], next: &[u32]) -> Option<Vec<Vec<i64>>> {
        let floaters = without(&[moved, residents].concat(), &paired(pairs));
        let scores = |places: &[u32]| places.iter().map(|&place| self.card(place).score).collect::<Vec<_>>();
        let completions = || self.rounds.iter().filter(|round| pairs.iter().all(|pair| round.contains(pair)));
        let next_bracket = [&floaters[..], next].concat();
        let next_floaters = |round: &Pairs| {
            let inside = round.iter().copied().filter(|(a, b)| next_bracket.contains(a) && next_bracket.contains(b));
            let left = without(&next_bracket, &paired(&inside.collect()));
            [vec![left.len() as i64], scores(&left)].concat()
        };
        let mut quality = vec![scores(&floaters), completions().map(next_floaters).min()?];
        let has_bye = |place: u32| completions().all(|round| round.contains(&(place, self.cards.len() as u32)));
        quality.push(match floaters[..] {
            [only] if has_bye(only) && self.card(only).score >= self.card(residents[0]).score => {
                vec![self.card(only).unplayed]
            }
            _ => vec![0],
        });
        let mut colours = vec![0; 4];
        for (a, b) in
            pairs.iter().map(|&(a, b)| (self.card(a), self.card(b))).filter(|(a, b)| a.need > 0 && a.wish == b.wish)
        {
            let denied = if Some(Self::disputed(a, b)) == a.wish { b } else { a };
            let after = [&denied.colours[..], &[!a.wish.unwrap()]].concat();
            colours[0] += i64::from(balance(&after).abs() > 2);
            colours[1] += i64::from(matches!(after[..], [.., x, y, z] if x == y && y == z));
            colours[2] += 1;
            colours[3] += i64::from(denied.need == 2);
        }
        quality.push(colours);
        let down = |among: &[u32], back: usize| -> Vec<u32> {
            floaters
                .iter()
                .copied()
                .filter(|&place| among.contains(&place) && self.card(place).floats[back] == 1)
                .collect()
        };
        let up = |back: usize| -> Vec<u32> {
            pairs
                .iter()
                .filter(|&&(a, b)| moved.contains(&a) && self.card(b).floats[back] == -1)
                .map(|pair| pair.0)
                .collect()
        };
        quality.push(
            [0, 1].into_iter().flat_map(|back| [down(residents, back).len() as i64, up(back).len() as i64]).collect(),
        );
        quality.extend([0, 1].into_iter().flat_map(|back| [scores(&down(moved, back)), scores(&up(back))]));
        Some(quality)
    }
}

fn pair_by_listing(tournament: &Tournament, round: u32) -> Option<Pairs> {
    let present = tournament.players.iter().filter(|player| player.entry(round).is_none());
    let mut ranking: Vec<u32> = present.map(|player| player.no).collect();
    ranking.sort_by_key(|&no| Reverse(score(tournament, no, round)));
    let cards: Vec<Card> = ranking.iter().map(|&no| card(tournament, no, round)).collect();
    let size = cards.len();
    let may_meet = |a: usize, b: usize| {
        let (first, second, numbers) = (&cards[a], &cards[b], [ranking[a], ranking[b]]);
        let same_need = first.need == 3 && second.need == 3 && first.wish == second.wish;
        let forbidden = tournament.forbidden.iter().any(|group| numbers.iter().all(|no| group.players.contains(no)));
        !have_met(tournament, numbers[0], numbers[1])
            && !forbidden
            && (!same_need || first.topscorer || second.topscorer)
    };
    let allowed: Vec<Vec<bool>> =
        (0..size).map(|a| (0..size).map(|b| may_meet(a, b)).chain([cards[a].may_have_bye]).collect()).collect();
    let places: Vec<u32> = (0..size.next_multiple_of(2) as u32).collect();
    let mut rounds = matchings(&places, &|a, b| allowed[a as usize][b as usize]);
    let bye_score =
        |round: &Pairs| round.iter().find(|pair| pair.1 as usize == size).map(|pair| cards[pair.0 as usize].score);
    let lowest = rounds.iter().map(bye_score).min()?;
    rounds.retain(|round| bye_score(round) == lowest);

    let groups: Vec<&[u32]> =
        places[..size].chunk_by(|&a, &b| cards[a as usize].score == cards[b as usize].score).collect();
    let mut listing = Listing { cards, allowed, rounds };
    let mut moved = vec![];
    for (index, residents) in groups.iter().enumerate() {
        let next = groups.get(index + 1).copied().unwrap_or_default();
        let best_with = |count: usize| {
            let mut known = HashMap::new();
            let graded = listing.candidates(&moved, residents, count).into_iter().filter_map(|mut pairs| {
                pairs.sort();
                let quality =
                    known.entry(pairs.clone()).or_insert_with(|| listing.quality(&pairs, &moved, residents, next));
                Some((quality.clone()?, pairs))
            });
            graded.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, pairs)| pairs)
        };
        let pairs = (0..=(moved.len() + residents.len()) / 2).rev().find_map(best_with).unwrap();
        listing.rounds.retain(|round| pairs.iter().all(|pair| round.contains(pair)));
        moved = without(&[&moved[..], residents].concat(), &paired(&pairs));
    }
    let number = |place: u32| ranking.get(place as usize).copied().unwrap_or(0);
    let mut pairs: Pairs =
        listing.rounds[0].iter().map(|&(a, b)| (number(a).min(number(b)), number(a).max(number(b)))).collect();
    pairs.sort();
    Some(pairs)
}

#[test]
fn small_fields_are_paired_as_by_listing_every_candidate() {
    let (mut compared, mut blocked) = (0, 0);
    for seed in 0..300 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let size = random.random_range(5..=11);
        let mut tournament = field(System::Dutch, size, random.random_range(4..size.max(6)));
        let boost = VirtualPoints { points: Points::ONE, rounds: 1..=2, players: 1..=size / 2 };
        tournament.acceleration = Acceleration::Listed(if seed % 5 == 0 { vec![boost] } else { vec![] });
        tournament.forbidden.extend((seed % 3 == 0).then(|| Forbidden { players: vec![1, 4, 5], rounds: 1..=99 }));
        for round in 1..=tournament.rounds {
            for outcome in [Outcome::HalfBye, Outcome::Absent, Outcome::FullBye] {
                tournament.set_bye(round, random.random_range(1..=6 * size), outcome);
            }
            let pairing = tournament.pair(round);
            // The first round of a larger field has millions of candidates, all alike.
            if round > 1 || size < 9 {
                let expected = pair_by_listing(&tournament, round);
                assert_eq!(pairing.as_ref().ok().map(pairs), expected, "seed {seed}, round {round}");
                compared += 1;
            }
            let Ok(pairing) = pairing else {
                blocked += usize::from(matches!(pairing, Err(PairingError::Blocked { .. })));
                break;
            };
            play(&mut tournament, &pairing, 5, &mut random);
        }
    }
    assert!(compared > 1000 && blocked > 10, "{compared} compared, {blocked} blocked");
}
