use super::*;

fn listed(hall: &Hall, what: &str, query: &str) -> Vec<Value> {
    list(&hall.get(&format!("/api/lobby/{what}?{query}"), None).json(200)[what]).clone()
}

#[test]
fn every_game_can_be_offered_rated_and_is_listed_until_it_is_accepted() {
    let hall = Hall::open();
    let (ada, bea) = (Visitor::sign_up(&hall, "Ada"), Visitor::sign_up(&hall, "Bea"));
    let kinds = ["chess", "xiangqi", "shogi", "jungle", "war", "cards"];
    ada.invite(json!({})).json(201);
    for kind in kinds {
        let host = ada.invite(json!({"setup": timed(kind), "open": true, "rated": true})).json(201);
        assert_eq!(listed(&hall, "challenges", "").len(), 1);
        let [challenge] = &listed(&hall, "challenges", &format!("game={kind}"))[..] else { panic!("{kind}") };
        assert_eq!(
            (&challenge["name"], &challenge["rating"]["points"], &challenge["custom"]),
            (&json!("Ada"), &json!(1500), &json!(false))
        );
        let guest = bea.accept(&host).json(200);
        let id = text(&challenge["id"]);
        if kind == "war" {
            let command = |seated: &Value, body| {
                hall.post(&format!("/api/invitations/{id}/commands"), seated["token"].as_str(), body)
            };
            command(&host, json!({"type": "handicap", "removed": ["a1"]})).is_problem(422, "no handicap");
            command(&guest, json!({"type": "army", "army": "shogi"})).json(200);
            for seated in [&host, &guest] {
                command(seated, json!({"type": "accept", "terms": 2})).json(200);
            }
        }
        let info = hall.get(&format!("/api/games/{id}"), None).json(200)["info"].take();
        assert_eq!((&info["rated"], &info["mode"]), (&json!(true), &json!("lobby")));
        let rating = json!({"points": 1500, "provisional": true});
        assert_eq!(info["players"]["black"], json!({"name": "Bea", "member": true, "bot": null, "rating": rating}));
        assert_eq!(bea.history("Ada", &format!("game={kind}")), [id]);
    }
    assert!(listed(&hall, "challenges", "").is_empty());
}

#[test]
fn the_lobbys_socket_sends_its_lists_and_then_what_changes_in_them() {
    let hall = Hall::open();
    let (ada, bea) = (Visitor::sign_up(&hall, "Ada"), Visitor::sign_up(&hall, "Bea"));
    let [mut all, mut shogi] =
        ["", "?game=shogi"].map(|only| hall.socket(&format!("/api/lobby/live{only}"), None).unwrap());
    let [mut page, _] = [&mut all, &mut shogi].map(|socket| socket.until(|news| news["type"] == "page")["page"].take());
    assert!(list(&page["waiting"]["challenges"]).is_empty());
    ada.invite(json!({"open": true})).json(201);
    bea.invite(json!({"setup": timed("shogi"), "open": true})).json(201);
    while list(&page["waiting"]["challenges"]).len() < 2 {
        let mut news = all.until(|_| true);
        match serde_json::from_value::<json_patch::Patch>(news["patch"].take()) {
            Ok(patch) => json_patch::patch(&mut page, &patch).unwrap(),
            Err(_) => page = news["page"].take(),
        }
    }
    assert_eq!(list(&page["waiting"]["challenges"]), &listed(&hall, "challenges", ""));
    let news = shogi.until(|_| true).to_string();
    assert!(news.contains("Bea") && !news.contains("Ada"), "{news}");
}

