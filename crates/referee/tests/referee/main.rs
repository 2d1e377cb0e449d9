//! The referee, driven as a server drives it.

mod arbiter;
mod cards;
mod claims;
mod clock;
mod laws;
mod offers;
mod replay;

use chesshall_referee::*;
use chesshall_rules::Side::{Black, White};
use chesshall_rules::{BySide, RuleBook, Side, Variant};
use serde_json::{Value, json};

fn terms(game: &str) -> Terms {
    Terms::new(TableSetup::board(&Variant::named(game).unwrap(), None, vec![]), RuleBook::fide(), GameMode::Friend, 0)
}

fn timed(initial: f64, increment: f64) -> Terms {
    let mut terms = terms("chess");
    terms.time = Some(BySide::from_fn(|_| TimeControl::new(initial, increment)));
    terms
}

struct Hall {
    referee: Referee,
    log: Vec<Change>,
    now: Now,
}

impl Hall {
    fn new(terms: Terms) -> Self {
        Self { referee: Referee::open(terms).unwrap(), log: vec![], now: Now { play_ms: 0, unix_ms: 0 } }
    }

    fn commit(&mut self, change: Option<Change>) {
        if let Some(change) = change {
            self.referee.apply(&change).unwrap();
            self.log.push(change);
        }
    }

    fn wait(&mut self, ms: i64) {
        self.now = Now { play_ms: self.now.play_ms + ms, unix_ms: self.now.unix_ms + ms };
        while let Some(change) = self.referee.due(self.now) {
            self.commit(Some(change));
        }
    }

    fn submit(&mut self, request: Request) -> Result<(), String> {
        self.commit(self.referee.due_before(&request, self.now));
        let change = self.referee.decide(&request, self.now).map_err(|refusal| refusal.to_string())?;
        self.commit(change);
        Ok(())
    }

    fn request(&self, side: Side, action: Value) -> Request {
        Request::new(side, self.referee.seq(), serde_json::from_value(action).unwrap())
    }

    fn send(&mut self, side: Side, action: Value) -> Result<(), String> {
        self.submit(self.request(side, action))
    }

    fn rule(&mut self, command: Value) -> Result<(), String> {
        let change = self.referee.rule(&serde_json::from_value(command).unwrap(), self.now);
        self.commit(change.map_err(|refusal| refusal.to_string())?);
        Ok(())
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.send(self.referee.turn(), json!(text)).unwrap();
        }
    }

    fn seen_by(&self, side: Side) -> Standing {
        self.referee.standing(Viewer::Seat(side), self.now)
    }

    fn can(&self, side: Side, ability: Ability) -> bool {
        self.seen_by(side).you.unwrap().can.contains(&ability)
    }

    fn left(&self) -> (i64, i64) {
        let left = self.seen_by(White).clock.unwrap().left_ms;
        (left.white, left.black)
    }

    fn end(&self) -> (&str, &str) {
        let reason = json!(self.referee.outcome().map(|outcome| outcome.reason));
        (self.referee.result().as_str(), reason.as_str().unwrap_or_default().to_owned().leak())
    }

    fn chat(&self, viewer: Viewer) -> Vec<String> {
        self.referee.chat_since(viewer, 0).items.into_iter().map(|line| line.text.to_string()).collect()
    }
}

#[track_caller]
fn refused(outcome: Result<(), String>, words: &str) {
    let reason = outcome.unwrap_err();
    assert!(reason.contains(words), "{reason}");
}

#[test]
fn mate_ends_the_game_and_each_ply_can_be_replayed() {
    let mut hall = Hall::new(terms("chess"));
    refused(hall.send(Black, json!("e7e5")), "White's turn");
    refused(hall.send(White, json!("e2e5")), "e2e5");
    hall.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    assert_eq!(hall.end(), ("1-0", "checkmate"));
    let last = hall.referee.moves_since(0).items.pop().unwrap();
    assert_eq!((&*last.san.to_string(), last.action.as_str(), last.captured.as_deref()), ("Qxf7#", "h5f7", Some("p")));
    assert_eq!((last.check, last.fen), (Some("e8".parse().unwrap()), hall.seen_by(Black).fen));
    refused(hall.send(Black, json!({"type": "resign"})), "over");
}

