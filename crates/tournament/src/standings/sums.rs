//! Each tie-break as a sum over the rounds, with unplayed rounds valued by article 16 of C.07.

use std::collections::HashMap;

use chesshall_words::Message;

use super::{Term, TieBreak, TieBreakValue, encounter};
use crate::{Colour, Entry, Outcome, Player, Points, Tournament};

/// Amounts are kept in ten-thousandths, which holds a product of points exactly.
const UNIT: i64 = 10_000;

#[derive(Clone, Copy)]
struct Addend {
    number: u32,
    entry: Entry,
    amount: i64,
    counted: bool,
}

pub(super) struct Sums<'a> {
    tournament: &'a Tournament,
    after: u32,
    /// What each player is worth to their opponents.
    adjusted: HashMap<u32, Points>,
}

/// A round that the player chose not to play.
fn is_voluntary(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::HalfBye | Outcome::Absent | Outcome::ForfeitLoss)
}

fn amount(points: Points) -> i64 {
    points.hundredths() * 100
}

impl<'a> Sums<'a> {
    pub(super) fn new(tournament: &'a Tournament, after: u32) -> Self {
        let scoring = &tournament.scoring;
        let adjusted = |player: &Player| {
            let at_the_end =
                player.card(after).rev().map(|entry| entry.outcome).take_while(|&outcome| is_voluntary(outcome));
            let byes = at_the_end.filter(|outcome| outcome.is_requested() && !tournament.system.is_round_robin());
            tournament.points(player, after) + byes.map(|outcome| scoring.draw - scoring.of(outcome)).sum()
        };
        Self {
            tournament,
            after,
            adjusted: tournament.players.iter().map(|player| (player.no, adjusted(player))).collect(),
        }
    }

    /// A value for each of the players, who are level so far.
    pub(super) fn values(&self, tiebreak: TieBreak, tied: &[&Player]) -> Vec<TieBreakValue> {
        match tiebreak {
            TieBreak::DirectEncounter => encounter::values(self.tournament, self.after, tied),
            _ => tied.iter().map(|player| value(tiebreak, &self.rounds(tiebreak, player))).collect(),
        }
    }

    fn rounds(&self, tiebreak: TieBreak, player: &Player) -> Vec<Addend> {
        let scoring = &self.tournament.scoring;
        let own = self.tournament.points(player, self.after);
        let is_progressive = matches!(tiebreak, TieBreak::Progressive | TieBreak::ProgressiveCut1);
        let each = |worth: &mut dyn FnMut(Entry) -> Option<i64>| -> Vec<Addend> {
            let round = |(entry, number)| Some(Addend { number, entry, amount: worth(entry)?, counted: true });
            // A game in progress counts for nothing yet, and so its opponent does not either.
            let is_decided = |(entry, _): &(Entry, u32)| entry.outcome != Outcome::Pending || is_progressive;
            player.card(self.after).zip(1..).filter(is_decided).filter_map(round).collect()
        };
        let count = |counts: &dyn Fn(Entry) -> bool| each(&mut |entry| Some(i64::from(counts(entry)) * UNIT));
        let with_black = |entry: Entry| entry.outcome.is_played() && entry.colour == Some(Colour::Black);
        let buchholz = |low: usize, high: usize| {
            let mut rounds = each(&mut |entry| self.opponent_value(entry, own).map(amount));
            (0..low).for_each(|_| cut(&mut rounds, |round| (!self.is_voluntary(round), round.amount)));
            (0..high).for_each(|_| cut(&mut rounds, |round| -round.amount));
            rounds
        };
        match tiebreak {
            TieBreak::Progressive | TieBreak::ProgressiveCut1 => {
                let mut total = Points::ZERO;
                let mut rounds = each(&mut |entry| {
                    total += scoring.of(entry.outcome);
                    Some(amount(total))
                });
                if tiebreak == TieBreak::ProgressiveCut1 {
                    cut(&mut rounds, |round| round.number);
                }
                rounds
            }
            TieBreak::Buchholz => buchholz(0, 0),
            TieBreak::BuchholzCut1 => buchholz(1, 0),
            TieBreak::BuchholzCut2 => buchholz(2, 0),
            TieBreak::BuchholzMedian1 => buchholz(1, 1),
            TieBreak::BuchholzMedian2 => buchholz(2, 2),
            TieBreak::SonnebornBerger | TieBreak::SonnebornBergerCut1 => {
                let taken = |entry: Entry| scoring.of(entry.outcome).hundredths();
                let mut rounds = each(&mut |entry| Some(self.opponent_value(entry, own)?.hundredths() * taken(entry)));
                if tiebreak == TieBreak::SonnebornBergerCut1 {
                    let weakest =
                        rounds.iter().min_by_key(|round| (self.opponent_value(round.entry, own), round.amount));
                    let missed =
                        rounds.iter().filter(|round| self.is_voluntary(round)).min_by_key(|round| round.amount);
                    let dropped =
                        weakest.into_iter().chain(missed).max_by_key(|round| round.amount).map(|round| round.number);
                    cut(&mut rounds, |round| Some(round.number) != dropped);
                }
                rounds
            }
            TieBreak::Wins => count(&|entry| scoring.of(entry.outcome) >= scoring.win),
            TieBreak::GamesWon => count(&|entry| entry.outcome == Outcome::Win),
            TieBreak::BlackGames => count(&with_black),
            TieBreak::BlackWins => count(&|entry| with_black(entry) && entry.outcome == Outcome::Win),
            TieBreak::RoundsElected => count(&|entry| !is_voluntary(entry.outcome)),
            TieBreak::AverageRating => each(&mut |entry| {
                let opponent = self.tournament.player(entry.opponent.filter(|_| entry.outcome.is_played())?)?;
                Some(i64::from(opponent.rating?) * UNIT)
            }),
            TieBreak::Koya => {
                let mut rounds = each(&mut |entry| entry.opponent.map(|_| amount(scoring.of(entry.outcome))));
                rounds.iter_mut().for_each(|round| round.counted = self.has_half(round.entry.opponent));
                rounds
            }
            TieBreak::DirectEncounter => vec![],
        }
    }

