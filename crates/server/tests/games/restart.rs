use std::thread::sleep;
use std::time::{Duration, Instant};

use super::*;

#[test]
fn downtime_is_not_charged_and_thinking_time_is_not_given_back() {
    let mut hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess", "clock": {"initial": 600}}));
    let started = Instant::now();
    game.play(&hall, "e4 e5");
    sleep(Duration::from_secs(4));
    hall.kill();
    let killed = Instant::now();
    sleep(Duration::from_secs(3));
    let downtime = killed.elapsed();
    hall.start();
    let used = 600_000 - game.view(&hall, None)["clock"]["left_ms"]["white"].as_u64().unwrap();
    let one_beat = if hall.scratch.is_postgres() { 500 } else { 0 };
    assert!(used >= 1_000 && u128::from(used) <= (started.elapsed() - downtime).as_millis() + one_beat, "{used} ms");
    game.play(&hall, "Nf3");
}

/// Listing a game lets no flag fall and wakes no bot, so only the hall itself can have done so.
#[test]
fn flags_fall_and_bots_move_after_a_restart_with_nobody_looking() {
    let mut hall = Hall::open();
    let timed = Game::create(&hall, json!({"game": "chess", "clock": {"initial": 2}}));
    timed.play(&hall, "e4 e5");
    let against_bot = Game::create(&hall, json!({"game": "shogi", "bot": {"side": "white", "level": 1}}));
    hall.kill();
    hall.start();
    eventually(|| (timed.summary(&hall)["result"] == "0-1").then_some(()));
    eventually(|| (against_bot.summary(&hall)["plies"] == 1).then_some(()));
}

#[test]
fn a_database_in_use_and_a_file_that_is_none_are_refused() {
    let hall = Hall::on_file();
    let notes = hall.folder.path().join("notes.txt");
    std::fs::write(&notes, "Bring the clocks on Friday.").unwrap();
    for (file, words) in [(hall.file(), "another hall is running"), (notes, "not a database")] {
        let settings = chesshall_server::Settings::new(([127, 0, 0, 1], 0).into(), file);
        let second = tokio::runtime::Runtime::new().unwrap().block_on(chesshall_server::Server::start(&settings));
        let error = second.err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn no_token_is_stored() {
    let mut hall = Hall::on_file();
    let game = Game::chess(&hall);
    game.play(&hall, "e4");
    hall.stop();
    let stored = String::from_utf8_lossy(&std::fs::read(hall.file()).unwrap()).into_owned();
    assert!(stored.contains(&game.id) && game.tokens.iter().flatten().all(|token| !stored.contains(token)));
}
