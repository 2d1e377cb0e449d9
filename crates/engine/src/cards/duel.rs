//! One game between two bots, for measuring decks and cards.

use std::time::{Duration, Instant};

use chesshall_cards::{CardGame, Deal, Play};
use chesshall_rules::{BySide, Claim, Side};

use super::bot::Bot;
use crate::Level;
use crate::evaluation::Evaluation;

/// Enough to vary the games. A level's own misjudgement would drown what the cards do.
const MISJUDGEMENT: i32 = 10;
/// After so many turns of both sides together, a game counts as drawn.
const MOST_TURNS: u32 = 400;
/// A side that is this far ahead for so many turns running has won. Shallow bots take long to mate, or fail to.
const WINNING_LEAD: i32 = 1_000;
const WINNING_TURNS: i32 = 6;

/// How one side of a duel plays.
#[derive(Clone, Copy, Debug)]
pub struct Duellist {
    /// How deep it searches.
    pub level: Level,
    /// Without cards it plays one only when that is the only way to go on.
    pub plays_cards: bool,
}

/// How a duel went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    /// None for a draw.
    pub winner: Option<Side>,
    /// Of both sides together.
    pub turns: u32,
    /// The ids of the cards that each side held at any time, once each.
    pub held: BySide<Vec<String>>,
    /// The ids of the cards that each side played, in order.
    pub played: BySide<Vec<String>>,
    /// How many of those were played in the other side's turn.
    pub off_turn: BySide<u32>,
}

/// Plays a deal out. The same arguments give the same game. A draw is claimed as soon as it can be, and a hopeless
/// game is given up.
pub fn duel(deal: &Deal, duellists: BySide<Duellist>, seed: u64) -> Duel {
    watched_duel(deal, duellists, seed, Duration::MAX, |_, _, _| {})
}

/// The same, showing each play before it is made. A game that outlasts the budget counts as drawn.
pub(super) fn watched_duel(
    deal: &Deal,
    duellists: BySide<Duellist>,
    seed: u64,
    budget: Duration,
    mut watch: impl FnMut(&CardGame, Side, &Play),
) -> Duel {
    let begun = Instant::now();
    let evaluation = Evaluation::of(deal.armies());
    // For how many turns White has had a winning lead, or with a minus sign Black.
    let mut streak: i32 = 0;
    let mut game = CardGame::new(deal);
    let mut duel = Duel::default();
    let is_drawn = |game: &CardGame| {
        !game.has_acted()
            && [Claim::Threefold, Claim::FiftyMoves].iter().any(|&claim| game.claim(game.turn(), claim).is_ok())
    };
    while game.outcome().is_none() && duel.turns < MOST_TURNS && !is_drawn(&game) && begun.elapsed() < budget {
        let choice = |side: Side| {
            let sight = game.sight(side);
            let Duellist { level, plays_cards } = duellists[side];
            let bot = Bot::new(&sight, level, budget, seed ^ u64::from(duel.turns)).misjudging_by(MISJUDGEMENT);
            Some((side, bot.choose(plays_cards)?))
        };
        // The waiting side gets its say once the action has been taken.
        let answer = game.has_acted().then(|| choice(!game.turn())).flatten();
        let (side, play) = answer.or_else(|| choice(game.turn())).expect("the side on turn always has a play");
        watch(&game, side, &play);
        for card in game.hand(side) {
            if !duel.held[side].contains(&card.id) {
                duel.held[side].push(card.id.clone());
            }
        }
        duel.played[side].extend(game.card_of(side, &play).map(|card| card.id.clone()));
        duel.off_turn[side] += u32::from(side != game.turn());
        duel.turns += u32::from(matches!(play, Play::End { .. }));
        game = game.after(side, &play).expect("the bot's play is legal");
        if matches!(play, Play::End { .. }) && game.outcome().is_none() {
            let lead = evaluation.score(game.position()) * if game.turn() == Side::White { 1 } else { -1 };
            let sign = if lead.abs() >= WINNING_LEAD { lead.signum() } else { 0 };
            streak = if sign == streak.signum() { streak + sign } else { sign };
            if streak.abs() == WINNING_TURNS {
                return Duel { winner: Some(if streak > 0 { Side::White } else { Side::Black }), ..duel };
            }
        }
    }
    Duel { winner: game.outcome().and_then(|outcome| outcome.winner), ..duel }
}
