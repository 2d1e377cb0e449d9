//! One game of the test of a new card: a deck that has it, against the same deck without.

use std::time::Duration;

use chesshall_cards::{Card, CardGame, Deal, DeckError, Play};
use chesshall_rules::{BySide, Side};

use super::Duellist;
use super::duel::watched_duel;
use crate::Level;

/// It sees what a card wins at once and what that allows, and plays a game in a moment.
const LEVEL: u8 = 2;

/// How one game went for the card.
#[derive(Debug)]
pub struct Trial {
    /// Who held it.
    pub holder: Side,
    /// None for a draw.
    pub winner: Option<Side>,
    /// Whether the rules ever let it be played.
    pub was_playable: bool,
    /// The first time that the bot did play it, with the game before that.
    pub example: Option<(CardGame, Play)>,
}

/// The game with this number, which settles the deck, the shuffle and the colours.
///
/// # Errors
/// When the card is refused.
pub fn trial(card: &Card, number: u8, budget: Duration) -> Result<Trial, DeckError> {
    let holder = Side::BOTH[usize::from(number % 2)];
    let deal = Deal::trying(card, &[holder], usize::from(number / 2), [number / 2; 32])?;
    let duellist = Duellist { level: Level::new(LEVEL).expect("there is such a level"), plays_cards: true };
    let (mut was_playable, mut example) = (false, None);
    let watch = |game: &CardGame, side: Side, play: &Play| {
        let is_it = |play: &Play| game.card_of(holder, play).is_some_and(|played| played.id == card.id);
        if example.is_none() && side == holder && is_it(play) {
            example = Some((game.clone(), play.clone()));
        }
        was_playable = was_playable || game.legal(holder).iter().any(is_it);
    };
    let winner = watched_duel(&deal, BySide::from_fn(|_| duellist), number.into(), budget, watch).winner;
    Ok(Trial { holder, winner, was_playable, example })
}
