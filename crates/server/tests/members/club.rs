//! The club's register and ratings, across events and nodes.

use super::leaving::tables_with;
use super::*;

struct Event<'a> {
    hall: &'a Hall,
    id: String,
    token: String,
}

impl<'a> Event<'a> {
    /// With round 1 published.
    fn of(organiser: &Visitor<'a>, online: bool, people: Value) -> Self {
        let made =
            organiser.send("POST /api/events", json!({"name": "Open", "preset": "fide", "online": online})).json(201);
        let event = Self { hall: organiser.hall, id: text(&made["id"]).into(), token: text(&made["organiser"]).into() };
        event.give(json!({"command": "enrol", "people": people}));
        event.give(json!({"command": "draft"}));
        event.give(json!({"command": "publish", "starts": jiff::Timestamp::now()}));
        event
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/events/{}{rest}", self.id)
    }

    fn give(&self, command: Value) {
        self.hall.post(&self.path("/commands"), Some(&self.token), command).json(200);
    }

    fn end(&self, result: &str) {
        self.give(json!({"command": "result", "round": 1, "board": 1, "result": result}));
    }
}

fn rated(hall: &Hall) -> Vec<String> {
    let lines = hall.get("/api/club/ratings/chess/rapid", None).json(200);
    list(&lines).iter().map(|line| format!("{} {}", text(&line["name"]), line["rating"]["points"])).collect()
}

fn pair() -> Value {
    json!([{"name": "Ada", "rating": 1900, "born": "2015-03-04", "email": "ada@example.org"}, {"name": "Bea"}])
}

#[test]
fn a_visitors_event_counts_only_once_an_admin_lets_it() {
    let hall = Hall::open();
    let (admin, event) = (Visitor::admin(&hall, "Boss"), Event::of(&Visitor::guest(&hall), false, pair()));
    event.end("1-0");
    assert!(rated(&hall).is_empty());
    assert_eq!(admin.send(&format!("PUT /api/club/events/{}", event.id), json!({"counts": true})).status, 204);
    assert_eq!(rated(&hall), ["Ada 1662", "Bea 1338"]);
    event.end("0-1");
    assert_eq!(rated(&hall), ["Bea 1662", "Ada 1338"]);
    let headers = format!("Authorization: Bearer {}\r\n", event.token);
    assert_eq!(hall.request(&format!("DELETE {}", event.path("")), &headers, b"").status, 204);
    assert!(rated(&hall).is_empty() && tables_with(&hall, "2015-03-04").is_empty());

    admin
        .send("PUT /api/admin/policy", json!({"registration": true, "games": "anyone", "events": "members"}))
        .json(200);
    Event::of(&Visitor::sign_up(&hall, "Cal"), false, pair()).end("1/2-1/2");
    assert_eq!(rated(&hall), ["Ada 1500", "Bea 1500"]);
}

#[test]
fn details_are_for_admins_and_the_linked_account() {
    let hall = Hall::open();
    let (admin, own, other) =
        (Visitor::admin(&hall, "Boss"), Visitor::sign_up(&hall, "Own"), Visitor::sign_up(&hall, "Other"));
    let add = |body| admin.send("POST /api/club/people", body);
    let ids = add(json!({"people": pair()})).json(200);
    let page = format!("/api/club/people/{}", text(&ids[0]));
    add(json!({"people": [{"name": "ada"}]})).is_problem(422, "already: ada");
    assert_eq!(
        admin.send("POST /api/club/matches", json!([{"name": "BEA"}, {"name": "Cal"}])).json(200),
        json!([ids[1], null])
    );
    assert_eq!(other.get(&page).status, 404);

    Event::of(&admin, false, pair()).end("1-0");
    assert_eq!(admin.send(&format!("PUT {page}"), json!({"details": pair()[0], "member": "own"})).status, 204);
    for (visitor, sees) in [(&admin, true), (&own, true), (&other, false), (&Visitor::guest(&hall), false)] {
        let all = [&page, "/api/club", "/api/club/ratings/chess/rapid"]
            .map(|path| visitor.get(path).json(200).to_string())
            .concat();
        assert_eq!(
            ["2015-03-04", "example.org", "\"Own\"", "1662"].map(|it| all.contains(it)),
            [sees, sees, sees, true]
        );
    }
    let sheet = admin.get("/api/club/people.csv").text;
    let again = hall.request("POST /api/events/sheet", "", sheet.as_bytes()).json(200);
    assert!(
        pair()[0].as_object().unwrap().iter().all(|(field, value)| again["entrants"][0][field] == *value),
        "{again}"
    );
}

