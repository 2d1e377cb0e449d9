use super::*;

#[test]
fn a_seat_plays_over_its_socket_and_a_spectator_cannot() {
    let hall = Hall::open();
    let game = Game::chess(&hall);
    assert_eq!(hall.socket(&game.path("/live"), Some("wrong")).err(), Some(403));
    assert_eq!(hall.socket("/api/games/missing/live", None).err(), Some(404));
    let (mut white, mut spectator) = (game.socket(&hall, Some(WHITE)), game.socket(&hall, None));
    assert_eq!(white.until(|_| true)["you"]["side"], "white");

    let request = json!({"type": "act", "seq": 1, "action": "e2e4", "key": "k", "think_ms": 812.5});
    spectator.send(request.clone());
    assert_eq!(spectator.until(|message| message["type"] == "refused")["problem"]["status"], 403);
    white.send(request);
    assert_eq!(white.until(|message| message["seq"] == 2 || message["type"] == "done")["moves"][0]["san"], "e4");
    assert_eq!(white.until(|message| message["type"] == "done")["key"], "k");
    assert_eq!(spectator.until(|message| message["seq"] == 2)["legal"], json!([]));

    white.send(json!({"type": "act", "key": "broken"}));
    assert_eq!(white.until(|message| message["type"] == "refused")["key"], "broken");
    white.send(json!({"type": "ping"}));
    white.until(|message| message["type"] == "pong");
}

#[test]
fn an_update_carries_only_what_is_new() {
    let hall = Hall::open();
    let game = Game::chess(&hall);
    game.play(&hall, "e4 e5 Nf3 Nc6");
    let mut socket = game.socket(&hall, None);
    assert_eq!(socket.until(|message| message["type"] == "view")["moves"].as_array().unwrap().len(), 4);
    game.play(&hall, "Bb5");
    let update = socket.until(|message| message["seq"] == 6);
    assert_eq!((&update["moves_from"], update["moves"].as_array().unwrap().len()), (&json!(4), 1));
    assert!(update.get("info").is_none());
}

#[test]
fn everybody_sees_who_comes_and_goes() {
    let hall = Hall::open();
    let game = Game::chess(&hall);
    let mut white = game.socket(&hall, Some(WHITE));
    let others = [game.socket(&hall, Some(BLACK)), game.socket(&hall, None)];
    white.until(|message| message["present"] == json!({"white": true, "black": true, "spectators": 1}));
    drop(others);
    white.until(|message| message["present"] == json!({"white": true, "black": false, "spectators": 0}));
}

#[test]
fn an_oversized_message_ends_the_link() {
    let hall = Hall::open();
    let mut socket = Game::chess(&hall).socket(&hall, None);
    socket.until(|_| true);
    socket.send(json!({"type": "ping", "padding": "x".repeat(9_000)}));
    // A view may still be on its way. A link that stayed open would answer, or leave the read to time out.
    let is_view = |message: &tungstenite::Message| message.to_text().is_ok_and(|text| text.contains("\"present\""));
    match std::iter::repeat_with(|| socket.0.read()).find(|read| !read.as_ref().is_ok_and(is_view)).unwrap() {
        Ok(message) => assert!(message.is_close(), "{message}"),
        Err(tungstenite::Error::Io(error)) => assert_ne!(error.kind(), std::io::ErrorKind::WouldBlock),
        Err(_) => {}
    }
}

#[test]
fn a_shutdown_says_goodbye() {
    let mut hall = Hall::open();
    let mut socket = Game::chess(&hall).socket(&hall, None);
    socket.until(|_| true);
    hall.stop();
    assert!(std::iter::repeat_with(|| socket.0.read().unwrap()).find(|message| !message.is_text()).unwrap().is_close());
}
