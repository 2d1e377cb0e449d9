//! Random commands in every format that has rounds. No game is lost, nobody has two at once, and the event can be played to its end.

use std::collections::HashSet;

use chesshall_tournament::event::{Course, EventView, Group, Stage};
use chesshall_tournament::trf;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn any(view: &EventView, random: &mut ChaCha8Rng) -> Value {
    let sides = if view.format.teams { 7 } else { 13 };
    let [player, other, white, black] = [13, 13, sides, sides].map(|most| random.random_range(1..most));
    let yes = random.random_ratio(3, 4);
    let round = if yes { view.round.0 } else { random.random_range(0..=view.rounds.len() as u32) };
    let (board, result) = (random.random_range(1..8), ["1-0", "0-1", "1/2-1/2", "1/2-1/2", "+-", "--"].choose(random));
    let open = view.rounds.iter().flat_map(|round| round.boards.iter().map(|board| (round.round, board)));
    let open = open.into_iter().find(|(_, board)| board.black.is_some() && board.result.is_none());
    match (random.random_range(0..30), open) {
        (0, _) => {
            json!({ "command": "register", "name": format!("N{}", view.seq), "club": format!("C{}", player % 5), "present": true })
        }
        (1, _) => json!({ "command": if yes { "return" } else { "withdraw" }, "player": player }),
        (2, _) => json!({ "command": if yes { "strike" } else { "disqualify" }, "player": player, "reason": "Why" }),
        (3, _) => json!({ "command": "bye", "player": player, "round": round + 1, "wanted": yes }),
        (4..7, _) => {
            json!({ "command": "seat", "round": (!yes).then_some(round), "white": white, "black": (board > 1).then_some(black), "anyway": true })
        }
        (7, _) => json!({ "command": "swap", "first": white, "second": black }),
        (8, _) => {
            json!({ "command": "line-up", "round": round, "team": white, "players": [yes.then_some(player), other], "anyway": true })
        }
        (9, _) => {
            let mut players = view.teams.choose(random).map(|it| it.team.players.clone()).unwrap_or_default();
            players.sort_by_key(|no| (no.0 + player) % 3);
            json!({ "command": "team", "team": white, "name": format!("T{white}"), "players": players, "withdrawn": board == 1 })
        }
        (10..13, _) => {
            let redo = [None, Some("keep"), Some("unstarted"), Some("unfinished")].choose(random);
            json!({ "command": "result", "round": round.saturating_sub(u32::from(yes)), "board": board, "result": result, "redo": redo })
        }
        (13, _) => json!({ "command": "undo", "seq": view.seq - random.random_range(0..4) }),
        (14, _) => json!({ "command": "move", "round": round, "board": board, "online": yes }),
        (15, _) => json!({ "command": if yes { "close" } else { "begin" } }),
        (16, _) => json!({ "command": if yes { "draft" } else { "publish" }, "anyway": true }),
        (_, Some((round, open))) => {
            json!({ "command": "result", "round": round, "board": open.number, "result": result })
        }
        (_, None) => json!({ "command": if yes { "close" } else { "pair" } }),
    }
}

fn check(run: &Run, before: &EventView, command: &Value) {
    let view = run.event.view();
    for (round, published) in view.rounds.iter().enumerate() {
        let boards = published.boards.iter().filter(|board| board.result.is_none());
        let seated: Vec<PlayerNo> = boards.flat_map(|board| [Some(board.white), board.black]).flatten().collect();
        assert_eq!(HashSet::<_>::from_iter(&seated).len(), seated.len(), "{command}: {published:?}");
        assert!(seated.iter().all(|&no| run.event.participant(no).is_some()), "{command}");
        let earlier = before.rounds.get(round).into_iter().flat_map(|round| &round.boards);
        for old in earlier
            .filter(|board| board.result.is_some_and(|result| result.is_played()) && command["command"] != "undo")
        {
            let is_kept = |new: &Board| {
                (new.number, new.white, new.black) == (old.number, old.white, old.black) && new.result.is_some()
            };
            assert!(published.boards.iter().any(is_kept), "{command} lost {old:?}");
        }
    }
    let playing: Vec<_> =
        run.event.online_games().into_iter().filter(|game| game.is_live).flat_map(|game| game.players).collect();
    assert_eq!(HashSet::<_>::from_iter(&playing).len(), playing.len(), "{command}");
}

fn read_everything(run: &Run) {
    let event = &run.event;
    assert!(event.participants().iter().all(|player| event.card(player.no).is_some()));
    assert_eq!(run.replayed().shown(), run.shown());
    assert!(
        event.desk(Actor::Organiser).is_some() && event.publication(Language::english()).to_html().contains("<table>")
    );
    for section in 0..event.tables().len() {
        let file = event.trf(Actor::Organiser, section, Default::default(), &TimeZone::UTC).unwrap();
        let report = trf::read(file.as_bytes()).unwrap_or_else(|error| panic!("{error}: {file}"));
        assert!(report.teams.is_none_or(|teams| teams.is_ok()), "{file}");
    }
}

#[test]
fn whatever_is_done() {
    for seed in 0..std::env::var("SIMULATED_EVENTS").map_or(36, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let by_rounds = Vec::from_iter(FormatName::ALL.into_iter().filter(|it| it.traits().course != Course::Session));
        let mut run = Run::preset(Preset::Fide, 0, |settings| {
            settings.system = by_rounds[seed as usize % by_rounds.len()];
            (settings.online, settings.knockout.third_place) = (random.random(), random.random());
            (settings.teams.boards, settings.knockout.games) = (2, random.random_range(1..=2));
            settings.rounds.truncate(4);
            if random.random_ratio(1, 3) {
                let group =
                    |name: &str, rating_below| Group { name: name.to_owned(), rating_below, ..Group::default() };
                settings.sections = vec![group("A", None), group("B", Some(1994))];
            }
        });
        for no in 1..=11 {
            run.ok(json!({ "command": "register", "name": format!("P{no}"), "rating": 2000 - no, "club": format!("C{}", no % 5) }));
        }
        run.pair();
        for step in 0..150 {
            let before = run.event.view();
            let command = any(&before, &mut random);
            run.now += random.random_range(0..2 * MINUTE);
            if let Ok(Some(change)) = run.decide(Actor::Organiser, command.clone()) {
                run.apply(&change);
                check(&run, &before, &command);
            }
            if step % 50 == 49 {
                read_everything(&run);
            }
        }
        (1..=run.event.view().rounds.len() as u32).for_each(|round| run.favourites_win(round));
        run.ok(json!({ "command": "finish" }));
        assert_eq!(run.event.stage(), Stage::Finished);
    }
}
