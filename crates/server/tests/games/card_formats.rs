//! Card chess with other armies, by draft and on the ladder; a new card's test; and a review.

use super::*;

const LEARNER: Option<&str> = Some("a-secret-that-the-device-made-up");

/// The ids of all the cards that a message names.
fn cards_in(message: &Value) -> Vec<String> {
    let text = message.to_string();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.filter(|word| word.starts_with("card-")).map(str::to_owned).collect()
}

#[test]
fn a_friend_brings_an_army_and_a_deck_and_the_game_outlives_a_crash() {
    let mut hall = Hall::open();
    let setup = json!({"game": "cards", "armies": {"white": "shogi"}, "terms": "fair", "decks": {"white": "bastion"}});
    let host = hall.post("/api/invitations", None, json!({"setup": setup, "side": "white"})).json(201);
    let id = text(&host["invitation"]["id"]);
    let code = text(&host["invitation"]["share"]["url"]).rsplit('#').next().unwrap();
    let join = json!({"code": code, "secret": "sixteen characters", "army": "jungle", "deck": "vanguard"});
    let guest = hall.post(&format!("/api/invitations/{id}/join"), None, join).json(200);
    assert_eq!((&guest["invitation"]["status"], &guest["invitation"]["fair"]), (&json!("choosing"), &json!(true)));
    assert_eq!(cards_in(&guest), [""; 0]);
    let tokens = [&host, &guest].map(|seated| Some(text(&seated["token"]).to_owned()));
    for token in &tokens {
        let accept = json!({"type": "accept", "terms": guest["invitation"]["terms"]});
        hall.post(&format!("/api/invitations/{id}/commands"), token.as_deref(), accept).json(200);
    }
    let game = Game { id: id.to_owned(), tokens };
    let before = game.act(&hall, WHITE, json!("e3e4"));
    assert_eq!(before["info"]["board"]["title"], "Card chess: Shogi against Jungle");
    hall.kill();
    hall.start();
    assert_eq!(game.view(&hall, Some(WHITE)), before);
}

#[test]
fn a_draft_shows_each_seat_only_its_own_pack_and_picks_and_outlives_a_crash() {
    let mut hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "cards", "draft": true, "clock": {"initial": 60, "increment": 5}}));
    let mut taken = [Vec::new(), Vec::new()];
    for round in 0..12 {
        if round == 5 {
            hall.kill();
            hall.start();
        }
        let views = [WHITE, BLACK].map(|side| game.view(&hall, Some(side)));
        let mut sockets = [None, Some(WHITE)].map(|side| game.socket(&hall, side));
        // Both answer the same view, as when they pick at once.
        let pick =
            |side: usize, choice: usize| json!({"seq": views[side]["seq"], "action": views[side]["legal"][choice]});
        let seq = game.send(&hall, BLACK, pick(BLACK, 0)).json(200)["seq"].take();
        let refusal = game.send(&hall, BLACK, pick(BLACK, 1));
        refusal.is_problem(422, "have taken your two");
        let [spectators, whites] = [0, 1].map(|place| sockets[place].until(|message| message["seq"] == seq));
        assert_eq!(cards_in(&whites), cards_in(&views[WHITE]));
        assert_eq!(
            cards_in(&json!([spectators, game.view(&hall, None), hall.get(&game.path("/pgn"), None).text])),
            [""; 0]
        );
        assert_eq!(whites["cards"]["draft"]["picks"], json!(taken[WHITE]));
        game.send(&hall, WHITE, pick(WHITE, 0)).json(200);
        assert_eq!(game.send(&hall, WHITE, pick(WHITE, 1)).status, 409);
        [WHITE, BLACK].into_iter().for_each(|side| taken[side].extend(cards_in(&views[side]["legal"][0])));
    }
    let view = game.view(&hall, Some(BLACK));
    assert!(view["cards"]["draft"].is_null() && cards_in(&view).iter().all(|card| taken[BLACK].contains(card)));
    assert_eq!(view["clock"]["left_ms"], json!({"white": 60_000, "black": 60_000}));
    assert_eq!(hall.get(&game.path("/cards"), None).json(200)["start"]["players"]["white"]["deck"], 19);
    game.act(&hall, WHITE, json!("e2e4"));
}

