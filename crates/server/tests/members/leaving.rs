use sqlx::Row;

use super::*;

/// The tables in which any row has the text, whatever its letter case.
pub(super) fn tables_with(hall: &Hall, text: &str) -> Vec<String> {
    wait(async {
        let mut database = hall.scratch.connect().await;
        let names = match hall.scratch.is_postgres() {
            true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
            false => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        };
        let mut found = Vec::new();
        for table in sqlx::query_scalar::<_, String>(names).fetch_all(&mut database).await.unwrap() {
            let rows = sqlx::query(sqlx::AssertSqlSafe(format!("SELECT * FROM {table}")))
                .fetch_all(&mut database)
                .await
                .unwrap();
            let mut cells =
                rows.iter().flat_map(|row| (0..row.len()).filter_map(|at| row.try_get::<String, _>(at).ok()));
            if cells.any(|cell| cell.to_lowercase().contains(text)) {
                found.push(table);
            }
        }
        found
    })
}

#[test]
fn an_export_has_the_members_own_words_and_no_secret() {
    let hall = Hall::open();
    let (ada, bea) = (Visitor::sign_up(&hall, "Ada"), Visitor::sign_up(&hall, "Bea"));
    let game = ada.begin_rated(&bea);
    game.act(WHITE, json!({"type": "chat", "text": "Mine"})).json(200);
    game.act(BLACK, json!({"type": "chat", "text": "Theirs"})).json(200);
    game.resign(BLACK);
    let reply = ada.get("/api/account/export");
    let export = reply.json(200);
    assert_eq!((&export["profile"]["member"]["name"], &export["games"][0]["rating"]), (&json!("Ada"), &json!(1662)));
    assert!(text(&export["games"][0]["pgn"]).contains("[WhiteElo \"1500\"]"));
    assert!(reply.text.contains("Mine") && !reply.text.contains("Theirs") && !reply.text.contains("argon2"));
}

#[test]
fn a_deleted_members_name_and_words_leave_a_packed_game() {
    let mut hall = Hall::open();
    let (leaver, bea) = (Visitor::sign_up(&hall, "Quitter-9"), Visitor::sign_up(&hall, "Bea"));
    let game = leaver.begin_rated(&bea);
    game.act(WHITE, json!({"type": "chat", "text": "I am Quitter-9"})).json(200);
    game.resign(BLACK);
    hall.wait_until_packed(&game.id);
    assert_eq!(leaver.send("POST /api/account/deletion", json!({"password": PASSWORD})).status, 204);
    eventually(|| tables_with(&hall, "quitter-9").is_empty().then_some(()));
    eventually(|| game.view()["info"]["players"]["white"]["name"].is_null().then_some(()));

    let (id, token) = (game.id, game.tokens[BLACK].clone());
    hall.kill();
    hall.start();
    for path in [format!("/api/games/{id}"), format!("/api/games/{id}/pgn"), format!("/api/games?ids={id}")] {
        let read = hall.get(&path, Some(&token)).text;
        assert!(read.contains("Bea") && !read.contains("Quitter"), "{read}");
    }
}

#[test]
fn a_deleted_members_name_and_words_leave_every_table_and_the_opponent_keeps_the_games() {
    let mut hall = Hall::open();
    let (leaver, bea) = (Visitor::sign_up(&hall, "Quitter-9"), Visitor::sign_up(&hall, "Bea"));
    let [over, running] = [(); 2].map(|()| leaver.begin_rated(&bea));
    let private = bea.meet(&leaver, json!({}));
    let as_guest = Visitor::guest(&hall).meet(&bea, json!({"name": "Quitter-9, before signing up"}));
    leaver.send("POST /api/account/games", json!([{"id": as_guest.id, "tokens": [as_guest.tokens[WHITE]]}])).json(200);
    over.act(WHITE, json!({"type": "chat", "text": "I am Quitter-9, of 7 Elm Road"})).json(200);
    over.act(BLACK, json!({"type": "chat", "text": "Hello"})).json(200);
    over.resign(BLACK);
    leaver.invite(json!({"open": true})).json(201);
    leaver.send("POST /api/games", json!({"game": "chess", "bot": {"side": "black", "level": 1}})).json(201);
    assert!(tables_with(&hall, "quitter-9").len() >= 4);

    leaver.send("POST /api/account/deletion", json!({"password": "wrong"})).is_problem(403, "not the right");
    assert_eq!(leaver.send("POST /api/account/deletion", json!({"password": PASSWORD})).status, 204);
    assert_eq!((leaver.name(), hall.get("/api/members/Quitter-9", None).status), (Value::Null, 404));
    assert_eq!(running.view()["result"], "0-1");

    // The work is cut short wherever it stands.
    let (id, token, private) = (over.id, over.tokens[BLACK].clone(), private.id);
    hall.kill();
    hall.start();
    eventually(|| tables_with(&hall, "quitter-9").is_empty().then_some(()));
    let view = hall.get(&format!("/api/games/{id}"), Some(&token)).json(200);
    assert_eq!((&view["info"]["players"]["white"]["name"], list(&view["moves"]).len()), (&Value::Null, 2));
    assert_eq!((&view["chat"][0]["text"], &view["chat"][1]["text"]), (&json!("(deleted)"), &json!("Hello")));
    assert_eq!(hall.get(&format!("/api/games/{private}"), None).json(200)["outcome"]["reason"], "aborted");
    let record = ratings(&hall, "Bea")[0].take();
    assert_eq!((&record["won"], &record["lost"]), (&json!(1), &json!(1)));
    assert!(Visitor::sign_up(&hall, "Quitter-9").history("Quitter-9", "").is_empty());
}
