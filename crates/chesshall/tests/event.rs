//! `chesshall serve --demo`, and `chesshall event` beside it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The reply to a request for the event that a desk's link names, with that link's token.
fn open(hall: &str, link: &str) -> String {
    let (id, token) = link.trim().split_once("/events/").unwrap().1.split_once("/desk#").unwrap();
    let mut stream = TcpStream::connect(hall).unwrap();
    write!(stream, "GET /api/events/{id} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn the_demo_is_in_progress_and_its_lost_link_is_replaced_while_the_hall_runs() {
    let folder = tempfile::tempdir().unwrap();
    let chesshall = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chesshall"));
        command.args(arguments).arg("--database").arg(folder.path().join("hall.db"));
        command
    };
    assert_eq!(chesshall(&["event", "list"]).output().unwrap().status.code(), Some(2));

    let mut hall = Running(chesshall(&["serve", "--demo", "--listen", "0"]).stdout(Stdio::piped()).spawn().unwrap());
    let lines = BufReader::new(hall.0.stdout.as_mut().unwrap()).lines();
    let old = lines.map(Result::unwrap).find(|line| line.contains("/desk#")).unwrap();
    let address = old.split('/').nth(2).unwrap();
    let desk = open(address, &old);
    assert!(
        ["\"disputed\":true", "\"status\":\"cut\"", "flag has fallen"].iter().all(|part| desk.contains(part)),
        "{desk}"
    );

    assert_eq!(chesshall(&["event", "link", "Winter open"]).output().unwrap().status.code(), Some(2));
    let new = String::from_utf8(chesshall(&["event", "link", "demo OPEN"]).output().unwrap().stdout).unwrap();
    assert!(
        open(address, &new).contains("\"role\":\"organiser\"") && open(address, &old).contains("has been replaced")
    );

    drop(hall);
    let listed = || chesshall(&["event", "list"]).output().unwrap().stdout;
    let before = listed();
    let mut hall = Running(chesshall(&["serve", "--demo", "--listen", "0"]).stdout(Stdio::piped()).spawn().unwrap());
    let lines = BufReader::new(hall.0.stdout.as_mut().unwrap()).lines();
    let again = lines.map(Result::unwrap).find(|line| line.contains("/desk#")).unwrap();
    assert!(open(again.split('/').nth(2).unwrap(), &again).contains("\"role\":\"organiser\""));
    assert_eq!(listed(), before);
}