#[test]
fn the_ladder_opens_rung_by_rung_and_remembers_a_game_that_goes_on() {
    let hall = Hall::open();
    hall.post("/api/cards/ladder/2", LEARNER, json!({})).is_problem(422, "Beat the Page first");
    hall.post("/api/cards/ladder/13", LEARNER, json!({})).is_problem(404, "1 to 12");
    let made = hall.post("/api/cards/ladder/1", LEARNER, json!({})).json(201);
    let game =
        Game { id: text(&made["id"]).to_owned(), tokens: [Some(text(&made["seats"]["white"]).to_owned()), None] };
    let ladder = |token| hall.get("/api/cards/ladder", token).json(200);
    assert_eq!((&ladder(LEARNER)[0]["playing"], &ladder(None)[0]["playing"]), (&made["id"], &Value::Null));
    let record = hall.get(&game.path("/cards"), None).json(200);
    assert_eq!((&record["rung"], cards_in(&record).len(), cards_in(&game.view(&hall, None)).len()), (&json!(1), 4, 0));
    game.act(&hall, WHITE, json!({"type": "resign"}));
    let after = ladder(LEARNER);
    assert_eq!(
        [&after[0]["playing"], &after[0]["beaten"], &after[1]["open"]],
        [&Value::Null, &json!(false), &json!(false)]
    );
}

#[test]
fn a_new_card_is_worded_in_the_readers_language_and_its_test_finds_it_out() {
    let hall = Hall::open();
    let mut card = hall.get("/api/cards/designs/card-thunderbolt", None).json(200);
    (card["id"], card["text"], card["cost"]) = (json!("card-doom"), json!(""), json!(0));
    card["targets"][0] = json!({"pick": "enemy", "pieces": "lieutenant, chief", "all": true});
    let check = |card: &Value| hall.post("/api/cards/check", None, card.clone()).json(200);
    assert_eq!(check(&card)["face"]["text"], "Remove every enemy rook or queen.");
    let test = |card: &Value| hall.post("/api/cards/tests/0", None, card.clone()).json(200).as_array().unwrap().clone();
    let games = test(&card);
    assert!(games.iter().all(|game| game["example"]["play"]["cards"]["card"] == "card-doom"));
    assert!(games.iter().filter(|game| game["score"] == 1.0).count() >= 4, "{games:?}");
    card["targets"][0] = json!({"pick": "enemy", "pieces": "P", "ranks": [8, 8]});
    assert!(test(&card).iter().all(|game| game["playable"] == false));
    card["targets"][0]["pieces"] = json!("K");
    assert_eq!(check(&card), json!({"face": null, "fault": "effect 1: this cannot be done to a king"}));
    hall.post("/api/cards/tests/0", None, card).is_problem(422, "cannot be done to a king");
}

#[test]
fn a_review_marks_a_lost_queen_and_gives_the_same_verdicts_after_a_crash() {
    let mut hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "cards", "decks": {"white": "vanguard", "black": "vanguard"}}));
    for (turn, action) in "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5 a2a3 a7a6 b2b3".split(' ').enumerate() {
        game.act(&hall, turn % 2, json!(action));
        game.act(&hall, turn % 2, json!("end"));
    }
    game.act(&hall, WHITE, json!({"type": "resign"}));
    let review = hall.get(&game.path("/cards/review"), None).json(200);
    let lost = &review["plays"][4];
    assert_eq!(
        [&lost["ply"], &lost["judgement"], &lost["better"]["side"]],
        [&json!(8), &json!("blunder"), &json!("white")]
    );
    assert_eq!((&review["plays"][5]["judgement"], &review["next"]), (&Value::Null, &json!(16)));
    hall.kill();
    hall.start();
    assert_eq!(hall.get(&game.path("/cards/review"), None).json(200), review);
    assert_eq!(hall.get(&game.path("/cards/review?from=99"), None).json(200), json!({"plays": [], "next": null}));
}
