use super::*;

fn chess(fen: Option<&str>, moves: &str) -> Value {
    json!({"armies": {"white": "chess"}, "fen": fen, "moves": moves.split_whitespace().collect::<Vec<_>>()})
}

fn ask(hall: &Hall, route: &str, mut body: Value, more: Value) -> Reply {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    hall.post(&format!("/api/analysis/{route}"), None, body)
}

#[test]
fn the_best_lines_are_given_from_whites_side() {
    let hall = Hall::open();
    let found = ask(&hall, "lines", chess(None, "f3 e5 g4"), json!({"lines": 3, "think_ms": 200})).json(200);
    assert_eq!(found["evaluation"], json!({"chances": 0.0, "centipawns": null, "win_in": 1}));
    assert_eq!((&found["lines"][0]["moves"][0]["san"], found["lines"].as_array().unwrap().len()), (&json!("Qh4#"), 3));
    let mated = ask(&hall, "lines", chess(None, "f3 e5 g4 Qh4"), json!({})).json(200);
    assert_eq!((&mated["evaluation"]["win_in"], &mated["lines"]), (&json!(0), &json!([])));
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let hall = Hall::open();
    ask(&hall, "lines", chess(None, ""), json!({"think_ms": 60_000})).is_problem(422, "at most 5000 ms");
    ask(&hall, "moves", chess(None, "e4 e4"), json!({})).is_problem(422, "Move 2");
    ask(&hall, "board", chess(Some("8/8/8/8/8/8/8/K7 w"), ""), json!({})).is_problem(422, "exactly one king");
    ask(&hall, "review", chess(None, "e4"), json!({"last": 2})).is_problem(422, "no more than its line has");
    let backwards = json!({"nodes": [{"move": "e2e4", "parent": 0}]});
    ask(&hall, "pgn", chess(None, ""), backwards).is_problem(422, "before its parent");
    let cards = Game::create(&hall, json!({"game": "cards"}));
    hall.get(&cards.path("/analysis"), None).is_problem(422, "no cards");
}

#[test]
fn a_review_marks_the_blunder_and_offers_a_better_move() {
    let game = chess(None, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    let moves = ask(&Hall::open(), "review", game, json!({"last": 2})).json(200);
    let (blunder, mate) = (&moves[0], &moves[1]);
    assert_eq!((&blunder["judgement"], &blunder["after"]["win_in"]), (&json!("blunder"), &json!(1)));
    assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&text(&blunder["better"][0]["san"])), "{blunder}");
    assert_eq!(
        (&mate["best"], &mate["judgement"], &mate["after"]["chances"]),
        (&json!(true), &Value::Null, &json!(1.0))
    );
}

#[test]
fn a_game_with_a_custom_army_opens_with_all_that_the_engine_needs() {
    let hall = Hall::open();
    let toml = chesshall_rules::Army::built_in("shogi").unwrap().to_toml().replacen("\"Shogi\"", "\"My own\"", 1);
    let game =
        Game::create(&hall, json!({"game": "war", "white": {"toml": toml}, "black": "chess", "removed": ["a1"]}));
    game.play(&hall, "e3e4 e8e6");
    let file = hall.get(&game.path("/analysis"), None).json(200);
    let path = json!({"armies": file["armies"][0], "fen": file["games"][0]["start_fen"], "moves": ["e3e4", "e8e6"]});
    let best = ask(&hall, "lines", path, json!({"think_ms": 50})).json(200)["lines"][0]["moves"][0].take();
    assert_eq!(game.act(&hall, WHITE, best["move"].clone())["fen"], best["fen"]);
}

#[test]
fn what_was_imported_is_exported_whole() {
    let hall = Hall::open();
    let moves = "{ Hello } 1. e4 $1 { [%clk 0:01:00] best } ({ Or } 1. d4 d5 (1... --) 2. c4)\n1... e5 1-0\n";
    let export = |file: &str| {
        let game = hall.request("POST /api/pgn", "", file.as_bytes()).json(200)["games"][0].take();
        ask(&hall, "pgn", chess(None, ""), game).text
    };
    let written = export(&format!("[White \"Ann\"]\n\n{moves}"));
    assert!(written.contains("[White \"Ann\"]") && written.ends_with(moves), "{written}");
}

#[test]
fn variations_nested_past_the_readers_limit_are_not_written() {
    // At each step the knights' shuffle is a variation of a pawn's move.
    let nested = |depth: usize| {
        let step = |ply: usize| {
            let (parent, pawn) = (ply.checked_sub(1).map(|before| 2 * before + 1), ["e2e4", "e7e5"][ply % 2]);
            let knight = ["g1f3", "g8f6", "f3g1", "f6g8"][ply % 4];
            [pawn, knight].map(|action| json!({"move": action, "parent": parent}))
        };
        json!({"nodes": (0..depth).flat_map(step).collect::<Vec<_>>()})
    };
    let hall = Hall::open();
    let deepest = ask(&hall, "pgn", chess(None, ""), nested(200)).text;
    let read = hall.request("POST /api/pgn", "", deepest.as_bytes()).json(200);
    assert_eq!(read["games"][0]["nodes"].as_array().unwrap().len(), 400);
    ask(&hall, "pgn", chess(None, ""), nested(201)).is_problem(422, "200 variations");
}

#[test]
fn a_duel_goes_on_from_the_results_that_it_is_sent() {
    let hall = Hall::open();
    let duel = |games: u32, results: &Value| {
        hall.post(
            "/api/armies/duel",
            None,
            json!({"army": "chess", "enemy": "jungle", "games": games, "results": results}),
        )
    };
    let mut last = duel(2, &json!([])).json(200);
    while last["left"] != 0 {
        let next = duel(2, &last["results"]).json(200);
        let [before, after] = [&last, &next].map(|answer| answer["results"].as_array().unwrap());
        assert!(after.len() > before.len() && after.starts_with(before));
        last = next;
    }
    assert_eq!(last["report"]["score"]["games"], 2);
    assert_eq!(duel(2, &last["results"]).json(200), last);
    duel(3, &json!([])).is_problem(422, "must be even");
}
