//! Checkmate that counts the cards, and the draws.

use chesshall_rules::{Claim, Ending, FlagRule};

use super::rulings::CLUB;
use super::*;

const BACK_RANK: &str = "r5k1/8/8/8/8/8/5PPP/6K1 b";
const SHUFFLE: &str = "g1f3 end g8f6 end f3g1 end f6g8 end";

fn ending(game: &CardGame) -> Option<Ending> {
    game.outcome().map(|outcome| outcome.ending)
}

fn mated_with(hand: &str, mana: u8) -> CardGame {
    scene(BACK_RANK).holding(WHITE, hand).with_mana(WHITE, mana).then("a8a1 end")
}

#[test]
fn it_is_mate_only_when_no_affordable_card_saves_the_king() {
    assert_eq!(mated_with("fog recruit", 10).outcome().unwrap().winner, Some(BLACK));
    for saviour in ["thunderbolt", "frost", "barricade", "rewind", "quick-step", "petrify"] {
        assert_eq!(ending(&mated_with(saviour, 9)), None, "{saviour}");
    }
    assert_eq!(ending(&mated_with("thunderbolt", 8)), Some(Ending::Checkmate));
}

#[test]
fn the_draw_and_the_mana_come_before_the_judgement() {
    let game = scene(BACK_RANK).with_deck(WHITE, "barricade").with_mana(WHITE, 1).then("a8a1");
    assert_eq!((ending(&game), ending(&game.then("end"))), (None, None));
}

#[test]
fn a_sequence_of_instants_and_an_action_saves_the_king() {
    let game = mated_with("thunderbolt windfall windfall", 7);
    assert_eq!(game.legal(WHITE).len(), 1);
    assert_eq!(ending(&game.then("windfall windfall thunderbolt:a1 end")), None);
    assert_eq!(ending(&mated_with("thunderbolt windfall", 7)), Some(Ending::Checkmate));
}

#[test]
fn mate_is_judged_again_after_each_instant() {
    let game = scene(BACK_RANK).holding(WHITE, "frost").with_mana(WHITE, 4).holding(BLACK, "siphon").then("a8a1 end");
    assert_eq!((ending(&game), ending(&game.then("!siphon"))), (None, Some(Ending::Checkmate)));
}

#[test]
fn an_instant_may_not_leave_its_player_without_an_action() {
    let game = scene(BACK_RANK).holding(WHITE, "thunderbolt siphon").then("a8a1");
    assert_eq!(game.then("end").refusal("siphon"), PlayError::NoActionLeft);
    assert_eq!(game.with_mana(WHITE, 9).refusal("!siphon"), PlayError::NoActionLeft);
}

#[test]
fn a_card_that_is_still_in_the_deck_saves_nobody() {
    let game = scene(BACK_RANK).holding(WHITE, "insight fog fog recruit recruit").with_deck(WHITE, "frost");
    assert_eq!(ending(&game.then("a8a1 end")), Some(Ending::Checkmate));
}

#[test]
fn stalemate_counts_the_cards_too() {
    let game = scene("k7/8/8/8/8/1q6/8/7K b");
    assert_eq!(ending(&game.then("b3g3 end")), Some(Ending::Stalemate));
    assert_eq!(ending(&game.holding(WHITE, "mana-well").then("b3g3 end")), None);
}

#[test]
fn a_check_that_returns_as_the_turn_ends_is_mate() {
    let game = scene("6k1/8/8/8/8/8/5PPP/r5K1 w").with_club(CLUB).holding(WHITE, "ice");
    assert_eq!(ending(&game.then("ice:a1 end g8g7 end")), Some(Ending::Checkmate));
}

#[test]
fn playing_drawing_or_discarding_restarts_the_repetition_count() {
    let once = scene(START).holding(WHITE, "windfall fog fog spur spur").then(SHUFFLE);
    assert!(once.then(SHUFFLE).claim(WHITE, Claim::Threefold).is_ok());
    let discarding = SHUFFLE.replacen("end", "end:card-fog", 1);
    for game in
        [once.then("windfall").then(SHUFFLE), once.then(&discarding), once.with_deck(BLACK, "fog").then(SHUFFLE)]
    {
        assert!(game.claim(WHITE, Claim::Threefold).is_err());
    }
    let twice = scene(START).then(SHUFFLE).then(SHUFFLE);
    assert!(twice.then("g1f3 end g8f6").claim(WHITE, Claim::Succession).is_ok());
    assert_eq!(ending(&twice.then(SHUFFLE).then(SHUFFLE)), Some(Ending::Repetition));
}

#[test]
fn only_playing_a_card_restarts_the_fifty_move_count() {
    let game = scene("4k3/8/8/8/8/8/8/R3K3 w - - 99 80").holding(WHITE, "windfall fog");
    assert!(game.then("a1a2 end:card-fog").claim(BLACK, Claim::FiftyMoves).is_ok());
    assert!(game.then("a1a2 windfall end").claim(BLACK, Claim::FiftyMoves).is_err());
    assert_eq!(ending(&scene("4k3/8/8/8/8/8/8/R3K3 w - - 149 80").then("a1a2 end")), Some(Ending::NoProgress));
}

#[test]
fn lack_of_material_draws_only_when_no_card_is_left() {
    let bare = scene("4k3/8/8/8/8/8/8/4K3 w").holding(WHITE, "fog");
    assert_eq!(ending(&bare.then("e1e2 end")), None);
    assert_eq!(ending(&bare.then("e1e2 end:card-fog")), Some(Ending::DeadMaterial));
    assert_eq!(bare.flag_outcome(WHITE, FlagRule::Ends).winner, Some(BLACK));
    assert!(bare.claim(WHITE, Claim::NoWinningMaterial).is_err());
    let no_cards = scene("4k3/8/8/8/8/8/8/R3K3 w");
    assert_eq!(no_cards.flag_outcome(WHITE, FlagRule::Ends).winner, None);
    assert!(no_cards.claim(WHITE, Claim::NoWinningMaterial).is_ok());
}