#[test]
fn an_erased_person_leaves_every_table_and_no_other_rating_changes() {
    let mut hall = Hall::open();
    let admin = Visitor::admin(&hall, "Boss");
    let person = json!({"name": "Zq Gone", "rating": 1900, "born": "2015-03-04", "email": "zq@example.org", "fide_id": "7654321"});
    let people = json!([person, {"name": "Bea", "rating": 1800}, {"name": "Cal"}]);
    let online = Event::of(&admin, true, people.clone());
    online.end("0-1");
    online.give(json!({"command": "note", "text": "Zq Gone was late."}));
    let file = hall.get(&online.path("/trf"), Some(&online.token)).text;
    let imported = hall.request("POST /api/events/import", &admin.headers, file.as_bytes()).json(201);
    let id = admin.send("POST /api/club/matches", json!([person])).json(200)[0].take();
    let mut picked = people;
    picked[0]["register_id"] = id.clone();
    let uncounted = Event::of(&Visitor::guest(&hall), false, picked);
    uncounted.give(json!({"command": "strike", "player": 1}));
    let before = rated(&hall);

    assert_eq!(admin.send(&format!("DELETE /api/club/people/{}", text(&id)), Value::Null).status, 204);
    let pages = [
        online.path("/pgn"),
        online.path("/log"),
        online.path("/trf"),
        format!("/api/events/{}", text(&imported["id"])),
    ];
    let (token, headers) = (online.token, admin.headers);
    for _ in 0..2 {
        for secret in ["zq gone", "gone zq", "zq@", "2015-03-04", "2015/03/04", "7654321"] {
            assert_eq!(tables_with(&hall, secret), [""; 0], "{secret}");
        }
        for (page, token) in pages.iter().zip([None, Some(&*token), Some(&*token), None]) {
            let shown = hall.get(page, token).text;
            assert!(shown.contains("N.N. 1") && !shown.contains("Zq"), "{shown}");
        }
        assert_eq!(rated(&hall), Vec::from_iter(before.iter().filter(|line| !line.contains("Zq")).cloned()));
        assert_eq!(list(&hall.request("GET /api/club/people", &headers, b"").json(200)).len(), 2);
        hall.kill();
        hall.start();
    }
    if !hall.scratch.is_postgres() {
        wait(async { sqlx::query("PRAGMA wal_checkpoint").execute(&mut hall.scratch.connect().await).await.unwrap() });
        assert!(!String::from_utf8_lossy(&std::fs::read(hall.file()).unwrap()).contains("zq@example.org"));
    }
}

#[test]
fn a_rating_list_outlasts_a_restart_and_a_bad_file() {
    let mut hall = Hall::open();
    let admin = Visitor::admin(&hall, "Boss").headers;
    assert_eq!(hall.request("PUT /api/club/rating-list", &admin, b"Name,Elo\nAda Byron,1815\n").json(200)["rows"], 1);
    hall.request("PUT /api/club/rating-list", &admin, b"<html/>").is_problem(422, "No players");
    hall.kill();
    hall.start();
    let search = || hall.request("GET /api/club/rating-list?search=byr", &admin, b"").json(200)["found"].take();
    assert_eq!(search(), json!([{"name": "Ada Byron", "rating": 1815}]));
    assert_eq!(hall.request("DELETE /api/club/rating-list", &admin, b"").status, 204);
    assert_eq!(search(), json!([]));
}
