use std::sync::mpsc;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const KILLS: usize = 200;
const TABLES: u64 = 8;
/// Then the side on move resigns.
const PLIES: usize = 10;

/// A game, and all that its players have been told.
struct Record {
    game: Game,
    acknowledged: Vec<Value>,
    /// Sent, and not answered.
    in_doubt: Option<Value>,
}

impl Record {
    /// The hall must have all that it acknowledged, once, and at most the action in doubt besides.
    fn check(&self, view: &Value) {
        let mut stored: Vec<Value> = view["moves"].as_array().unwrap().iter().map(|ply| ply["move"].clone()).collect();
        stored.extend((view["outcome"]["reason"] == "resignation").then(|| json!({"type": "resign"})));
        let sent: Vec<Value> = self.acknowledged.iter().chain(&self.in_doubt).cloned().collect();
        assert!(stored == self.acknowledged || stored == sent, "{stored:?} is stored, and {sent:?} was sent");
        assert_eq!(view["seq"], stored.len() + 1);
    }
}

/// Plays until the hall is gone. After a kill it first sends again what was in doubt.
fn play(client: &Client, records: &mut Vec<Record>, random: &mut ChaCha8Rng, played: &mpsc::Sender<()>) -> Option<()> {
    loop {
        let record = records.last_mut()?;
        let plies = record.acknowledged.len();
        let view = client.view(&record.game, plies)?;
        record.check(&view);
        if view["result"] != "*" && record.in_doubt.is_none() {
            records.push(Record { game: client.create()?, acknowledged: Vec::new(), in_doubt: None });
            continue;
        }
        let action = record.in_doubt.get_or_insert_with(|| match plies {
            PLIES => json!({"type": "resign"}),
            _ => view["legal"].as_array().unwrap().choose(random).unwrap().clone(),
        });
        let (status, view) = client.act(&record.game, plies, action)?;
        assert_eq!(status, 200, "{view}");
        record.acknowledged.extend(record.in_doubt.take());
        record.check(&view);
        let _ = played.send(());
    }
}

#[test]
fn no_acknowledged_move_or_result_is_lost_or_doubled_in_two_hundred_kills() {
    let scratch = Scratch::new();
    let start = || Hall::serve(&mut Command::new(CHESSHALL), &scratch);
    let (mut hall, mut random) = (start(), ChaCha8Rng::seed_from_u64(0));
    let first = || Record { game: hall.client.create().unwrap(), acknowledged: Vec::new(), in_doubt: None };
    let mut tables: Vec<_> = (1..=TABLES).map(|seed| (vec![first()], ChaCha8Rng::seed_from_u64(seed))).collect();
    let mut cut_short = 0;
    for _ in 0..KILLS {
        let (client, (played, moves)) = (hall.client.clone(), mpsc::channel());
        std::thread::scope(|scope| {
            for (records, random) in &mut tables {
                let (client, played) = (&client, played.clone());
                scope.spawn(move || play(client, records, random, &played));
            }
            drop(played);
            // By moves and not by time, so that a slow machine is killed under load too.
            moves.iter().take(random.random_range(1..=16)).for_each(drop);
            std::thread::sleep(Duration::from_micros(random.random_range(0..5_000)));
            drop(hall);
        });
        cut_short += tables.iter().filter(|(records, _)| records.last().unwrap().in_doubt.is_some()).count();
        hall = start();
    }

    let (mut actions, mut results) = (0, 0);
    for record in tables.iter().flat_map(|(records, _)| records) {
        let view = hall.client.view(&record.game, 0).unwrap();
        record.check(&view);
        let listed = hall.client.call(&record.game.path.replace("games/", "games?ids="), "", &Value::Null).unwrap().1;
        assert_eq!(listed["games"][0]["result"], view["result"]);
        actions += record.acknowledged.len();
        results += usize::from(view["result"] != "*");
    }
    println!("{actions} actions and {results} results were kept, and {cut_short} requests were cut short");
    assert!(actions > KILLS && results > KILLS / 10 && cut_short > KILLS / 2);
}