#[test]
fn a_rated_game_takes_two_members_and_even_terms() {
    let hall = Hall::open();
    let (ada, guest) = (Visitor::sign_up(&hall, "Ada"), Visitor::guest(&hall));
    guest.invite(json!({"rated": true})).is_problem(401, "Sign in");
    let challenge = ada.invite(json!({"open": true, "rated": true})).json(201);
    guest.accept(&challenge).is_problem(401, "Sign in");
    ada.accept(&challenge).is_problem(422, "your own challenge");
    for (field, value, words) in [
        ("removed", json!(["d8"]), "all its pieces"),
        ("fen", json!("4k3/8/8/8/8/8/8/3QK3 w - - 0 1"), "usual position"),
        ("clock", Value::Null, "needs a clock"),
        ("black_clock", json!({"initial": 1}), "same time"),
    ] {
        let mut setup = timed("chess");
        setup[field] = value;
        ada.invite(json!({"setup": setup, "rated": true})).is_problem(422, words);
    }
    let commands = format!("/api/invitations/{}/commands", text(&challenge["invitation"]["id"]));
    let listed_after = |command| {
        hall.post(&commands, challenge["token"].as_str(), json!({"type": command})).json(200);
        listed(&hall, "challenges", "").len()
    };
    assert_eq!(["wait", "cancel", "wait"].map(listed_after), [1, 0, 0]);
}

#[test]
fn of_several_who_accept_at_once_one_gets_the_seat() {
    let hall = Hall::open();
    let challenge = Visitor::guest(&hall).invite(json!({"open": true})).json(201);
    let guests = [1, 2, 3, 4].map(|number| Visitor::guest(&hall).with(&format!("X-Guest: {number}")));
    let mut statuses = std::thread::scope(|scope| {
        guests.each_ref().map(|guest| scope.spawn(|| guest.accept(&challenge).status)).map(|one| one.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[test]
fn a_public_game_is_listed_from_its_first_moves_to_its_end_and_a_private_one_never() {
    let hall = Hall::open();
    let guest = Visitor::guest(&hall);
    let (public, private) = (guest.meet(&guest, json!({"open": true})), guest.meet(&guest, json!({})));
    assert!(listed(&hall, "games", "").is_empty());
    public.play("e4 e5 Nf3");
    private.play("e4 e5 Nf3");
    let [live] = &listed(&hall, "games", "")[..] else { panic!("not one game") };
    assert_eq!((text(&live["id"]), &live["plies"]), (&*public.id, &json!(3)));
    assert!(listed(&hall, "games", "game=shogi").is_empty());
    public.resign(BLACK);
    assert!(listed(&hall, "games", "").is_empty());
    hall.get("/api/lobby/games?game=go", None).is_problem(400, "no game called");
    hall.get("/api/lobby/games?after=soon", None).is_problem(400, "of a page");
}

#[test]
fn a_challenge_lapses_without_its_host_unless_it_is_a_members_slow_one_and_nobody_fills_the_list() {
    let hall = Hall::open();
    let (ada, guest) = (Visitor::sign_up(&hall, "Ada"), Visitor::guest(&hall));
    let slow = json!({"open": true, "setup": {"game": "chess", "clock": {"initial": 86_400}}});
    let waiting = guest.invite(slow.clone()).json(201);
    (0..8).for_each(|_| drop(ada.invite(slow.clone()).json(201)));
    ada.invite(json!({"open": true})).json(201);
    assert_eq!(listed(&hall, "challenges", "").len(), 1 + 6);

    hall.scratch.execute("UPDATE challenges SET listed_until = listed_until - 91000");
    assert_eq!(listed(&hall, "challenges", "").len(), 5);
    let commands = format!("/api/invitations/{}/commands", text(&waiting["invitation"]["id"]));
    hall.post(&commands, waiting["token"].as_str(), json!({"type": "wait"})).json(200);
    assert_eq!(listed(&hall, "challenges", "").len(), 1 + 5);
}

#[test]
fn a_member_whose_challenge_is_accepted_has_only_those_of_days_left() {
    let hall = Hall::open();
    let [ada, bea, cem] = ["Ada", "Bea", "Cem"].map(|name| Visitor::sign_up(&hall, name));
    let [blitz, rapid, slow] = [300, 600, 86_400].map(|initial| {
        ada.invite(json!({"open": true, "setup": {"game": "chess", "clock": {"initial": initial}}})).json(201)
    });
    bea.accept(&blitz).json(200);
    assert_eq!(listed(&hall, "challenges", "").len(), 1);
    cem.accept(&rapid).is_problem(410, "cancelled");
    cem.accept(&slow).json(200);
}
