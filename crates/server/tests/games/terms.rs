//! Fair terms, and the games that have a first position or a move of their own.

use super::*;

fn preview(hall: &Hall, setup: Value) -> Reply {
    hall.post("/api/preview", None, setup)
}

#[test]
fn terms_are_pure_unless_asked_for_and_stay_with_a_game_its_pgn_and_its_rematch() {
    let mut hall = Hall::open();
    let pure = preview(&hall, json!({"game": "war", "white": "chess", "black": "jungle"})).json(200);
    assert_eq!((&pure["board"]["terms"], &pure["board"]["has_fair_terms"]), (&json!([]), &json!(true)));
    assert_eq!(pure["board"]["measured"][0]["losses"], 0);

    let setup = json!({"game": "war", "white": "chess", "black": "jungle", "terms": "fair", "one_screen": true});
    let game = Game::create(&hall, setup);
    let board = game.view(&hall, None)["info"]["board"].take();
    assert!(board["start"] != pure["board"]["start"] && board["terms"].as_array().unwrap().len() == 2);
    hall.kill();
    hall.start();
    assert_eq!(game.view(&hall, None)["info"]["board"], board);
    assert!(hall.get(&game.path("/pgn"), None).text.contains("far-rank"));

    game.act(&hall, 0, json!({"type": "resign"}));
    let next = game.act(&hall, 0, json!({"type": "offer", "offer": "rematch"}));
    let rematch = hall.get(&format!("/api/games/{}", text(&next["rematch"])), None).json(200);
    assert_eq!(rematch["info"]["board"]["armies"]["white"]["terms"], board["armies"]["black"]["terms"]);
}

#[test]
fn an_army_of_ones_own_has_the_fair_terms_that_its_file_gives() {
    let hall = Hall::open();
    let toml = text(&hall.get("/api/armies/makruk", None).json(200)["toml"]).replace("\"Makruk\"", "\"Mine\"");
    let against_chess = |toml: &str, terms| {
        preview(&hall, json!({"game": "war", "white": "chess", "black": {"toml": toml}, "terms": terms}))
    };
    against_chess(&toml, "fair").is_problem(422, "No fair terms have been measured");
    assert_eq!(against_chess(&toml, "fair-or-pure").json(200)["board"]["terms"], json!([]));
    let measured = format!("{toml}\n[[fair_terms]]\nagainst = 'chess'\nenemy = {{ without = ['d1'] }}\n");
    assert_eq!(against_chess(&measured, "fair").json(200)["board"]["terms"], json!(["Chess plays without its queen."]));
    let greedy = measured.replace("['d1']", "['a1', 'b1', 'c1', 'd1', 'f1', 'g1', 'h1', 'a2', 'b2']");
    against_chess(&greedy, "fair").is_problem(422, "at least half");
}

#[test]
fn fair_terms_follow_a_change_of_armies_in_an_invitation_until_a_player_asks_for_others() {
    let hall = Hall::open();
    let body = json!({"setup": {"game": "war", "terms": "fair-or-pure"}, "side": "white"});
    let host = hall.post("/api/invitations", None, body).json(201);
    let path = format!("/api/invitations/{}/commands", text(&host["invitation"]["id"]));
    let send = |command| hall.post(&path, Some(text(&host["token"])), command).json(200);
    let fair = send(json!({"type": "army", "army": "jungle"}));
    assert!(fair["fair"] == true && fair["board"]["armies"]["white"]["terms"]["wins_on"] == "far-rank");
    let aside = send(json!({"type": "terms", "terms": {"white": {"far_side": true}, "black": {}}}));
    assert!(aside["fair"] == false && text(&aside["fen"]).contains("/1T5L ") && aside["terms"] != fair["terms"]);
    assert_eq!(send(json!({"type": "army", "army": "shatranj"}))["board"]["terms"], json!([]));
}

#[test]
fn each_game_of_chess960_draws_a_position_which_its_first_rematch_keeps() {
    let hall = Hall::open();
    let start = |game: &Value| text(&game["info"]["start_fen"]).to_owned();
    let games: Vec<_> = (0..4).map(|_| Game::create(&hall, json!({"game": "chess960", "one_screen": true}))).collect();
    let first = start(&games[0].view(&hall, None));
    assert!(games.iter().any(|game| start(&game.view(&hall, None)) != first));
    let pgn = hall.get(&games[0].path("/pgn"), None).text;
    assert!(pgn.contains("[Variant \"Chess960\"]") && pgn.contains(&first));
    games[0].act(&hall, 0, json!({"type": "resign"}));
    let next = games[0].act(&hall, 0, json!({"type": "offer", "offer": "rematch"}));
    assert_eq!(start(&hall.get(&format!("/api/games/{}", text(&next["rematch"])), None).json(200)), first);

    let pasted =
        preview(&hall, json!({"game": "chess", "fen": "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1"}));
    assert!(pasted.json(200)["legal"].as_array().unwrap().contains(&json!("f1g1")));
}

#[test]
fn in_janggi_each_player_arranges_the_wings_until_their_first_move() {
    let mut hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "janggi"}));
    let mut onlooker = game.socket(&hall, None);
    onlooker.until(|message| message["type"] == "view");
    assert_eq!(game.view(&hall, Some(0))["you"]["swaps"], json!([["b1", "c1"], ["g1", "h1"]]));
    game.act(&hall, 0, json!({"type": "swap", "square": "c1"}));
    onlooker.until(|message| message["type"] == "view" && text(&message["info"]["start_fen"]).contains("/RBNA1ABNR "));
    game.play(&hall, "c1d3");
    let seq = game.view(&hall, None)["seq"].take();
    game.send(&hall, 0, json!({"seq": seq, "action": {"type": "swap", "square": "g1"}}))
        .is_problem(422, "cannot change places");
    game.act(&hall, 1, json!({"type": "swap", "square": "h10"}));
    hall.kill();
    hall.start();
    let view = game.view(&hall, None);
    assert!(text(&view["fen"]).starts_with("rnba1anbr/") && view["moves"][0]["fen"] == view["fen"]);
}

#[test]
fn betza_is_read_for_the_editor_or_refused_by_name() {
    let hall = Hall::open();
    let read = |text| hall.post("/api/armies/betza", None, json!({"text": text}));
    assert_eq!(read("NN").json(200)["moves"], json!([{"type": "slide", "by": [1, 2]}]));
    read("zB").is_problem(422, "crooked");
}
