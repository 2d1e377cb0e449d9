//! What cards and mana are worth beside the pieces, where a pawn is about 100.

use chesshall_cards::{CardGame, CardKind, MANA, Prospects};
use chesshall_rules::{Move, Position, Side};

/// Each mana in front of a player, from the first on. The last are cheap, because a full store gains nothing.
const PER_MANA: [i32; MANA as usize] = [20, 20, 19, 18, 17, 16, 14, 11, 8, 4];
const PER_COMING_MANA: i32 = 17;
const PER_CARD_IN_HAND: i32 = 9;
const PER_CARD_IN_DECK: i32 = 4;
/// A turn of a lasting effect on the board, for what it may bring beyond the search's horizon.
const PER_BOARD_TURN: i32 = 9;
const PER_MOVE_GAINED: i32 = 3;
/// The turns for which a card waits in the hand before it makes way for another, on average.
pub(super) const PATIENCE: u32 = 7;

fn of_side(Prospects { mana, hand, deck, coming_mana, board_turns, .. }: Prospects) -> i32 {
    let stored: i32 = PER_MANA[..mana as usize].iter().sum();
    // Mana is only as good as the cards that are left to spend it on.
    let spendable = (stored + coming_mana * PER_COMING_MANA) * (hand + deck).min(4) / 4;
    spendable + hand * PER_CARD_IN_HAND + deck * PER_CARD_IN_DECK + board_turns * PER_BOARD_TURN
}

/// How far `side` is ahead in all that the search does not see. `position` is the game's coming one.
pub(super) fn beyond_the_board(game: &CardGame, position: &Position, side: Side) -> i32 {
    let prospects = [side, !side].map(|side| game.prospects(side));
    let has_effects = prospects.iter().any(|one| one.board_turns > 0);
    let freedom =
        if has_effects { freedom_gained(game, position) * if position.turn() == side { 1 } else { -1 } } else { 0 };
    of_side(prospects[0]) - of_side(prospects[1]) + freedom * PER_MOVE_GAINED
}

/// How many moves the effects give the side to move and take from the other, less the reverse.
fn freedom_gained(game: &CardGame, position: &Position) -> i32 {
    let lead = |mut position: Position| {
        let own = position.pseudo_legal_moves().len() as i32;
        position.play(Move::NULL);
        own - position.pseudo_legal_moves().len() as i32
    };
    let mut bare = position.setup();
    (bare.frozen, bare.shielded, bare.walls, bare.passed) = Default::default();
    Position::from_setup(game.armies(), &bare).map_or(0, |bare| lead(position.clone()) - lead(bare))
}

/// Whether a card is worth holding although it has no use now: an answer or a surprise may be needed any turn.
pub(super) fn is_worth_waiting_for(kind: CardKind, cost: u8) -> bool {
    kind != CardKind::Permanent && cost >= 3
}
