use super::*;

struct Invitation {
    id: String,
    host: String,
    code: String,
}

impl Invitation {
    fn create(hall: &Hall, setup: Value) -> Self {
        let made =
            hall.post("/api/invitations", None, json!({"setup": setup, "side": "black", "name": "Host"})).json(201);
        let (_, code) = text(&made["invitation"]["share"]["url"]).split_once('#').unwrap();
        Self { id: text(&made["invitation"]["id"]).into(), host: text(&made["token"]).into(), code: code.into() }
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/invitations/{}{rest}", self.id)
    }

    fn join(&self, hall: &Hall, secret: &str) -> Reply {
        hall.post(&self.path("/join"), None, json!({"code": self.code, "secret": secret.repeat(16), "name": "Guest"}))
    }

    fn command(&self, hall: &Hall, token: &str, command: Value) -> Reply {
        hall.post(&self.path("/commands"), Some(token), command)
    }
}

#[test]
fn a_link_seats_one_friend_however_often_they_try() {
    let hall = Hall::open();
    let invitation = Invitation::create(&hall, json!({"game": "chess", "clock": {"initial": 300}}));
    let mut host = hall.socket(&invitation.path("/live"), Some(&invitation.host)).unwrap();
    let preview = hall.get(&invitation.path(""), None);
    assert_eq!(preview.json(200)["time"]["white"]["initial"], 300.0);
    assert!(!preview.text.contains(&invitation.code));
    let listed = hall.get(&format!("/api/games?ids=unknown,{}", invitation.id), None).json(200);
    assert_eq!((&listed["games"], &listed["invitations"][0]["status"]), (&json!([]), &json!("open")));
    hall.post(&invitation.path("/join"), None, json!({"code": "cut", "secret": "s".repeat(16)}))
        .is_problem(403, "link");

    let guest = text(&invitation.join(&hall, "a").json(200)["token"]).to_owned();
    assert_eq!(invitation.join(&hall, "a").json(200)["token"], guest);
    invitation.join(&hall, "b").is_problem(409, "Somebody else");
    assert!(!host.until(|view| view["status"] == "started").to_string().contains(&guest));

    let game = Game { id: invitation.id, tokens: [Some(guest), Some(invitation.host)] };
    game.play(&hall, "e4 e5");
    let info = &game.view(&hall, None)["info"];
    assert_eq!((&info["mode"], &info["players"]["white"]["name"]), (&json!("friend"), &json!("Guest")));
}

#[test]
fn a_war_starts_when_both_accept_the_same_match_up() {
    let mut hall = Hall::open();
    let invitation = Invitation::create(&hall, json!({"game": "war", "black": "xiangqi"}));
    let joined = invitation.join(&hall, "a").json(200);
    let (guest, host) = (text(&joined["token"]), invitation.host.as_str());
    assert_eq!(joined["invitation"]["status"], "choosing");
    invitation.command(&hall, host, json!({"type": "accept", "terms": 1})).json(200);

    let toml = chesshall_rules::Army::built_in("chess").unwrap().to_toml().replacen("\"Chess\"", "\"My own\"", 1);
    let picked = invitation.command(&hall, guest, json!({"type": "army", "army": {"toml": toml}})).json(200);
    assert_eq!(
        (&picked["board"]["title"], &picked["accepted"]["black"]),
        (&json!("My own against Xiangqi"), &json!(false))
    );
    invitation.command(&hall, host, json!({"type": "handicap", "removed": ["e5"]})).is_problem(422, "e5");
    let handicap =
        json!({"type": "handicap", "removed": ["d1"], "clock": {"initial": 60}, "black_clock": {"initial": 300}});
    for _ in 0..2 {
        assert_eq!(invitation.command(&hall, host, handicap.clone()).json(200)["terms"], 3);
    }
    invitation.command(&hall, guest, json!({"type": "accept", "terms": 2})).is_problem(409, "changed");
    invitation.command(&hall, guest, json!({"type": "accept", "terms": 3})).json(200);
    hall.get(&format!("/api/games/{}", invitation.id), None).is_problem(404, "no such game");

    hall.kill();
    hall.start();
    for _ in 0..2 {
        assert_eq!(
            invitation.command(&hall, host, json!({"type": "accept", "terms": 3})).json(200)["status"],
            "started"
        );
    }
    let view = hall.get(&format!("/api/games/{}", invitation.id), Some(guest)).json(200);
    assert!(text(&view["fen"]).contains("/RNB1KBNR1 w"), "{}", view["fen"]);
    assert_eq!(view["clock"]["left_ms"], json!({"white": 60_000, "black": 300_000}));
}

#[test]
fn a_cancelled_invitation_seats_nobody() {
    let hall = Hall::open();
    let invitation = Invitation::create(&hall, json!({"game": "shogi"}));
    invitation.command(&hall, &invitation.host, json!({"type": "army", "army": "chess"})).is_problem(422, "fixed");
    invitation.command(&hall, &invitation.code, json!({"type": "cancel"})).is_problem(403, "neither seat");
    invitation.command(&hall, &invitation.host, json!({"type": "cancel"})).json(200);
    invitation.join(&hall, "a").is_problem(410, "cancelled");
}

#[test]
fn a_link_says_whether_others_can_open_it() {
    let hall = Hall::open();
    let share = |headers| hall.request("GET /api/hall", headers, b"").json(200)["share"].take();
    let local = share("Host: localhost:8064\r\n");
    assert!(local["reachable"] == false && text(&local["advice"]).contains("--lan"), "{local}");
    let public = share("Host: chess.example.org\r\nX-Forwarded-Proto: https\r\n");
    assert_eq!((&public["url"], &public["reachable"]), (&json!("https://chess.example.org/"), &json!(true)));
    assert!(text(&public["qr_svg"]).contains("<svg"));
}
