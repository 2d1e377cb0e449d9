use super::*;

#[test]
fn only_a_first_attempt_is_rated_and_a_failed_puzzle_is_listed_until_it_is_solved() {
    let hall = Hall::open();
    let ada = Visitor::sign_up(&hall, "Ada");
    let attempt = |moves: &[&str]| ada.send("POST /api/puzzles/opera", json!({ "moves": moves })).json(200);
    let overview = || ada.get("/api/puzzles?game=chess").json(200);
    assert!(!ada.get("/api/puzzles/opera").json(200)["start"]["line"].to_string().contains("b3b8"));
    let failed = attempt(&["b3e6"]);
    assert!(failed["attempt"]["verdict"] == "failed" && failed["gain"].as_i64() < Some(0));
    assert_eq!((&attempt(&["b3e6"])["gain"], &overview()["failed"]), (&json!(0), &json!(["opera"])));
    assert_eq!(attempt(&["b3b8"])["attempt"]["line"][1]["san"], "Nxb8");
    let solved = attempt(&["b3b8", "d7b8", "d1d8"]);
    assert!(solved["attempt"]["verdict"] == "solved" && solved["rating"] == failed["rating"]);
    assert_eq!((&overview()["failed"], &overview()["solved"]), (&json!([]), &json!(1)));
    assert_eq!(ada.get("/api/puzzles/choice?game=chess&origin=classic").json(200), json!([]));

    let forks = ada.get("/api/puzzles/choice?game=chess&theme=fork&count=2").json(200);
    let themes = |id| ada.get(&format!("/api/puzzles/{}", text(id))).json(200)["themes"].take();
    assert!(list(&forks).len() == 2 && list(&forks).iter().all(|id| themes(id)[0] == "fork"));
}

#[test]
fn a_public_game_is_searched_for_puzzles_and_a_private_one_is_not() {
    let mut hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    ada.meet(&bea, json!({})).play("f4 e6 g4 Qh4");
    let public = ada.meet(&bea, json!({"open": true}));
    public.play("f3 e5 g4 Qh4");
    let id = public.id;
    hall.kill();
    hall.start();
    let found = || hall.get("/api/puzzles/choice?game=chess&origin=club&count=9", None).json(200);
    let found = eventually(|| Some(found()).filter(|ids| !list(ids).is_empty()));
    let [puzzle] = &list(&found)[..] else { panic!("{found}") };
    assert_eq!(hall.get(&format!("/api/puzzles/{}", text(puzzle)), None).json(200)["game"], id);
}

#[test]
fn an_import_keeps_what_can_be_read_and_adds_nothing_twice() {
    let hall = Hall::open();
    let coach = Visitor::admin(&hall, "Cy");
    let import = |file: &[u8]| hall.request("POST /api/puzzles/import", &coach.headers, file);
    let file = b"PuzzleId,FEN,Moves,Rating\r\na,6k1/r4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a2 d1d8,620\r\nb,8/8 w,e2e4 e7e5,900\r\n";
    let first = import(file).json(200);
    assert!(first["added"] == 1 && first["unread"] == 1 && text(&first["notes"][0]).starts_with("Line 3: "), "{first}");
    assert_eq!(import(file).json(200)["known"], 1);
    assert_eq!(list(&coach.get("/api/puzzles/choice?game=chess&origin=imported&count=5").json(200)).len(), 1);
    import(b"\x28\xb5\x2f\xfd....").is_problem(422, "packed");
    import(b"").is_problem(422, "no puzzles");
}
