//! `chesshall cards balance`.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use chesshall_cards::{Deal, Deck};
use chesshall_engine::Level;
use chesshall_engine::cards::{Duel, Duellist, duel};
use chesshall_rules::{BySide, Side, Variant};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::tally::Tally;
use crate::failure::Failure;
use crate::text_table::aligned;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Ready decks' names or deck files
    #[arg(default_values = ["vanguard", "bastion", "trickster"])]
    decks: Vec<PathBuf>,
    /// Games for each pair of decks, with the colours alternating
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The bots' level. Each one above 3 takes several times as long
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=7))]
    level: u8,
    /// The built-in army that carries every deck
    #[arg(long, default_value = "chess", value_parser = |name: &str| Variant::named(&format!("war-{name}-{name}")))]
    army: Variant,
    /// Play each deck against the same bot that plays no cards instead
    #[arg(long)]
    against_no_cards: bool,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Two decks, by their places in the list. With no second one, the first plays itself held by a bot without cards.
type Matchup = (usize, Option<usize>);

#[derive(Default)]
struct CardTally {
    /// Of the games in which it was held, whether it was played.
    played: Tally,
    /// Its holder's score in those games.
    score: Tally,
}

#[derive(Default)]
struct Report {
    matchups: BTreeMap<Matchup, Tally>,
    decks: BTreeMap<usize, (Tally, Tally)>,
    cards: BTreeMap<String, CardTally>,
    white: Tally,
    draws: Tally,
    turns: u64,
    cards_played: usize,
    off_turn: u32,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let decks: Vec<Deck> =
        arguments.decks.iter().map(|choice| Ok(super::playable(choice)?.0)).collect::<Result<_, Failure>>()?;
    let matchups: Vec<Matchup> = match arguments.against_no_cards {
        true => (0..decks.len()).map(|deck| (deck, None)).collect(),
        false => (0..decks.len()).flat_map(|one| (one + 1..decks.len()).map(move |other| (one, Some(other)))).collect(),
    };
    if matchups.is_empty() {
        return Err(Failure::unusable("name at least two decks, or add --against-no-cards"));
    }
    let games = arguments.games as usize;
    let progress = ProgressBar::new((matchups.len() * games) as u64).with_style(
        ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left").expect("a valid template"),
    );
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let jobs = numbers.map_while(|number| Some((*matchups.get(number / games)?, number)));
        let played = jobs.map(|(matchup, number)| Ok((number, matchup, play(arguments, &decks, matchup, number)?)));
        played.inspect(|_| progress.inc(1)).collect::<Result<Vec<_>, Failure>>()
    };
    let threads = arguments.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let batches: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(256)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a duel does not panic")).collect()
    });
    progress.finish_and_clear();
    let mut duels = batches.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    // Sums of fractions depend on their order, which the threads must not decide.
    duels.sort_by_key(|&(number, ..)| number);
    let mut report = Report::default();
    duels.iter().for_each(|(_, matchup, (first, duel))| report.add(*matchup, *first, duel));
    if arguments.json { Ok(writeln!(out, "{}", report.json(&decks))?) } else { report.print(&decks, out) }
}

/// One game, and the colour that the matchup's first deck had in it.
fn play(arguments: &Arguments, decks: &[Deck], (one, other): Matchup, number: usize) -> Result<(Side, Duel), Failure> {
    let first = Side::BOTH[number % 2];
    let mut seed = [0; 32];
    seed[..16].copy_from_slice([arguments.seed, number as u64].map(u64::to_le_bytes).as_flattened());
    let lists = BySide::from_fn(|side| decks[if side == first { one } else { other.unwrap_or(one) }].clone());
    let deal = Deal::new(lists, seed).map_err(Failure::rejected)?.with_armies(&arguments.army);
    let level = Level::new(arguments.level).expect("the argument is in range");
    let duellists = BySide::from_fn(|side| Duellist { level, plays_cards: side == first || other.is_some() });
    Ok((first, duel(&deal, duellists, arguments.seed ^ (number as u64) << 20)))
}

impl Report {
    fn add(&mut self, matchup: Matchup, first: Side, duel: &Duel) {
        let score = |side| duel.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)));
        self.matchups.entry(matchup).or_default().add(score(first));
        self.white.add(score(Side::White));
        self.draws.add(f64::from(u8::from(duel.winner.is_none())));
        self.turns += u64::from(duel.turns);
        for (deck, side) in [(Some(matchup.0), first), (matchup.1, !first)] {
            let Some(deck) = deck else { continue };
            let (points, played) = self.decks.entry(deck).or_default();
            points.add(score(side));
            played.add(duel.played[side].len() as f64 / chesshall_cards::DECK_SIZE as f64);
            self.cards_played += duel.played[side].len();
            self.off_turn += duel.off_turn[side];
            for id in &duel.held[side] {
                let card = self.cards.entry(id.clone()).or_default();
                card.played.add(f64::from(u8::from(duel.played[side].contains(id))));
                card.score.add(score(side));
            }
        }
    }

    fn json(&self, decks: &[Deck]) -> serde_json::Value {
        let matchups = self.matchups.iter().map(|(&(one, other), score)| {
            json!({ "deck": decks[one].name, "against": other.map(|other| &decks[other].name), "score": score.json() })
        });
        let totals = self.decks.iter().map(|(&deck, (score, played))| {
            json!({ "deck": decks[deck].name, "score": score.json(), "played": played.json() })
        });
        let cards = self
            .cards
            .iter()
            .map(|(id, card)| json!({ "id": id, "played": card.played.json(), "score": card.score.json() }));
        json!({
            "matchups": matchups.collect::<Vec<_>>(),
            "decks": totals.collect::<Vec<_>>(),
            "cards": cards.collect::<Vec<_>>(),
            "white": self.white.json(),
            "draws": self.draws.json(),
        })
    }

    fn print(&self, decks: &[Deck], out: &mut impl Write) -> Result<(), Failure> {
        let matchups = self.matchups.iter().map(|(&(one, other), score)| {
            let against = other.map_or("no cards", |other| &decks[other].name);
            [decks[one].name.clone(), against.to_owned(), score.count().to_string(), score.to_string()]
        });
        writeln!(out, "{}", aligned(&["deck", "against", "games", "score"], &matchups.collect::<Vec<_>>()))?;
        let row = |name: &str, score: &Tally, played: &Tally| {
            [name.to_owned(), score.count().to_string(), played.to_string(), score.to_string()]
        };
        let totals: Vec<_> =
            self.decks.iter().map(|(&deck, (score, played))| row(&decks[deck].name, score, played)).collect();
        writeln!(out, "{}", aligned(&["deck", "games", "cards played", "score"], &totals))?;
        let cards: Vec<_> = self.cards.iter().map(|(id, CardTally { played, score })| row(id, score, played)).collect();
        write!(out, "{}", aligned(&["card", "held", "then played", "holder's score"], &cards))?;
        let per_game = |total: f64| total / f64::from(self.white.count());
        writeln!(
            out,
            "\nWhite scores {}, and {} of the games are drawn. Each ± is a 95% interval.",
            self.white, self.draws
        )?;
        Ok(writeln!(
            out,
            "A game has {:.0} turns each and {:.1} cards, of which {:.1} are played in the opponent's turn.",
            per_game(self.turns as f64) / 2.0,
            per_game(self.cards_played as f64),
            per_game(self.off_turn.into()),
        )?)
    }
}
