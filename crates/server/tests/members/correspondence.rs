use chesshall_server::MailSettings;

use super::smtp::{CERTIFICATE, Smtp};
use super::*;

fn mailing() -> (Hall, Smtp) {
    let smtp = Smtp::start(true);
    let url = format!("smtps://club:secret@127.0.0.1:{}?ca={CERTIFICATE}", smtp.port);
    let mail = MailSettings::new(&url, "club@example.org").unwrap();
    let hall = Hall::with(move |settings| {
        (settings.mail, settings.public_url) = (Some(mail.clone()), Some("https://chess.example.org".to_owned()));
    });
    (hall, smtp)
}

fn give(visitor: &Visitor, address: &str) -> Reply {
    visitor.send("PUT /api/account/mail", json!({ "address": address }))
}

/// Waits for the letter with this number, from 0.
#[track_caller]
fn letter(smtp: &Smtp, number: usize) -> String {
    eventually(|| smtp.state().letters.get(number).cloned())
}

fn each_move(seconds: u32) -> Value {
    json!({ "setup": { "game": "chess", "clock": { "initial": seconds, "per_move": true } } })
}

#[test]
fn a_member_who_has_confirmed_is_told_of_each_turn_once_and_then_of_low_time() {
    let (hall, smtp) = mailing();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    let slow = ada.meet(&bea, each_move(3 * 86_400));
    slow.play("e4 e5");
    give(&ada, "ada@example.org.").is_problem(422, "is not like");
    assert_eq!(give(&ada, "ada@example.org").json(200)["confirmed"], false);
    let request = letter(&smtp, 0);
    let code = request.split("/account/confirm#").nth(1).unwrap().lines().next().unwrap();
    assert!(!request.contains("Ada"));
    assert_eq!(hall.post("/api/account/mail/confirm", None, json!({ "code": code })).status, 204);
    let turn = letter(&smtp, 1);
    for part in ["Subject: It is your move against Bea (Chess)", "71 hours", &format!("example.org/game/{}", slow.id)] {
        assert!(turn.contains(part), "{part} in {turn}");
    }
    slow.act(BLACK, json!({ "type": "chat", "text": "Take your time" })).json(200);

    let quick = bea.meet(&ada, each_move(12));
    let present = ada.socket("/api/account/live");
    quick.play("e4 e5");
    drop(present);
    quick.play("Nf3");
    assert!(letter(&smtp, 2).contains("It is your move"));
    assert!(letter(&smtp, 3).contains("Your time against Bea is running out"));
    let listed = ada.get(&format!("/api/games?ids={}", slow.id)).json(200);
    assert!((259_000_000..259_200_000).contains(&listed["games"][0]["left_ms"].as_i64().unwrap()));
    assert_eq!(smtp.state().letters.len(), 4);
}

#[test]
fn nobody_can_have_the_hall_write_to_an_address_again_and_again() {
    let (hall, _smtp) = mailing();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    for address in ["cy@example.org", "CY@example.org", "cy+1@example.org"] {
        give(&ada, address).json(200);
    }
    give(&ada, "dee@example.org").is_problem(429, "Try again tomorrow");
    give(&bea, "cy@example.org").is_problem(429, "Try again tomorrow");
    assert!(ada.get("/api/account/export").text.contains("cy+1@example.org"));
    assert_eq!(ada.send("DELETE /api/account/mail", json!({})).json(200)["address"], Value::Null);
}
