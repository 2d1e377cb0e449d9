//! Card chess through the API: decks, club cards, the bot, and what goes out over the wire.

use super::*;

/// Twelve free instants, so that any hand can be played at once.
fn club_file() -> String {
    let card = |number| {
        format!(
            "[[card]]\nid = 'card-gem-{number}'\nname = 'Gem {number}'\nkind = 'instant'\ncost = 0\n\
             text = 'Take a mana.'\neffects = [{{ do = 'mana', amount = 1 }}]\n"
        )
    };
    let list: String = (0..12).map(|number| format!("card-gem-{number} = 2\n")).collect();
    format!("name = 'Gems'\n[cards]\n{list}{}", (0..12).map(card).collect::<String>())
}

fn club_deck(hall: &Hall) -> Value {
    let saved_by_notepad = format!("\u{feff}{}", club_file().replace('\n', "\r\n"));
    let mut report = hall.request("POST /api/decks/read", "", saved_by_notepad.as_bytes()).json(200);
    assert_eq!(report["faults"], json!([]));
    report["deck"].take()
}

#[test]
fn a_deck_is_checked_shared_and_kept() {
    let mut hall = Hall::open();
    let short = hall.post("/api/decks/check", None, json!({"cards": {"card-fog": 3}})).json(200);
    assert!(text(&short["faults"][0]).contains("has 3") && text(&short["faults"][1]).contains("3 of Fog"), "{short}");
    hall.request("POST /api/decks/read", "", b"name = 'x'\n[cards]\ncard-fog = two").is_problem(422, "line 3");
    hall.post("/api/decks", None, json!({"cards": {"card-fog": 0}})).is_problem(422, "nothing to share");
    hall.get("/api/decks/nothing", None).is_problem(404, "no such deck");

    let deck = club_deck(&hall);
    let [first, second] = [(); 2].map(|()| hall.post("/api/decks", None, deck.clone()).json(201));
    assert_eq!(first, second);
    hall.kill();
    hall.start();
    let shared = hall.get(&format!("/api/decks/{}", text(&first["id"])), None).json(200);
    assert_eq!((&shared["deck"], &shared["club"][0]["name"]), (&deck, &json!("Gem 0")));
}

#[test]
fn a_setup_that_cannot_be_dealt_is_refused() {
    let hall = Hall::open();
    for (setup, words) in [
        (json!({"game": "cards", "decks": {"white": "nothing"}}), "vanguard, bastion, trickster"),
        (json!({"game": "cards", "decks": {"black": {"cards": {}}}}), "this one has 0"),
        (json!({"game": "cards", "fen": "4k3/8/8/8/8/8/8/4K2R w"}), "usual position"),
        (json!({"game": "cards", "lesson": true}), "against the bot"),
        (json!({"game": "chess", "decks": {}}), "belong to the game"),
        (json!({"game": "chess", "armies": {"white": "shogi"}}), "Armies are chosen only"),
        (json!({"game": "cards", "white": "shogi", "armies": {"white": "jungle"}}), "named twice"),
        (json!({"game": "cards", "armies": {"black": "crazyhouse"}}), "Crazyhouse"),
        (json!({"game": "cards", "draft": true, "decks": {}}), "only one of"),
    ] {
        hall.post("/api/games", None, setup).is_problem(422, words);
    }
}