    /// Whether a player has half of what could be scored. Nobody can score in a round robin's free round.
    fn has_half(&self, no: Option<u32>) -> bool {
        let (tournament, players) = (self.tournament, self.tournament.players.len() as u32);
        let free = if tournament.system.is_round_robin() && players % 2 == 1 { self.after / players } else { 0 };
        let points = no.and_then(|no| tournament.player(no)).map(|player| tournament.points(player, self.after));
        points.is_some_and(|points| points.times(2) >= tournament.scoring.win.times(self.after - free))
    }

    fn is_voluntary(&self, round: &Addend) -> bool {
        is_voluntary(round.entry.outcome) && !self.tournament.system.is_round_robin()
    }

    /// In a round robin a forfeit is a game like any other, and the free round is no round at all.
    fn opponent_value(&self, entry: Entry, own: Points) -> Option<Points> {
        let opponent = entry.opponent.and_then(|no| self.adjusted.get(&no).copied());
        if entry.outcome.is_played() || self.tournament.system.is_round_robin() {
            return opponent;
        }
        Some(own.min(opponent.unwrap_or(self.tournament.scoring.draw.times(self.after))))
    }
}

/// Leaves out the round with the least key.
fn cut<Key: Ord>(rounds: &mut [Addend], key: impl Fn(&Addend) -> Key) {
    if let Some(round) = rounds.iter_mut().filter(|round| round.counted).min_by_key(|round| key(round)) {
        round.counted = false;
    }
}

fn value(tiebreak: TieBreak, rounds: &[Addend]) -> TieBreakValue {
    let number = |amount: i64| amount as f64 / UNIT as f64;
    let term = |&Addend { number: round, entry, amount, counted }: &Addend| Term {
        round,
        opponent: entry.opponent,
        value: number(amount),
        counted,
    };
    let terms: Vec<Term> = rounds.iter().map(term).collect();
    let total = number(rounds.iter().filter(|round| round.counted).map(|round| round.amount).sum());
    let shown = |term: &Term| if term.counted { term.value.to_string() } else { format!("[{}]", term.value) };
    let added = terms.iter().map(shown).collect::<Vec<_>>().join(" + ");
    let (value, sum) = match (tiebreak, terms.len()) {
        (_, 0) => (0.0, "0".to_owned()),
        (TieBreak::AverageRating, count) => {
            let mean = (total / count as f64).round();
            (mean, format!("({added}) / {count} = {mean}"))
        }
        _ => (total, format!("{added} = {total}")),
    };
    TieBreakValue { tiebreak, value, terms, sum: Message::verbatim(sum) }
}
