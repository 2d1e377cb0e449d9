//! A finished game is packed into one row, and reads as it did.

use super::*;

#[test]
fn a_packed_game_reads_as_before_and_takes_later_changes_once() {
    let mut hall = Hall::open();
    let clock = json!({"initial": 300, "increment": 2});
    let (game, running) = (Game::create(&hall, json!({"game": "chess", "clock": clock})), Game::chess(&hall));
    running.play(&hall, "e2e4");
    game.play(&hall, "f2f3 e7e5 g2g4");
    game.act(&hall, WHITE, json!({"type": "chat", "text": "Oh \"no\" 🙈"}));
    let mate = json!({"seq": game.view(&hall, None)["seq"], "action": "d8h4", "key": "last"});
    game.send(&hall, BLACK, mate.clone()).json(200);
    let read = |hall: &Hall| {
        let view = game.view(hall, Some(WHITE));
        let parts = ["seq", "moves", "chat", "outcome", "info", "fen"].map(|part| view[part].clone());
        (parts, game.summary(hall), hall.get(&game.path("/pgn"), None).text)
    };
    let before = read(&hall);

    hall.wait_until_packed(&game.id);
    assert_eq!(hall.rows_of_game(&running.id), 2);
    hall.kill();
    hall.start();
    game.send(&hall, BLACK, mate).json(200);
    assert_eq!(read(&hall), before);

    game.act(&hall, BLACK, json!({"type": "chat", "text": "Another?"}));
    hall.kill();
    hall.start();
    let view = game.view(&hall, Some(WHITE));
    assert_eq!((&view["moves"], &view["chat"][1]["text"]), (&before.0[1], &json!("Another?")));
}
