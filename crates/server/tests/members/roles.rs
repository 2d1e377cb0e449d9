//! Walks every route of the OpenAPI document in every role, against the table in `routes.txt`.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

const TOKENLESS: [&str; 4] = ["guest", "banned", "member", "admin"];
/// A stranger has a seat in some other game.
const WITH_TOKEN: [&str; 6] = ["stranger", "seat", "player", "assistant", "arbiter", "organiser"];
const HANDSHAKE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

struct Route {
    name: &'static str,
    allowed: &'static str,
    path: &'static str,
    body: &'static str,
    status: Option<u16>,
}

impl Route {
    fn all() -> Vec<Self> {
        let read = |line: &'static str| {
            let cell = |at| line.split('|').nth(at).unwrap_or_default().trim();
            let path = if cell(2).is_empty() { cell(0).split_once(' ').unwrap().1 } else { cell(2) };
            Self { name: cell(0), allowed: cell(1), path, body: cell(3), status: cell(4).parse().ok() }
        };
        include_str!("routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(read).collect()
    }

    fn allows(&self, role: &str) -> bool {
        let group = if TOKENLESS.contains(&role) { "tokenless" } else { "token" };
        self.allowed.split(' ').any(|word| ["anyone", group, role].contains(&word))
    }

    fn is_socket(&self) -> bool {
        self.name.ends_with("/live")
    }
}

/// One of each thing that a route can be about, and somebody in each role.
struct World<'a> {
    hall: &'a Hall,
    things: BTreeMap<&'static str, String>,
    /// The headers of each role but the seat.
    roles: BTreeMap<&'static str, String>,
    /// White's token for each game and invitation.
    seats: Vec<(String, String)>,
    names_used: u32,
}

fn bearer(token: &Value) -> String {
    format!("Authorization: Bearer {}\r\n", text(token))
}

impl<'a> World<'a> {
    fn new(hall: &'a Hall) -> Self {
        let things = BTreeMap::from([("$password", PASSWORD.to_owned())]);
        let roles = BTreeMap::from([("guest", String::new()), ("banned", Visitor::sign_up(hall, "Banned").headers)]);
        let mut world = Self { hall, things, roles, seats: Vec::new(), names_used: 0 };
        world.renew_accounts();
        world.visitor("admin").send("PUT /api/admin/members/Banned/ban", json!({"banned": true})).json(200);
        world.add_games();
        world.add_event();
        world.add_class();
        let get = |path| hall.get(path, None).json(200);
        let (army, deck) = (get("/api/armies/chess"), get("/api/cards")["decks"][0].take());
        world.things.extend([
            ("$draft", army["draft"].to_string()),
            ("$toml", text(&army["toml"]).to_owned()),
            ("$deck", deck.to_string()),
            ("$shared", text(&hall.post("/api/decks", None, deck).json(201)["id"]).to_owned()),
            ("$maze", get("/api/mazes/practice?rules=1.7&difficulty=easy&seed=7")["maze"].to_string()),
        ]);
        world
    }

    fn add_games(&mut self) {
        let create = |setup| self.hall.post("/api/games", None, setup).json(201);
        let war = create(json!({"game": "war", "white": "chess", "black": "chess"}));
        let (cards, other) = (create(json!({"game": "cards"})), create(json!({"game": "chess"})));
        let challenge = Visitor::guest(self.hall).invite(json!({"open": true})).json(201);
        let finished = Visitor::sign_up(self.hall, "Winner").begin_rated(&Visitor::sign_up(self.hall, "Loser"));
        finished.resign(BLACK);
        let direct = Visitor::sign_up(self.hall, "Challenger").invite(json!({"to": "Winner"})).json(201);
        self.things.insert("$direct", text(&direct["invitation"]["id"]).to_owned());
        let race = self.hall.post("/api/mazes/races", None, json!({"rules": "1.1", "difficulty": "easy"})).json(201);
        self.roles.insert("stranger", bearer(&other["seats"]["white"]));
        for (name, id, token) in [
            ("$war", &war["id"], &war["seats"]["white"]),
            ("$cards", &cards["id"], &cards["seats"]["white"]),
            ("$challenge", &challenge["invitation"]["id"], &challenge["token"]),
            ("$race", &race["id"], &race["token"]),
            ("$finished", &json!(finished.id), &json!(finished.tokens[WHITE])),
        ] {
            self.things.insert(name, text(id).to_owned());
            self.seats.push((name.to_owned(), bearer(token)));
        }
    }

