use super::*;

/// A class's path, and its pupils Ann and Bob.
fn class<'a>(coach: &Visitor<'a>) -> (String, [Visitor<'a>; 2]) {
    let id = coach.send("POST /api/classes", json!({"name": "Juniors", "chat": true})).json(201);
    let path = format!("/api/classes/{}", text(&id));
    let cards =
        coach.send(&format!("POST {path}/pupils"), json!({"names": ["Ann", " ", "<b>", "Bob", "ann"]})).json(200);
    assert_eq!(list(&cards).iter().map(|card| card["fault"].is_null()).collect::<Vec<_>>(), [true, false, true, false]);
    (path, [0, 2].map(|card| Visitor::sign_in(coach.hall, text(&cards[card]["name"]), text(&cards[card]["password"]))))
}

#[test]
fn only_the_coach_sees_who_solved_what() {
    let hall = Hall::open();
    let (coach, other_admin) = (Visitor::admin(&hall, "Cy"), Visitor::admin(&hall, "Di"));
    let (path, [ann, bob]) = class(&coach);
    assert_eq!(list(&coach.get("/api/club/people").json(200)).len(), 2);
    let maze = json!({"type": "maze", "rules": "1.7", "difficulty": "easy", "seed": 7});
    let tasks =
        json!([{"type": "puzzle", "id": "opera"}, maze, {"type": "lesson", "army": "jungle", "lesson": "arrive"}]);
    let id = coach.send(&format!("POST {path}/homework"), json!({"title": "Week 1", "tasks": tasks})).json(201);
    let homework = format!("/api/homework/{}", text(&id));

    let answers = coach.get(&format!("{homework}/answers")).json(200);
    let moves = |line: &Value, key| json!(list(line).iter().map(|ply| ply[key].clone()).collect::<Vec<_>>());
    ann.send("POST /api/puzzles/opera", json!({"moves": moves(&answers[0][0], "move")})).json(200);
    for (number, line) in (1..).zip(list(&answers[2])) {
        ann.send(&format!("POST /api/lessons/jungle/arrive/{number}"), json!({"moves": moves(line, "move")})).json(200);
    }
    let practice = "/api/mazes/practice?rules=1.7&difficulty=easy&seed=7";
    let route = hall
        .post("/api/mazes/solve", None, json!({"maze": ann.get(practice).json(200)["maze"], "reveal": "route"}))
        .json(200);
    assert_eq!(ann.send(&format!("POST {practice}"), json!({"turns": moves(&route["route"], "text")})).status, 204);
    bob.send("POST /api/puzzles/opera", json!({"reveal": true})).json(200);

    let results = |who: &Visitor| who.get(&homework).json(200)["results"].take();
    let [anns, bobs] = [json!({"name": "Ann", "scores": [3, 3, 3]}), json!({"name": "Bob", "scores": [0, null, null]})];
    assert_eq!(
        [results(&coach), results(&bob), results(&other_admin)],
        [json!([anns, bobs]), json!([bobs]), json!([])]
    );
    let finished = |who: &Visitor| who.get(&path).json(200)["homework"][0]["finished"].clone();
    assert_eq!([finished(&coach), finished(&bob), finished(&other_admin)], [json!(1), json!(0), json!(null)]);
    ann.get(&format!("{homework}/answers")).is_problem(403, "coach");
}

#[test]
fn the_coach_sees_games_from_joining_on_and_renews_only_passwords_of_their_own_making() {
    let hall = Hall::open();
    let (coach, eve) = (Visitor::admin(&hall, "Cy"), Visitor::sign_up(&hall, "Eve"));
    let (path, [ann, _]) = class(&coach);
    let games = || {
        list(&coach.get(&format!("{path}/games")).json(200)["games"])
            .iter()
            .map(|game| text(&game["id"]).to_owned())
            .collect::<Vec<_>>()
    };
    eve.meet(&Visitor::guest(&hall), json!({}));
    coach.send(&format!("PUT {path}/pupils/Eve"), json!(null)).is_problem(403, "own name");
    assert_eq!(eve.send(&format!("PUT {path}/pupils/Eve"), json!(null)).status, 204);
    let game = eve.meet(&ann, json!({}));
    assert_eq!(games(), [game.id]);

    let renewed = coach.send(&format!("POST {path}/pupils"), json!({"names": ["Eve", "Ann"], "renew": true})).json(200);
    assert!(renewed[0]["password"].is_null() && renewed[1]["password"].is_string());
    assert_eq!([eve.name(), ann.name()], [json!("Eve"), json!(null)]);
    assert_eq!(eve.send(&format!("DELETE {path}/pupils/Eve"), json!(null)).status, 204);
    assert_eq!(coach.send(&format!("DELETE {path}/pupils/Ann"), json!(null)).status, 204);
    assert!(games().is_empty());
}

#[test]
fn chat_can_be_switched_off_for_a_class_or_the_hall() {
    let hall = Hall::open();
    let (coach, [eve, fay]) = (Visitor::admin(&hall, "Cy"), ["Eve", "Fay"].map(|name| Visitor::sign_up(&hall, name)));
    let (path, [ann, _]) = class(&coach);
    let games = [eve.meet(&ann, json!({})), eve.meet(&fay, json!({}))];
    let chat = || games.each_ref().map(|game| game.act(WHITE, json!({"type": "chat", "text": "Hi"})).status);
    assert_eq!(chat(), [200, 200]);
    coach.send(&format!("PUT {path}"), json!({"name": "Juniors", "chat": false}));
    assert_eq!((chat(), ann.get("/api/account").json(200)["chat"].take()), ([403, 200], json!(false)));
    coach.send("PUT /api/admin/policy", json!({"chat": false})).json(200);
    // A program that knows nothing of chat leaves it as it is.
    coach.send("PUT /api/admin/policy", json!({"registration": true, "games": "anyone", "events": "anyone"})).json(200);
    assert_eq!(chat(), [403, 403]);
}
