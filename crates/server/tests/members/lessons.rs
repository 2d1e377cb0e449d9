//! Lessons, hints, and the stored review.

use super::*;

#[test]
fn a_solved_exercise_is_kept_for_a_member_or_a_device_and_nobody_else() {
    let hall = Hall::open();
    let (ada, device) =
        (Visitor::sign_up(&hall, "Ada"), Visitor::guest(&hall).with("Authorization: Bearer a-secret-of-this-phone"));
    let first = |who: &Visitor| who.get("/api/lessons/jungle").json(200)["lessons"][0].take();
    let lesson = first(&ada);
    let (start, path) =
        (&lesson["exercises"][0]["start"], format!("POST /api/lessons/jungle/{}/1", text(&lesson["id"])));
    let right = list(&start["offered"]).iter().find(|one| text(one).ends_with(text(&start["stars"][0]))).unwrap();
    for who in [&ada, &device] {
        assert_eq!(first(who)["exercises"][0]["score"], json!(null));
        assert_eq!(who.send(&path, json!({"moves": [right]})).json(200)["score"], 3);
        assert_eq!(first(who)["exercises"][0]["score"], 3);
    }
    assert_eq!(first(&Visitor::guest(&hall))["exercises"][0]["score"], json!(null));
    ada.send(&path, json!({"moves": ["a1a9"]})).is_problem(422, "cannot be played");
    ada.send(&path.replace("/1", "/0"), json!({"moves": []})).is_problem(404, "no such lesson");
    assert_eq!(list(&ada.get("/api/account/export").json(200)["progress"]).len(), 1);
}

#[test]
fn a_hint_is_for_a_game_against_the_bot_alone() {
    let hall = Hall::open();
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
    let game = hall
        .post("/api/games", None, json!({"game": "chess", "fen": fen, "bot": {"side": "white", "level": 1}}))
        .json(201);
    let hint = hall.get(&format!("/api/games/{}/hint", text(&game["id"])), game["seats"]["black"].as_str()).json(200);
    assert_eq!((&hint["threat"]["key"]["san"], &hint["threat"]["deed"]), (&json!("Qxf7#"), &json!("is checkmate")));
    assert!(["g6", "Qe7", "Qf6"].contains(&text(&hint["best"]["san"])));
    let rated = Visitor::sign_up(&hall, "Ada").begin_rated(&Visitor::sign_up(&hall, "Bea"));
    hall.get(&format!("/api/games/{}/hint", rated.id), Some(&rated.tokens[WHITE])).is_problem(403, "against the bot");
}

#[test]
fn a_finished_games_review_is_stored_and_other_moves_are_not_taken_for_it() {
    let mut hall = Hall::open();
    let game = Visitor::guest(&hall).meet(&Visitor::sign_up(&hall, "Bea"), json!({}));
    game.play("f3 e5 g4 Qh4");
    let id = game.id;
    let review = |hall: &Hall, moves: [&str; 4]| {
        hall.post(
            "/api/analysis/review",
            None,
            json!({"armies": {"white": "chess"}, "moves": moves, "last": 4, "game": id}),
        )
        .json(200)
    };
    let is_stored = |hall: &Hall| hall.get(&format!("/api/games/{id}/analysis"), None).json(200)["reviewed"] == true;
    review(&hall, ["f4", "e6", "g4", "Qh4"]);
    assert!(!is_stored(&hall));
    let first = review(&hall, ["f3", "e5", "g4", "Qh4"]);
    assert_eq!((&first[2]["allows"]["deed"], &first[0]["opening"]["eco"]), (&json!("is checkmate"), &json!("A00")));
    hall.kill();
    hall.start();
    assert!(is_stored(&hall) && review(&hall, ["f3", "e5", "g4", "Qh4"]) == first);
}
