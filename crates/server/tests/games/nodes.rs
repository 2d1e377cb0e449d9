//! What only several nodes can show. These do nothing unless `CHESSHALL_TEST_POSTGRES` names a database.

use chesshall_server::move_hall;

use super::*;

fn two_nodes() -> Option<Hall> {
    Some(Hall::on(Scratch::on_postgres()?, |_| {}))
}

#[test]
fn players_on_different_nodes_see_each_other_and_one_node_outlives_the_other() {
    let Some(mut hall) = two_nodes() else { return };
    let game = Game::chess(&hall);
    let (mut black, mut white) = (game.socket(&hall, Some(BLACK)), game.socket(&hall, Some(WHITE)));
    black.until(|message| message["present"]["white"] == true);
    white.send(json!({"type": "act", "seq": 1, "action": "e2e4"}));
    black.until(|message| message["seq"] == 2);
    // As if White's node had died between a commit and its hint.
    hall.scratch.execute(
        r#"INSERT INTO log SELECT id, 3, '{"changed": {"change": {"at": {"play_ms": 0, "unix_ms": 0},
           "events": [{"said": {"from": "white", "text": "Unannounced"}}]}}}' FROM log WHERE seq = 2"#,
    );
    hall.kill_last_used();
    black.until(|message| message["present"]["white"] == false && message["seq"] == 3);
}

#[test]
fn a_dead_nodes_flags_and_bots_are_taken_over_with_nobody_looking() {
    let Some(mut hall) = two_nodes() else { return };
    let timed = Game::create(&hall, json!({"game": "chess", "clock": {"initial": 3}}));
    let against_bot = Game::create(&hall, json!({"game": "chess", "bot": {"side": "black", "level": 8}}));
    timed.play(&hall, "e4 e5");
    against_bot.play(&hall, "h4");
    hall.kill_last_used();
    eventually(|| (against_bot.summary(&hall)["plies"] == 2).then_some(()));
    eventually(|| (timed.summary(&hall)["result"] == "0-1").then_some(()));
}

#[test]
fn changes_that_race_from_both_nodes_all_take_effect_once() {
    let Some(hall) = two_nodes() else { return };
    let game = Game::chess(&hall);
    let event = hall.post("/api/events", None, json!({"name": "Open"})).json(201);
    let path = format!("/api/events/{}", text(&event["id"]));
    std::thread::scope(|scope| {
        // Each request is sent twice.
        for sender in 0..24 {
            let (hall, game, commands, name) = (&hall, &game, format!("{path}/commands"), format!("No {}", sender / 2));
            scope.spawn(move || {
                game.send(hall, WHITE, json!({"seq": 1, "action": {"type": "chat", "text": name}})).json(200);
                hall.post(&commands, None, json!({"command": "register", "name": name, "key": name})).json(200);
            });
        }
    });
    assert_eq!(game.view(&hall, Some(BLACK))["chat"].as_array().unwrap().len(), 12);
    assert_eq!(hall.get(&path, None).json(200)["players"].as_array().unwrap().len(), 12);
}

#[test]
fn a_hall_moves_from_its_file_whole_or_not_at_all() {
    let Some(target) = Scratch::on_postgres() else { return };
    let mut old = Hall::on_file();
    let game = Game::create(&old, json!({"game": "chess", "clock": {"initial": 600}}));
    game.play(&old, "e4 e5");
    let (before, file) = (game.view(&old, Some(WHITE)), old.file());
    let attempt = || wait(move_hall(&file, &target.database(), |_| {})).map_err(|error| error.to_string());
    assert!(attempt().unwrap_err().contains("another hall is running"));
    old.stop();
    old.scratch.execute("CREATE TABLE stray (note TEXT)");
    assert!(attempt().unwrap_err().contains("in the table stray"));
    old.scratch.execute("DROP TABLE stray");
    assert!(attempt().unwrap().contains(&("log".to_owned(), 3)));
    assert!(attempt().unwrap_err().contains("has tables already"));

    let new = Hall::on(target, |_| {});
    let after = game.view(&new, Some(WHITE));
    assert_eq!((&after["moves"], &after["legal"]), (&before["moves"], &before["legal"]));
    assert!(after["clock"]["left_ms"]["white"].as_i64() < before["clock"]["left_ms"]["white"].as_i64());
    game.play(&new, "Nf3");
}
