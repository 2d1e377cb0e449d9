//! The draft, the ladder, and cards that word themselves, through the public interface.

use std::collections::BTreeSet;

use chesshall_cards::{CardGame, CardSet, DECK_SIZE, Deal, Deck, Draft, Rung};
use chesshall_rules::{BySide, Side, Variant};
use chesshall_words::Language;

fn pick(draft: &Draft, side: Side, choice: usize) -> Draft {
    draft.after(side, &draft.legal(side)[choice]).unwrap()
}

#[test]
fn a_draft_makes_two_decks_that_could_have_been_built() {
    for seed in 0..20 {
        let deal: Deal = serde_json::from_value(serde_json::json!(Deal::for_draft([seed; 32]))).unwrap();
        let mut draft = Draft::new(&deal).unwrap();
        while draft.finished().is_none() {
            let sizes = Side::BOTH.map(|side| draft.view(Some(side)).pack.len());
            assert_eq!(sizes, [6 - 2 * (draft.rounds_done() % 2); 2]);
            draft = pick(&pick(&draft, Side::Black, usize::from(seed) % 6), Side::White, 0);
        }
        let game = CardGame::new(&draft.finished().unwrap());
        for side in Side::BOTH {
            let picks = draft.view(Some(side)).picks;
            let count = |id: &String| (id.clone(), picks.iter().filter(|&other| other == id).count() as u32);
            Deck { cards: picks.iter().map(count).collect(), ..Deck::default() }.check(CardSet::built_in()).unwrap();
            assert!(game.hand(side).all(|card| picks.contains(&card.id)));
            assert_eq!(game.table().players[side].deck, DECK_SIZE - 5);
        }
    }
}

#[test]
fn a_pack_is_passed_on_without_what_was_taken_and_is_never_seen_again() {
    let first = Draft::new(&Deal::for_draft([1; 32])).unwrap();
    let opened = first.view(Some(Side::White)).pack;
    let waiting = pick(&first, Side::White, 0);
    assert!(waiting.after(Side::White, &first.legal(Side::White)[14]).is_err());
    assert!(first.after(Side::White, &format!("pick:{0},{0}", opened[0])).is_err());
    let second = pick(&waiting, Side::Black, 0);
    assert_eq!(second.view(Some(Side::Black)).pack, opened[2..]);
    let seen_by_white = |blacks_choice| {
        let waiting = pick(&second, Side::Black, blacks_choice);
        let third = pick(&waiting, Side::White, 0);
        [waiting, third].map(|draft| (draft.view(Some(Side::White)), draft.legal(Side::White), draft.view(None)))
    };
    assert_eq!(seen_by_white(0), seen_by_white(5));
}

#[test]
fn the_ladder_unfolds_every_card_once_and_deals_the_new_ones_first() {
    let mut known = BTreeSet::new();
    for (number, rung) in (1..).zip(Rung::all()) {
        assert!(rung.number == number && rung.name().is_known() && rung.idea().is_known());
        assert!(rung.cards.iter().all(|id| known.insert(id.as_str())));
        let deal: Deal = serde_json::from_value(serde_json::json!(rung.deal([number; 32]))).unwrap();
        assert_eq!(deal.set().cards().iter().map(|card| card.id.as_str()).collect::<BTreeSet<_>>(), known);
        let game = CardGame::new(&deal);
        assert!(game.hand(Side::White).take(4).map(|card| &card.id).eq(&rung.cards));
        assert_eq!(game.table().players.black.deck + 5, DECK_SIZE.min(2 * known.len()));
    }
    assert_eq!(known.len(), CardSet::built_in().cards().len());
}

fn faces_for(armies: &str) -> Vec<chesshall_cards::CardFace> {
    let deal = Deal::new(BySide::from_fn(|_| Deck::ready("bastion").unwrap()), [0; 32]).unwrap();
    deal.with_armies(&Variant::named(armies).unwrap()).faces().collect()
}

#[test]
fn with_other_armies_a_card_speaks_of_ranks_and_of_that_board() {
    let faces = faces_for("war-xiangqi-shogi");
    let text = |id| faces.iter().find(|face| face.id == id).unwrap().text.to_string();
    assert_eq!(text("card-knighthood"), "Turn your Soldier on your rows 6 to 9 into a Sergeant.");
    assert_eq!(text("card-secret-passage"), "Swap your Lieutenant with your General.");
    assert_eq!(text("card-centaurs"), "Any Sergeant of yours may also slide diagonally.");
    for (language, face) in Language::all().flat_map(|language| faces.iter().map(move |face| (language, face))) {
        let text = language.say(&face.text);
        assert!(!text.contains(['{', '$']) && !text.contains("card-"), "{text}");
    }
}

#[test]
fn a_card_without_a_text_words_itself_and_may_name_ranks() {
    let file = r#"[[card]]
        id = "card-blizzard"
        name = "Blizzard"
        kind = "permanent"
        cost = 7
        targets = [{ pick = "own", pieces = "Sergeant, captain" }, { pick = "enemy", way = "around", range = 1, all = true }]
        effects = [{ do = "freeze", on = "second" }, { do = "shield" }, { do = "draw", count = 1 }]
        until = { opponent-turns = 3 }"#;
    let deck = Deck::from_toml(file).unwrap();
    assert_eq!(Deck::from_toml(&file.replace("Sergeant, captain", "NB")).unwrap(), deck);
    assert_eq!(
        deck.set().unwrap().card("card-blizzard").unwrap().face().text.to_string(),
        "Freeze every enemy piece next to your knight or bishop. Shield that piece. Draw a card."
    );
}
