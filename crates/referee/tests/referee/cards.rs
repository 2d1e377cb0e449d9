//! Card chess behind the referee: the clock, instants that cross a play, and the secrets.

use std::collections::HashMap;

use chesshall_cards::{CardSet, Deal, Deck};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

fn deal(white: &str, black: &str, seed: [u8; 32]) -> Deal {
    Deal::new(BySide { white, black }.map(|name| Deck::ready(name).unwrap()), seed).unwrap()
}

fn hall(deal: Deal) -> Hall {
    let mut terms = timed(60.0, 2.0);
    terms.table = TableSetup::Cards(deal);
    Hall::new(terms)
}

/// Black holds a free instant, and White one that costs a mana.
fn with_instants() -> Hall {
    hall(deal("trickster", "trickster", [0; 32]).stacked(Black, &["card-insight"]).stacked(White, &["card-pickpocket"]))
}

#[test]
fn the_clock_runs_until_the_turn_is_ended_and_an_opposing_instant_gives_five_seconds() {
    let mut hall = with_instants();
    hall.play("e4 end e5 end");
    hall.wait(3_000);
    hall.play("Nf3");
    hall.wait(4_000);
    hall.send(Black, json!("card-insight")).unwrap();
    assert_eq!(hall.left(), (58_000, 60_000));
    hall.play("card-pickpocket");
    assert_eq!((hall.left(), hall.seen_by(White).clock.unwrap().running), ((58_000, 60_000), Some(White)));
    hall.play("end");
    hall.wait(1_000);
    assert_eq!((hall.left(), hall.referee.plies()), ((60_000, 59_000), 3));
}

#[test]
fn a_play_that_an_instant_overtakes_is_out_of_date_and_costs_nothing() {
    let mut hall = with_instants();
    let (on_its_way, before) = (hall.request(White, json!("card-pickpocket")), hall.seen_by(White));
    hall.send(Black, json!("card-insight")).unwrap();
    refused(hall.submit(on_its_way), "has changed");
    let after = hall.seen_by(White);
    assert_eq!((after.hand, after.cards.unwrap().table.players.white.mana), (before.hand, 1));
    assert!(!hall.referee.has_played(Black), "an instant is not a turn");
}

#[test]
fn the_hands_are_shown_only_when_the_game_is_over_and_a_rematch_is_shuffled_anew() {
    let mut hall = with_instants();
    hall.play("e4 end:card-pickpocket e5 end");
    refused(hall.send(White, json!({"type": "offer", "offer": "takeback"})), "no takebacks");
    assert!(hall.referee.card_record().unwrap().hands.is_empty());
    hall.send(White, json!({"type": "resign"})).unwrap();
    let hands = hall.referee.card_record().unwrap().hands;
    assert_eq!(hands.iter().map(|both| both.white.len()).collect::<Vec<_>>(), [5, 5, 4, 4, 5]);

    hall.send(White, json!({"type": "offer", "offer": "rematch", "swap_armies": true})).unwrap();
    hall.send(Black, json!({"type": "accept", "offer": "rematch"})).unwrap();
    let next = Hall::new(hall.referee.rematch_terms(hall.log.last().unwrap()).unwrap());
    assert_ne!(next.seen_by(White).hand.unwrap(), hands[0].white);
}

#[test]
fn a_game_that_ends_before_each_side_has_taken_a_turn_keeps_its_secrets() {
    for plays in ["", "e4 end"] {
        for ending in ["abort", "resign"] {
            let mut hall = with_instants();
            hall.play(plays);
            hall.send(Black, json!("card-insight")).unwrap();
            hall.send(Black, json!({"type": ending})).unwrap();
            assert!(hall.referee.outcome().is_some());
            assert_eq!(hall.referee.card_record().unwrap().hands, [], "{ending} after {plays:?}");
        }
    }
}

#[test]
fn pgn_has_the_moves_up_to_the_first_card_and_the_rest_in_words() {
    let mut hall = with_instants();
    hall.play("e4 end e5 card-insight end Nf3");
    let pgn = hall.referee.record("2026.12.25").to_string().replace('\n', " ");
    assert!(pgn.contains("1. e4 e5 {") && pgn.contains("Black: Insight. White: Nf3."), "{pgn}");
}

/// All that White and a spectator can be sent, refusals and previews included.
fn told(hall: &Hall) -> Value {
    let (referee, viewers) = (&hall.referee, [Viewer::Seat(White), Viewer::Spectator]);
    let views = viewers.map(|viewer| json!([referee.standing(viewer, hall.now), referee.moves_since(0).items]));
    let tries = CardSet::built_in().cards().iter().flat_map(|card| [card.id.clone(), format!("end:{}", card.id)]);
    let answer = |action: String| match referee.preview_play(White, &action) {
        Ok(ply) => json!(ply),
        Err(refusal) => json!(refusal.to_string()),
    };
    let answers: Vec<_> = tries.chain(hall.seen_by(White).legal.into_iter().rev().take(5)).map(answer).collect();
    json!([
        views,
        answers,
        referee.record("2026.12.25").to_string(),
        referee.card_record().map(|record| (record.start, record.hands))
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    /// The twin has other cards wherever Black's were never shown, and another order in the rest of White's deck.
    #[test]
    fn two_games_that_differ_only_in_what_is_hidden_look_the_same(
        seed: [u8; 32],
        decks in (0..3_usize, 0..3_usize),
        choices in prop::collection::vec(any::<(bool, Index)>(), 50),
    ) {
        let dealt = deal(&Deck::all_ready()[decks.0].name, &Deck::all_ready()[decks.1].name, seed);
        let (mut game, mut steps) = (hall(dealt.clone()), Vec::new());
        for (interrupts, choice) in choices {
            let waiting = !game.referee.turn();
            let side = if interrupts && !game.seen_by(waiting).legal.is_empty() { waiting } else { !waiting };
            let view = game.seen_by(side);
            let action = match choice.get(&view.legal).as_str() {
                "end" if interrupts => format!("end:{}", view.hand.unwrap().first().cloned().unwrap_or_default()),
                other => other.to_owned(),
            };
            game.send(side, json!(action)).unwrap();
            if game.referee.outcome().is_some() {
                break;
            }
            steps.push((side, action, told(&game)));
        }

        let was_shown = |id: &&String| steps.iter().any(|(side, action, _)| *side == Black && action.starts_with(*id));
        let unseen: Vec<_> = CardSet::built_in().cards().iter().map(|card| &card.id).filter(|id| !was_shown(id)).collect();
        let other: HashMap<&str, &str> = unseen.iter().zip(unseen.iter().cycle().skip(17)).map(|(old, new)| (&old[..], &new[..])).collect();
        let mut stored = json!(dealt);
        for card in stored["decks"]["black"].as_array_mut().unwrap() {
            *card = other.get(card.as_str().unwrap()).map_or(card.clone(), |new| json!(new));
        }
        let undrawn = game.seen_by(White).cards.unwrap().table.players.white.deck;
        stored["decks"]["white"].as_array_mut().unwrap()[24 - undrawn..].reverse();
        let mut twin = hall(serde_json::from_value(stored).unwrap());
        prop_assert_ne!(twin.seen_by(Black).hand, hall(dealt).seen_by(Black).hand);

        for (side, action, expected) in &steps {
            let discard = action.strip_prefix("end:").filter(|_| *side == Black).and_then(|id| other.get(id));
            twin.send(*side, json!(discard.map_or(action.clone(), |id| format!("end:{id}")))).unwrap();
            prop_assert_eq!(&told(&twin), expected);
        }
    }
}
