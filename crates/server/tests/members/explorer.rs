use super::*;

fn explore(visitor: &Visitor, moves: &str, file: Option<&Value>) -> Reply {
    let moves: Vec<_> = moves.split_whitespace().collect();
    visitor.send("POST /api/explorer", json!({ "armies": { "white": "chess" }, "moves": moves, "file": file }))
}

fn table(found: &Value) -> Vec<String> {
    let row = |it: &Value| {
        let [white, draws, black] = ["white", "draws", "black"].map(|part| &it["results"][part]);
        format!("{} +{white} ={draws} -{black}", text(&it["ply"]["san"]))
    };
    list(&found["moves"]).iter().map(row).collect()
}

#[test]
fn public_games_count_once_they_are_over_and_a_rated_games_position_is_closed() {
    let mut hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    ada.meet(&bea, json!({})).play("f3 e5 g4 Qh4");
    ada.begin_rated(&bea).resign(BLACK);
    let running = ada.meet(&bea, json!({ "open": true, "rated": true }));
    running.play("e4 c5 Nf3 d6 d4 cxd4");
    assert_eq!(table(&explore(&ada, "", None).json(200)), ["e4 +1 =0 -0"]);
    explore(&ada, "e4 c5 Nf3 d6 d4 cxd4", None).is_problem(403, "");
    running.resign(WHITE);
    let id = running.id.clone();
    assert_eq!(table(&explore(&ada, "", None).json(200)), ["e4 +1 =0 -1"]);

    hall.kill();
    hall.start();
    let found = explore(&Visitor::guest(&hall), "Nf3 c5 e4", None).json(200);
    assert_eq!(table(&found), ["d6 +0 =0 -1"]);
    assert_eq!([&found["games"][0]["id"], &found["games"][0]["black"]], [&json!(id), &json!("Bea")]);
}

#[test]
fn the_bot_gives_no_good_move_for_a_rated_games_position() {
    let hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    let running = ada.meet(&bea, json!({ "open": true, "rated": true }));
    running.play("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 Nc6 h3 Bh5");
    let fen = hall.get(&format!("/api/games/{}", running.id), None).json(200)["fen"].take();
    let setup = json!({ "game": "chess", "fen": fen, "bot": { "side": "white", "level": 8 } });
    let answer = |made: Value| {
        let path = format!("/api/games/{}", text(&made["id"]));
        eventually(|| hall.get(&path, None).json(200)["moves"][0]["san"].as_str().map(str::to_owned))
    };
    let answers = [(); 6].map(|()| hall.post("/api/games", None, setup.clone()).json(201)).map(answer);
    assert!(answers.iter().any(|san| san != "Nxe5"), "{answers:?}");
}

#[test]
fn a_game_by_correspondence_leaves_the_opening_to_everybody() {
    let hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    let setup = json!({ "game": "chess", "clock": { "initial": 259_200, "per_move": true } });
    let slow = ada.meet(&bea, json!({ "setup": setup, "open": true, "rated": true }));
    let (opening, more) = ("e4 e5 Nf3 Nc6 Bb5 a6", "Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6");
    slow.play(opening);
    explore(&ada, opening, None).json(200);
    slow.play(more);
    explore(&ada, &format!("{opening} {more}"), None).is_problem(403, "");
}

#[test]
fn a_file_keeps_what_could_be_read_until_it_is_removed() {
    let hall = Hall::open();
    let coach = Visitor::admin(&hall, "Coach");
    let import = |pgn: &str| hall.request("POST /api/explorer/files?title=Masters", &coach.headers, pgn.as_bytes());
    let games = ["1. e4 e5 1-0", "1. e4 e4 0-1", "1. d4 *", "1. e4 c5 (1... e6) 1/2-1/2"];
    let added =
        import(&games.map(|moves| format!("[White \"Zoë\"]\n[Date \"1999.??.??\"]\n\n{moves}\n\n")).concat()).json(201);
    assert_eq!([&added["added"], &added["unfinished"], &added["unread"]], [2, 1, 1]);
    assert!(text(&added["notes"][0]).contains("e4"));
    import("1. e4 *").is_problem(422, "no game with moves and a result");

    let found = explore(&coach, "e4", Some(&added["id"])).json(200);
    assert_eq!(found["results"], json!({ "white": 1, "draws": 1, "black": 0 }));
    assert_eq!(
        found["games"][0],
        json!({ "id": null, "white": "Zoë", "black": null, "result": "1/2-1/2", "year": 1999 })
    );
    assert!(table(&explore(&coach, "", None).json(200)).is_empty());
    assert_eq!(coach.send(&format!("DELETE /api/explorer/files/{}", text(&added["id"])), json!({})).status, 204);
    explore(&coach, "e4", Some(&added["id"])).is_problem(404, "no longer");
}
