//! The card bot, in whole games and at single decisions.

use std::time::Duration;

use chesshall_cards::{CardGame, Deal, Deck};
use chesshall_engine::Level;
use chesshall_engine::cards::{Duellist, choose_play, duel};
use chesshall_rules::{Army, BySide, Side, Variant};

fn deal(white: &str, black: &str, seed: u8) -> Deal {
    Deal::new(BySide { white, black }.map(|name| Deck::ready(name).unwrap()), [seed; 32]).unwrap()
}

fn after(deal: &Deal, moves: &str) -> CardGame {
    moves.split(' ').fold(CardGame::new(deal), |game, text| {
        game.after(game.turn(), &game.parse(game.turn(), text).unwrap()).unwrap()
    })
}

fn choice(game: &CardGame, side: Side) -> Option<String> {
    let play = choose_play(&game.sight(side), Level::new(4).unwrap(), Duration::from_secs(60), 1)?;
    Some(game.spell(side, &play))
}

#[test]
fn it_turns_back_the_loss_of_its_queen_in_the_opponents_turn() {
    let deal = deal("vanguard", "bastion", 1).stacked(Side::Black, &["card-parry"]);
    let moves = "a3 end a6 end b3 end b6 end h3 end h6 end Nf3 end e6 end Nc3 end Qg5 end Rb1 end a5 end Nxg5";
    let game = after(&deal, moves);
    let answered = (0..5).try_fold(game, |game, _| match choice(&game, Side::Black) {
        Some(play) if play != "card-parry" => {
            Ok(game.after(Side::Black, &game.parse(Side::Black, &play).unwrap()).unwrap())
        }
        other => Err(other),
    });
    assert_eq!(answered.unwrap_err().as_deref(), Some("card-parry"));
}

#[test]
fn its_choice_does_not_depend_on_the_other_hand() {
    let own = ["card-blink", "card-aegis", "card-spur", "card-cannons", "card-vault"];
    let choices = [("bastion", 1), ("trickster", 2), ("vanguard", 3)].map(|(other, seed)| {
        let deal = deal("vanguard", other, seed).stacked(Side::White, &own);
        choice(&after(&deal, "e4 end e5 end Nf3 end Nc6 end Bc4 end Nf6 end"), Side::White).unwrap()
    });
    assert!(choices.iter().all(|one| *one == choices[0]), "{choices:?}");
}

#[test]
fn it_plays_cards_with_every_army() {
    let armies = Army::all_built_in();
    for (place, [white, black]) in armies.array_windows().enumerate() {
        let deal = deal("vanguard", "trickster", place as u8).with_armies(&Variant::fair(white, black).unwrap());
        let duel = duel(&deal, BySide::from_fn(|_| Duellist { level: Level::new(2).unwrap(), plays_cards: true }), 0);
        assert!(!duel.played.white.is_empty() && !duel.played.black.is_empty(), "{}: {duel:?}", white.name());
    }
}

#[test]
fn the_weakest_bot_plays_its_cards_too() {
    let mut game = CardGame::new(&chesshall_cards::Rung::all()[0].deal([1; 32]));
    let mut played = 0;
    for seed in 0..60 {
        let side = game.turn();
        let Some(play) = choose_play(&game.sight(side), Level::WEAKEST, Duration::from_secs(60), seed) else { break };
        played += usize::from(game.card_of(side, &play).is_some());
        game = game.after(side, &play).unwrap();
    }
    assert!(played >= 3, "{played}");
}

#[test]
fn cards_beat_the_same_search_without_them() {
    let (mut points, mut off_turn, games) = (0.0, 0, 18);
    for seed in 0..games {
        let (name, side) = (&Deck::all_ready()[usize::from(seed) % 3].name, Side::BOTH[usize::from(seed) % 2]);
        let duellists = BySide::from_fn(|seat| Duellist { level: Level::new(3).unwrap(), plays_cards: seat == side });
        let duel = duel(&deal(name, name, seed), duellists, seed.into());
        points += duel.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)));
        off_turn += duel.off_turn[side];
    }
    assert!(points >= 0.7 * f64::from(games) && off_turn > 0, "{points} of {games}, {off_turn} instants off turn");
}
