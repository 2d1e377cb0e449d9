use std::io::{self, BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use chesshall_server::MailSettings;
use mailin::{Action, Handler, Response, SessionBuilder, response};

use super::*;

struct Inbox {
    is_busy: bool,
    message: Vec<u8>,
    received: Sender<String>,
}

impl Handler for Inbox {
    fn rcpt(&mut self, to: &str) -> Response {
        match to {
            _ if self.is_busy => response::OUT_OF_SPACE,
            "nobody@example.org" => response::NO_MAILBOX,
            _ => response::OK,
        }
    }

    fn data(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.message.extend(bytes);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let _ = self.received.send(String::from_utf8_lossy(&self.message).replace("=\r\n", "").replace("\r\n ", " "));
        response::OK
    }
}

fn converse(mut stream: TcpStream, inbox: Inbox) -> io::Result<()> {
    let mut session = SessionBuilder::new("localhost").build(stream.peer_addr()?.ip(), inbox);
    session.greeting().write_to(&mut stream)?;
    for line in BufReader::new(stream.try_clone()?).lines() {
        let reply = session.process(format!("{}\r\n", line?).as_bytes());
        if reply.action != Action::NoReply {
            reply.write_to(&mut stream)?;
        }
    }
    Ok(())
}

#[test]
fn players_are_mailed_their_board_even_if_the_mail_server_is_busy_at_first() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    let (received, inbox) = mpsc::channel();
    std::thread::spawn(move || {
        for (count, stream) in listener.incoming().enumerate() {
            let _ =
                converse(stream.unwrap(), Inbox { is_busy: count == 0, message: vec![], received: received.clone() });
        }
    });
    let mail = MailSettings::new(&url, "Chess club <club@example.org>").unwrap();
    let event = Event::new(Hall::with(move |settings| settings.mail = Some(mail.clone())), 0, false);
    let next = || inbox.recv_timeout(Duration::from_secs(30)).unwrap();

    let made = event.send(None, json!({ "command": "register", "name": "Zoe", "email": "zoe@example.org" })).json(200);
    let welcome = next();
    assert!(
        welcome.contains("To: Zoe <zoe@example.org>") && welcome.contains("Subject: You have a place"),
        "{welcome}"
    );
    assert!(welcome.contains(&format!("/events/{}/me#{}", event.id, text(&made["token"]))), "{welcome}");

    event.ok(json!({ "command": "register", "name": "Max", "email": "nobody@example.org" }));
    event.pair(-600);
    let notice = next();
    assert!(notice.contains("Round 1: board 1, White against Max") && notice.contains("10 minutes late"), "{notice}");
    event.ok(json!({ "command": "result", "round": 1, "board": 1, "result": "1-0" }));
    event.ok(json!({ "command": "withdraw", "player": 1 }));
    assert!(next().contains("You have withdrawn"), "a result is no reason for a mail");
}
