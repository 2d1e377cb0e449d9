use std::fs;

use chesshall_server::{backup, restore};

use super::*;

fn wait<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().unwrap().block_on(work)
}

#[test]
fn a_backup_of_a_running_hall_carries_its_games_to_another() {
    let hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess", "clock": {"initial": 600}}));
    game.play(&hall, "e4 e5");
    let file = hall.folder.path().join("stick/it's été.db");
    wait(backup(&hall.database(), &file)).unwrap();
    let saved = game.view(&hall, None)["fen"].clone();
    game.play(&hall, "Nf3");
    assert!(wait(backup(&hall.database(), &file)).unwrap_err().to_string().contains("exists already"));

    let mut other = Hall::open();
    let replaced = Game::create(&other, json!({"game": "shogi"}));
    assert!(wait(restore(&file, &other.database())).unwrap_err().to_string().contains("another hall is running"));
    other.kill();
    let kept = wait(restore(&file, &other.database())).unwrap().unwrap();
    other.start();
    assert_eq!(game.view(&other, None)["fen"], saved);
    game.play(&other, "Nc3");

    other.stop();
    wait(restore(&kept, &other.database())).unwrap();
    other.start();
    assert_eq!(replaced.view(&other, None)["result"], "*");
}

#[test]
fn what_is_no_sound_backup_is_refused_and_changes_nothing() {
    let mut hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess"}));
    hall.stop();
    let (whole, file) = (fs::read(hall.database()).unwrap(), hall.folder.path().join("backup.db"));
    assert!(wait(restore(&file, &hall.database())).is_err() && !file.exists());
    for bytes in [&b""[..], b"a letter, and no database", &whole[..whole.len() / 2]] {
        fs::write(&file, bytes).unwrap();
        assert!(wait(restore(&file, &hall.database())).unwrap_err().to_string().starts_with("cannot copy"));
    }
    hall.start();
    game.play(&hall, "e4");
}