    fn add_class(&mut self) {
        let coach = Visitor::admin(self.hall, "Coach");
        let create = |path: &str, body| text(&coach.send(&format!("POST /api/{path}"), body).json(201)).to_owned();
        let class = create("classes", json!({"name": "Juniors", "chat": true}));
        let homework = json!({"title": "Mates", "tasks": [{"type": "puzzle", "id": "opera"}]});
        let homework = create(&format!("classes/{class}/homework"), homework);
        self.things.extend([
            ("$class", class),
            ("$homework", homework),
            ("$study", create("studies", json!({"title": "Pins"}))),
        ]);
    }

    fn add_event(&mut self) {
        let made = self.hall.post("/api/events", None, json!({"name": "Open", "online": true})).json(201);
        let (path, organiser) = (format!("/api/events/{}", text(&made["id"])), made["organiser"].as_str());
        let people = ["Ada", "Bea", "Cal", "Dee"].map(|name| json!({"name": name}));
        for command in [
            json!({"command": "enrol", "people": people}),
            json!({"command": "pair", "starts": jiff::Timestamp::now()}),
        ] {
            self.hall.post(&format!("{path}/commands"), organiser, command).json(200);
        }
        let get = |rest| self.hall.get(&format!("{path}{rest}"), organiser);
        let desk = get("").json(200);
        self.roles.extend([
            ("organiser", bearer(&made["organiser"])),
            ("arbiter", bearer(&desk["staff"]["tokens"]["arbiter"])),
            ("assistant", bearer(&desk["staff"]["tokens"]["assistant"])),
            ("player", bearer(&get("/entries").json(200)[0]["token"])),
        ]);
        let things = [("$settings", desk["settings"].to_string()), ("$trf", get("/trf").text)];
        self.things.extend(things.into_iter().chain([("$event", text(&made["id"]).to_owned())]));
    }

    fn visitor(&self, role: &str) -> Visitor<'a> {
        Visitor { hall: self.hall, headers: self.roles.get(role).cloned().unwrap_or_default() }
    }

    fn fresh_name(&mut self) -> String {
        self.names_used += 1;
        format!("Member{}", self.names_used)
    }

    /// Some routes sign their user out.
    fn renew_accounts(&mut self) {
        if self.visitor("member").name().is_null() {
            let member = Visitor::sign_up(self.hall, &self.fresh_name());
            let admin = Visitor::admin(self.hall, &self.fresh_name());
            self.roles.extend([("member", member.headers), ("admin", admin.headers)]);
        }
    }

    fn status(&mut self, route: &Route, role: &str, more_headers: &str) -> u16 {
        let fresh = self.fresh_name();
        let fill = |template: &str| {
            self.things.iter().fold(template.replace("$fresh", &fresh), |text, (name, thing)| text.replace(name, thing))
        };
        let seat = || &self.seats.iter().find(|(name, _)| route.path.contains(name)).unwrap_or(&self.seats[0]).1;
        let headers = format!("{}{more_headers}", self.roles.get(role).unwrap_or_else(seat));
        let line = format!("{} {}", route.name.split(' ').next().unwrap(), fill(route.path));
        if !route.is_socket() {
            return self.hall.request(&line, &headers, fill(route.body).as_bytes()).status;
        }
        let (mut stream, mut head) = (TcpStream::connect(self.hall.address()).unwrap(), [0; 12]);
        write!(stream, "{line} HTTP/1.1\r\nHost: hall.test\r\n{HANDSHAKE}{headers}\r\n").unwrap();
        stream.read_exact(&mut head).unwrap();
        str::from_utf8(&head[9..]).unwrap().parse().unwrap()
    }
}

#[test]
fn every_route_is_known_and_lets_in_exactly_its_roles() {
    let (hall, routes) = (Hall::with(|settings| settings.rate_limits = false), Route::all());
    let document = hall.get("/api/openapi.json", None).json(200);
    let served = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let (served, known): (BTreeSet<_>, BTreeSet<_>) =
        (served.collect(), routes.iter().map(|route| route.name.to_owned()).collect());
    let differing: Vec<_> = served.symmetric_difference(&known).collect();
    assert!(
        differing.is_empty(),
        "tests/members/routes.txt must say who may use each route, and no other: {differing:?}"
    );

    let (mut world, mut faults) = (World::new(&hall), Vec::new());
    for route in &routes {
        for role in TOKENLESS.into_iter().chain(WITH_TOKEN) {
            let acts = route.is_socket() || !route.name.starts_with("GET");
            if acts && world.status(route, role, "Origin: http://other.example\r\n") != 403 {
                faults.push(format!("{} lets another site act as {role}", route.name));
            }
            let status = world.status(route, role, "");
            let fits = match (route.allows(role), route.status) {
                (true, Some(expected)) => status == expected,
                (true, None) => status < 300,
                (false, _) => matches!(status, 401 | 403),
            };
            faults.extend((!fits).then(|| format!("{} gives {role} {status}", route.name)));
        }
        world.renew_accounts();
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
