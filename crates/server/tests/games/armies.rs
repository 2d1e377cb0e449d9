use super::*;

fn chess_draft(hall: &Hall) -> Value {
    hall.get("/api/armies/chess", None).json(200)["draft"].take()
}

/// Chess with knights that also step straight.
fn centaurs(hall: &Hall) -> Value {
    let mut draft = chess_draft(hall);
    (draft["name"], draft["title"]) = (json!("centaurs"), json!("Centaures à pied"));
    draft["pieces"][2]["moves"].as_array_mut().unwrap().push(json!({"type": "leap", "by": [0, 1]}));
    draft
}

fn import(hall: &Hall, file: &[u8]) -> Reply {
    hall.request("POST /api/armies/import", "", file)
}

#[test]
fn the_built_in_armies_are_listed_with_their_strength() {
    let armies = Hall::open().get("/api/armies", None).json(200);
    assert_eq!(armies.as_array().unwrap().len(), 13);
    let first: Vec<_> =
        (0..4).map(|at| format!("{} {}", text(&armies[at]["id"]), armies[at]["strength"]["total"])).collect();
    assert_eq!(first, ["chess 64", "xiangqi 41", "shogi 59", "jungle 11"]);
}

#[test]
fn a_saved_army_outlives_a_restart_and_an_edit() {
    let mut hall = Hall::open();
    let mut draft = centaurs(&hall);
    let saved = hall.post("/api/armies", None, json!({"draft": draft})).json(201);
    assert_eq!(saved["strength"]["total"], 66);
    assert_eq!(hall.post("/api/armies", None, json!({"draft": draft})).json(201)["id"], saved["id"]);
    let game = Game::create(&hall, json!({"game": "war", "white": "shogi", "black": {"toml": saved["toml"]}}));

    draft["pieces"][2]["rank"] = json!(5);
    assert_ne!(hall.post("/api/armies", None, json!({"draft": draft})).json(201)["id"], saved["id"]);
    hall.kill();
    hall.start();
    assert_eq!(hall.get(&format!("/api/armies/{}", text(&saved["id"])), None).json(200), saved);
    let download = hall.get(&game.path("/armies/black"), None);
    assert_eq!(download.text, text(&saved["toml"]));
    assert!(download.head.contains("centaurs.toml"));
}

#[test]
fn what_is_missing_is_named() {
    let hall = Hall::open();
    hall.get("/api/armies/nothing", None).is_problem(404, "no such army");
    hall.get(&Game::chess(&hall).path("/armies/white"), None).is_problem(404, "not Chess War");
    let unknown_enemy = json!({"draft": chess_draft(&hall), "enemy": "go"});
    hall.post("/api/armies/check", None, unknown_enemy).is_problem(422, "no built-in army");
}

#[test]
fn a_draft_is_shown_against_its_enemy() {
    let hall = Hall::open();
    let check = hall.post("/api/armies/check", None, json!({"draft": centaurs(&hall), "enemy": "xiangqi"})).json(200);
    assert_eq!(
        (&check["faults"], &check["board"]["files"], &check["board"]["ranks"]),
        (&json!([]), &json!(9), &json!(10))
    );
    assert!(text(&check["toml"]).contains("centaurs"));
}

#[test]
fn a_faulty_draft_gets_its_squares_and_its_strength_but_is_not_saved() {
    let hall = Hall::open();
    let mut overlapping = chess_draft(&hall);
    overlapping["pieces"][4]["start"] = json!(["d1", "a2"]);
    let check = hall.post("/api/armies/check", None, json!({"draft": overlapping})).json(200);
    assert_eq!((&check["faults"][0]["squares"], &check["strength"]["total"]), (&json!(["a2"]), &json!(70)));
    assert_eq!((&check["toml"], &check["board"]), (&Value::Null, &Value::Null));
    hall.post("/api/armies", None, json!({"draft": overlapping})).is_problem(422, "overlaps");

    let mut exposed = chess_draft(&hall);
    (exposed["pieces"][0]["start"], exposed["pieces"][4]["start"]) = (json!(["a2"]), json!(["e2"]));
    exposed["pieces"][4]["moves"] = json!([{"type": "hop", "by": [0, 1]}]);
    let check = hall.post("/api/armies/check", None, json!({"draft": exposed, "enemy": "chess"})).json(200);
    assert_eq!(check["faults"][0]["squares"], json!(["e2"]));
    hall.post("/api/armies", None, json!({"draft": exposed})).is_problem(422, "in check at the start");
}

#[test]
fn a_file_is_the_same_army_however_it_was_saved() {
    let hall = Hall::open();
    let saved = hall.post("/api/armies", None, json!({"draft": centaurs(&hall)})).json(201);
    let windows = text(&saved["toml"]).replace('\n', "\r\n");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(&hall, &utf16).json(201), saved);

    let built_in = hall.get("/api/armies/shogi", None).json(200);
    assert_eq!(import(&hall, text(&built_in["toml"]).as_bytes()).json(201)["id"], "shogi");
}

#[test]
fn a_faulty_file_gets_its_line_and_key() {
    let hall = Hall::open();
    let file = text(&hall.get("/api/armies/chess", None).json(200)["toml"]).replace("rank = 5", "rank = 9");
    let line = 1 + file.lines().position(|line| line == "rank = 9").unwrap();
    import(&hall, file.as_bytes()).is_problem(422, &format!("line {line}, pieces[4].rank"));
    import(&hall, b"\x89PNG\0\0").is_problem(422, "cannot be played");
}
