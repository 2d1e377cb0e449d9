//! Judges a play by what its player could know: their own hand, and nothing of the other's.

use chesshall_cards::{CardGame, Play};
use chesshall_rules::Side;

use super::bot::Bot;
use crate::Limits;
use crate::review::{Assessment, Judgement};
use crate::score::WIN;

/// In plies after the turn's action.
const DEPTH: u8 = 4;
/// What a mate by the pieces counts as. It is no forced win, since a card may save the king.
const GREATEST_LEAD: i32 = 2_000;

/// The verdict on one play.
#[derive(Clone, Debug)]
pub struct PlayReview {
    /// How White would have stood after the best play.
    pub before: Assessment,
    /// How White stood after this one.
    pub after: Assessment,
    /// Whether the engine has found nothing better.
    pub best: bool,
    /// None for a sound play.
    pub judgement: Option<Judgement>,
    /// What to play instead, if there is a judgement. With none, the instant was better kept.
    pub better: Option<Play>,
}

/// Judges the first of some plays that a side made in a row. It gets the credit for those that it prepared.
///
/// None if the limits leave no time for a first look at every other play.
pub fn review_play(game: &CardGame, side: Side, plays: &[Play], limits: &Limits) -> Option<PlayReview> {
    let sight = game.sight(side);
    let mut bot = Bot::within(&sight, limits.clone().depth(DEPTH + 1));
    let mut others = bot.candidates(true);
    others.retain(|other| other.play.as_ref() != plays.first());
    let mut outcomes: Vec<CardGame> = Vec::new();
    for play in plays {
        let Ok(after) = outcomes.last().unwrap_or(sight.game()).after(side, play) else { break };
        outcomes.push(after);
    }
    let mut found = None;
    for depth in 0..=i32::from(DEPTH) {
        let worths = outcomes.iter().map(|after| bot.worth(after, side, depth, -WIN).ok());
        let Some(played) = worths.collect::<Option<Vec<_>>>().and_then(|worths| worths.into_iter().max()) else {
            break;
        };
        let rival = others.iter().enumerate().try_fold((played, None), |best, (place, other)| {
            let worth = bot.worth(&other.after, side, depth, best.0).ok()?;
            Some(if worth > best.0 { (worth, Some(place)) } else { best })
        });
        let Some((best, place)) = rival else { break };
        // The next pass is quicker with the best first.
        place.into_iter().for_each(|place| others[..=place].rotate_right(1));
        found = Some((played, best));
    }
    let (played, best) = found?;
    let sign = if side == Side::White { 1 } else { -1 };
    let [played, best] = [played, best].map(|score| score.clamp(-GREATEST_LEAD, GREATEST_LEAD));
    let [after, before] = [played, best].map(|score| Assessment::lead(sign * score));
    let judgement = Judgement::of(before.chances_of(side) - after.chances_of(side));
    let better = judgement.and_then(|_| others.swap_remove(0).play);
    Some(PlayReview { before, after, best: played == best, judgement, better })
}