#[test]
fn only_a_changed_position_makes_a_request_out_of_date() {
    let mut hall = Hall::new(terms("chess"));
    let (first, second) = (hall.request(White, json!("e2e4")), hall.request(White, json!("d2d4")));
    let resignation = hall.request(Black, json!({"type": "resign"}));
    hall.send(Black, json!({"type": "chat", "text": "hello"})).unwrap();
    hall.send(Black, json!({"type": "offer", "offer": "draw"})).unwrap();
    hall.submit(first).unwrap();
    refused(hall.submit(second), "has changed");
    hall.submit(resignation).unwrap();
    assert_eq!(hall.end(), ("1-0", "resignation"));
}

#[test]
fn a_game_can_be_aborted_until_each_side_has_moved() {
    let mut hall = Hall::new(terms("chess"));
    hall.play("e4");
    hall.send(Black, json!({"type": "abort"})).unwrap();
    assert_eq!((hall.end(), hall.referee.status()), (("*", "aborted"), GameStatus::Over));

    let mut hall = Hall::new(terms("chess"));
    hall.play("e4 e5");
    refused(hall.send(White, json!({"type": "abort"})), "until each side has moved");
}

#[test]
fn chat_is_the_players_own_and_can_be_muted() {
    let mut hall = Hall::new(terms("chess"));
    let say = |text: &str| json!({"type": "chat", "text": text});
    hall.send(White, say(" good\nluck\u{202e} ")).unwrap();
    hall.send(Black, json!({"type": "mute", "on": true})).unwrap();
    hall.send(White, say("hurry")).unwrap();
    hall.send(Black, json!({"type": "mute", "on": false})).unwrap();
    assert_eq!(hall.chat(Viewer::Seat(White)), ["good luck", "hurry"]);
    assert_eq!(hall.chat(Viewer::Seat(Black)), ["good luck"]);
    assert!(hall.chat(Viewer::Spectator).is_empty());
    refused(hall.send(White, say(&"x".repeat(501))), "500 characters");
    refused((0..1_000).try_for_each(|_| hall.send(White, say("again"))), "as many messages");
    hall.play("e4");
}

#[test]
fn pgn_has_the_clocks_and_keeps_names_as_text() {
    let mut terms = timed(300.0, 2.0);
    terms.players.white.name = Some(chesshall_words::Message::verbatim("A \"B\" \\"));
    terms.tags = vec![("Round".into(), "3".into())];
    let mut hall = Hall::new(terms);
    hall.play("e4 e5");
    hall.wait(10_000);
    hall.play("Nf3");
    hall.send(Black, json!({"type": "resign"})).unwrap();
    let pgn = hall.referee.record("2026.12.25").to_string().replace('\n', " ");
    for part in
        [r#"[White "A \"B\" \\"]"#, r#"[Round "3"]"#, r#"[TimeControl "300+2"]"#, "[%clk 0:04:52]", "Black resigned"]
    {
        assert!(pgn.contains(part), "{part} is not in {pgn}");
    }
    assert!(pgn.trim_end().ends_with("1-0"), "{pgn}");
}

#[test]
fn an_outcome_is_stored_as_a_code_and_an_old_sentence_is_kept() {
    let mut hall = Hall::new(terms("chess"));
    hall.send(Black, json!({"type": "resign"})).unwrap();
    let mut stored = json!(hall.referee.outcome());
    assert_eq!(
        (&stored["reason"], &stored["text"]["code"]),
        (&json!("resignation"), &json!("referee-outcome-resigned"))
    );
    let spanish = chesshall_words::Language::accepted("es");
    let read = |stored: &Value| serde_json::from_value::<GameOutcome>(stored.clone()).unwrap();
    assert_eq!(spanish.say(&read(&stored).text), "Ganan las blancas: las negras abandonaron.");

    stored["reason"] = json!("time");
    stored["text"] = json!("White wins on time.");
    assert!(read(&stored).is_on_time());
    assert_eq!(spanish.say(&read(&stored).text), "White wins on time.");
}
