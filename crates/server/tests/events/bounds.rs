//! One visitor's work and bytes leave room for everybody else's.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use super::*;

fn forecast(event: &Event, players: usize, rounds: usize) -> Value {
    let mut settings = event.view()["settings"].take();
    settings["rounds"] = json!(vec![json!({ "minutes": 5, "increment": 0 }); rounds]);
    json!({ "settings": settings, "players": players })
}

fn is_answered(client: &TcpStream) -> bool {
    !client.peek(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[test]
fn forecasts_keep_nobody_waiting_and_end_with_their_clients() {
    let event = Event::new(Hall::on_file(), 2, false);
    event.pair(0);
    let (huge, small) = (forecast(&event, 120, 119).to_string(), forecast(&event, 8, 3));
    let ask = |_| {
        let mut client = TcpStream::connect(event.hall.address()).unwrap();
        write!(client, "POST /api/events/forecast HTTP/1.0\r\nContent-Length: {}\r\n\r\n{huge}", huge.len()).unwrap();
        client.set_nonblocking(true).unwrap();
        client
    };
    let ask_small = || event.hall.post("/api/events/forecast", None, small.clone());

    let few: Vec<_> = (0..4).map(ask).collect();
    assert_eq!(ask_small().json(200)["players"], 8);
    event.ok(json!({ "command": "report", "round": 1, "board": 1, "result": "1-0" }));
    event.hall.post("/api/games", None, json!({ "game": "chess" })).json(201);
    assert!(!few.iter().any(is_answered));

    let many: Vec<_> = (0..60).map(ask).collect();
    let (mut refused, mut reply) = (eventually(|| many.iter().find(|client| is_answered(client))), String::new());
    refused.set_nonblocking(false).and_then(|()| refused.read_to_string(&mut reply)).unwrap();
    assert!(reply.starts_with("HTTP/1.0 429") && reply.contains("retry-after: 1\r\n"), "{reply}");
    drop((few, many));
    eventually(|| (ask_small().status == 200).then_some(()));
}

/// They have an army of 60 kB.
fn bulky_settings(event: &Event) -> Value {
    let chess = event.hall.get("/api/armies/chess", None).json(200)["toml"].take();
    let mut settings = event.view()["settings"].take();
    settings["army"] = json!({ "name": "Padded", "toml": format!("# {}\n{}", "x".repeat(60_000), text(&chess)) });
    settings
}

#[test]
fn a_set_up_that_is_changed_without_end_fills_only_its_own_room() {
    let mut event = Event::new(Hall::open(), 2, false);
    let mut settings = bulky_settings(&event);
    let mut configure = |event: &Event, turn: u32| {
        settings["venue"] = json!(format!("Room {turn}"));
        event.send(Some(&event.organiser), json!({ "command": "configure", "settings": settings }))
    };
    let taken = (0..200).take_while(|&turn| configure(&event, turn).status == 200).count();
    assert!((120..145).contains(&taken), "{taken}");
    event.hall.stop();
    event.hall.start();
    configure(&event, 200).is_problem(422, "set-up: they fill 8 MiB");
    event.pair(0);
    event.send(Some(&event.tokens[0]), json!({ "command": "call", "reason": "A fallen flag" })).json(200);
    event.ok(json!({ "command": "report", "round": 1, "board": 1, "result": "1-0" }));
}

#[test]
fn every_event_is_on_one_page_of_the_list() {
    let hall = Hall::open();
    let create = |number| hall.post("/api/events", None, json!({ "name": format!("Open {number}") })).json(201);
    let mut made: Vec<_> = (0..103).map(|number| text(&create(number)["id"]).to_owned()).collect();
    let first = hall.get("/api/events", None).json(200);
    let second = hall.get(&format!("/api/events?after={}", text(&first["next"])), None).json(200);
    let pages = [&first, &second].map(|page| page["events"].as_array().unwrap());
    let mut listed: Vec<_> = pages.into_iter().flatten().map(|event| text(&event["id"])).collect();
    listed.sort();
    made.sort();
    assert!(pages[0].len() == 100 && second["next"].is_null());
    assert_eq!(listed, made);
}
