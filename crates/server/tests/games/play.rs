use super::*;

#[test]
fn only_the_seat_on_move_can_play() {
    let hall = Hall::open();
    let (game, other) = (Game::chess(&hall), Game::chess(&hall));
    let body = json!({"seq": 1, "action": "e2e4"});
    hall.post(&game.path("/actions"), None, body.clone()).is_problem(401, "token");
    hall.post(&game.path("/actions"), other.tokens[WHITE].as_deref(), body.clone()).is_problem(403, "neither seat");
    game.send(&hall, BLACK, body).is_problem(422, "White's turn");
    game.send(&hall, WHITE, json!({"seq": 1, "action": "e2e5"})).is_problem(422, "e2e5");
    game.send(&hall, WHITE, json!({"seq": 1, "action": {"type": "win"}})).is_problem(422, "resign");
    assert_eq!(game.view(&hall, None)["legal"], json!([]));
    assert_eq!(game.view(&hall, Some(WHITE))["legal"].as_array().unwrap().len(), 20);
}

#[test]
fn a_request_sent_again_counts_once_also_after_a_restart() {
    let mut hall = Hall::open();
    let game = Game::chess(&hall);
    let opening = json!({"seq": 1, "action": "e2e4"});
    let line = |key: &str| json!({"seq": 1, "action": {"type": "chat", "text": "hello"}, "key": key});
    for _ in 0..2 {
        for body in [opening.clone(), opening.clone(), line("a"), line("a"), line("b")] {
            game.send(&hall, WHITE, body).json(200);
        }
        let view = game.view(&hall, Some(BLACK));
        assert_eq!((&view["seq"], view["chat"].as_array().unwrap().len()), (&json!(4), 2));
        hall.kill();
        hall.start();
    }
    game.send(&hall, BLACK, json!({"seq": 1, "action": "e7e5"})).is_problem(409, "changed");
    game.send(&hall, BLACK, json!({"seq": 2, "action": "e7e5"})).json(200);
}

#[test]
fn of_moves_sent_at_once_exactly_one_is_played() {
    let hall = Hall::open();
    let game = Game::chess(&hall);
    let mut statuses = std::thread::scope(|threads| {
        let send = |action| game.send(&hall, WHITE, json!({"seq": 1, "action": action})).status;
        ["a3", "b3", "c3", "d3"].map(|action| threads.spawn(move || send(action))).map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[test]
fn a_rematch_seats_each_token_on_the_other_side() {
    let hall = Hall::open();
    let game =
        Game::create(&hall, json!({"game": "war", "white": "chess", "black": "shogi", "names": {"white": "One"}}));
    game.act(&hall, WHITE, json!({"type": "resign"}));
    game.act(&hall, WHITE, json!({"type": "offer", "offer": "rematch"}));
    let view = game.act(&hall, BLACK, json!({"type": "accept", "offer": "rematch"}));
    let summary = game.summary(&hall);
    assert_eq!((&summary["rematch"], &summary["result"]), (&view["rematch"], &json!("0-1")));
    let next = Game { id: text(&view["rematch"]).into(), tokens: game.tokens };
    let view = next.view(&hall, Some(WHITE));
    assert_eq!(view["you"]["side"], "black");
    assert_eq!(view["info"]["board"]["name"], "war-shogi-chess");
    assert_eq!(view["info"]["players"]["black"]["name"], "One");
    assert_eq!(next.summary(&hall)["status"], "playing");
}

#[test]
fn the_bot_moves_grants_a_takeback_and_plays_a_rematch() {
    let hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess", "bot": {"side": "black", "level": 1}}));
    assert!(game.tokens[BLACK].is_none());
    let mut socket = game.socket(&hall, Some(WHITE));
    game.play(&hall, "e2e4");
    socket.until(|view| view["seq"] == 3 && view["turn"] == "white");
    assert_eq!(game.act(&hall, WHITE, json!({"type": "offer", "offer": "takeback"}))["moves"], json!([]));
    game.act(&hall, WHITE, json!({"type": "resign"}));
    let view = game.act(&hall, WHITE, json!({"type": "offer", "offer": "rematch"}));
    let next = Game { id: text(&view["rematch"]).into(), tokens: game.tokens };
    eventually(|| (next.summary(&hall)["plies"] == 1).then_some(()));
}

#[test]
fn a_bot_that_was_given_a_rating_shows_it_and_keeps_it_for_the_rematch() {
    let hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess", "bot": {"side": "black", "rating": 150}}));
    game.play(&hall, "e2e4");
    eventually(|| (game.summary(&hall)["plies"] == 2).then_some(()));
    game.act(&hall, WHITE, json!({"type": "resign"}));
    let view = game.act(&hall, WHITE, json!({"type": "offer", "offer": "rematch"}));
    let next = Game { id: text(&view["rematch"]).into(), tokens: game.tokens };
    let bot = &next.socket(&hall, None).until(|view| view["info"].is_object())["info"]["players"]["white"];
    assert_eq!((&bot["bot"], &bot["rating"]["points"]), (&json!(1), &json!(150)));
}

#[test]
fn the_bot_plays_on_with_the_army_that_wins_a_war() {
    let hall = Hall::open();
    let game = Game::create(
        &hall,
        json!({"game": "war", "white": "chess", "black": "shogi", "bot": {"side": "black", "level": 4}}),
    );
    game.act(&hall, WHITE, json!({"type": "offer", "offer": "draw"}));
    assert_eq!(game.socket(&hall, None).until(|view| view["offers"]["draw"].is_null())["result"], "*");
}

#[test]
fn the_bot_takes_a_draw_only_when_it_is_not_ahead() {
    let hall = Hall::open();
    for (side, seat, result) in [("black", WHITE, "1/2-1/2"), ("white", BLACK, "*")] {
        let fen = format!("4k3/pppp4/8/8/8/8/PPPP4/RQ2K3 {} - - 0 40", if seat == WHITE { 'w' } else { 'b' });
        let game = Game::create(&hall, json!({"game": "chess", "fen": fen, "bot": {"side": side, "level": 2}}));
        game.act(&hall, seat, json!({"type": "offer", "offer": "draw"}));
        assert_eq!(game.socket(&hall, None).until(|view| view["offers"]["draw"].is_null())["result"], result);
    }
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    let hall = Hall::open();
    for (setup, words) in [
        (json!({"game": "go"}), "xiangqi"),
        (json!({"game": "war", "white": "chess"}), "army for Black"),
        (json!({"game": "war", "white": "chess", "black": {"toml": "name = "}}), "line 1"),
        (json!({"game": "chess", "white": "shogi"}), "\"war\""),
        (json!({"game": "chess", "fen": "8/8"}), "rank"),
        (json!({"game": "chess", "removed": ["e4"]}), "e4"),
        (json!({"game": "chess", "rules": "mine"}), "mess-hall"),
        (json!({"game": "chess", "clock": {"initial": -1}}), "negative"),
        (json!({"game": "chess", "clock": {"initial": 60, "incremant": 1}}), "incremant"),
        (json!({"game": "chess", "manual_press": true}), "one screen"),
        (json!({"game": "chess", "bot": {"side": "white", "level": 99}}), "levels"),
        (json!({"game": "chess", "bot": {"side": "white", "rating": 99_000}}), "from 100 to 2500"),
        (json!({"game": "chess", "bot": {"side": "white", "level": 1, "rating": 900}}), "either a level or a rating"),
        (json!({"game": "chess", "names": {"white": "x".repeat(61)}}), "60 characters"),
    ] {
        hall.post("/api/games", None, setup).is_problem(422, words);
    }
}