#[test]
fn a_club_plays_its_own_cards_with_a_friend_and_the_game_outlives_a_crash() {
    let mut hall = Hall::open();
    let deck = club_deck(&hall);
    let invite = |decks| {
        hall.post("/api/invitations", None, json!({"setup": {"game": "cards", "decks": decks}, "side": "white"}))
    };
    let join = |host: &Value| {
        let code = text(&host["invitation"]["share"]["url"]).rsplit('#').next().unwrap();
        let body = json!({"code": code, "secret": "sixteen characters", "deck": deck});
        hall.post(&format!("/api/invitations/{}/join", text(&host["invitation"]["id"])), None, body)
    };
    invite(json!({"black": "bastion"})).is_problem(422, "their own deck");
    join(&invite(json!({"white": "bastion"})).json(201)).is_problem(422, "without your club's card “Gem 0”");

    let host = invite(json!({"white": deck})).json(201);
    assert_eq!(host["invitation"]["club_cards"].as_array().unwrap().len(), 12);
    let tokens = [&host, &join(&host).json(200)].map(|seated| Some(text(&seated["token"]).to_owned()));
    let game = Game { id: text(&host["invitation"]["id"]).to_owned(), tokens };
    let before = game.act(&hall, BLACK, game.view(&hall, Some(BLACK))["hand"][0].take());
    assert_eq!(before["cards"]["table"]["players"]["black"]["mana"], 1);
    hall.kill();
    hall.start();
    assert_eq!(game.view(&hall, Some(BLACK)), before);
    assert_eq!(hall.get(&game.path("/cards"), None).json(200)["set"].as_array().unwrap().len(), 60);
}

#[test]
fn a_preview_changes_nothing_and_the_bot_takes_whole_turns() {
    let hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "cards", "lesson": true, "bot": {"side": "black", "level": 1}}));
    let path = game.path("/preview?action=card-stone-wall:e5");
    let preview = hall.get(&path, game.tokens[WHITE].as_deref()).json(200);
    assert_eq!(preview["cards"]["table"]["active"][0]["walls"], json!(["e5"]));
    assert_eq!((hall.get(&path, None).status, &game.view(&hall, None)["seq"]), (401, &json!(1)));
    game.act(&hall, WHITE, json!("e2e4"));
    game.act(&hall, WHITE, json!("end"));
    let view = game.socket(&hall, Some(WHITE)).until(|view| view["turn"] == "white");
    assert_eq!(view["cards"]["table"]["players"]["white"]["mana"], 2);
}

/// What goes to White and to a spectator, without White's own hand, the game's id and the time.
fn overheard(hall: &Hall, black_army: &str, black_deck: &str) -> Vec<Value> {
    let decks = json!({"white": "bastion", "black": black_deck});
    let game = Game::create(hall, json!({"game": "cards", "black": black_army, "decks": decks}));
    let mut sockets = [None, Some(WHITE)].map(|side| game.socket(hall, side));
    let mut heard: Vec<_> = sockets.iter_mut().map(|socket| socket.until(|_| true)).collect();
    for (step, text) in "e2e4 end e7e5 discard g1f3 end d7d6 discard".split(' ').enumerate() {
        let discard = format!("end:{}", super::text(&game.view(hall, Some(BLACK))["hand"][0]));
        let seq = game.act(hall, step / 2 % 2, json!(if text == "discard" { &discard } else { text }))["seq"].take();
        heard.extend(sockets.iter_mut().map(|socket| socket.until(|message| message["seq"] == seq)));
        heard.extend([game.view(hall, None), game.view(hall, Some(WHITE))]);
        let probe = game.send(hall, WHITE, json!({"seq": seq, "action": "card-frost:a1"}));
        heard.extend([probe.json(422), json!({"pgn": hall.get(&game.path("/pgn"), None).text})]);
    }
    heard.push(hall.get(&game.path("/cards"), None).json(200));
    heard.push(hall.get(&game.path("/cards/review"), game.tokens[WHITE].as_deref()).json(422));
    for message in &mut heard {
        for own in ["/id", "/info/created", "/present", "/hand", "/legal", "/cards/held"] {
            message.pointer_mut(own).map(Value::take);
        }
    }
    heard
}

#[test]
fn nothing_that_is_sent_depends_on_the_other_deck_hand_or_discards() {
    let hall = Hall::open();
    for army in ["chess", "rookies"] {
        assert_eq!(overheard(&hall, army, "vanguard"), overheard(&hall, army, "trickster"));
    }
}
