//! Opens a hall of each release so far. `scripts/sample-hall` makes them.

use std::path::Path;

use chesshall_server::move_hall;

use super::*;

#[test]
fn a_hall_of_any_release_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/halls");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let kept: Vec<_> = files.filter(|file| file.extension().is_some_and(|ending| ending == "db")).collect();
    assert!(!kept.is_empty());
    for file in kept {
        check(&file, false);
        check(&file, true);
    }
}

fn check(kept: &Path, is_packed_first: bool) {
    let scratch = Scratch::new();
    std::fs::copy(kept, scratch.file()).unwrap();
    if scratch.is_postgres() {
        wait(move_hall(&scratch.file(), &scratch.database(), |_| {})).unwrap();
    }
    let logs: Vec<String> = wait(async {
        sqlx::query_scalar("SELECT DISTINCT id FROM log").fetch_all(&mut scratch.connect().await).await.unwrap()
    });
    let mut hall = Hall::on(scratch, |_| {});
    if is_packed_first {
        let count = |table: &str| -> i64 {
            let query = sqlx::query_scalar(sqlx::AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
            wait(async { query.fetch_one(&mut hall.scratch.connect().await).await.unwrap() })
        };
        eventually(|| (count("unpacked_games") == 0).then_some(()));
        let finished = count("games WHERE summary IS NOT NULL");
        assert!(finished > 0 && count("packed_logs") == finished);
        hall.kill();
        hall.start();
    }
    let beside = hall.file().with_file_name(".").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let copies: Vec<_> = beside.filter(|file| file.to_string_lossy().contains(".before-upgrade-")).collect();
    let has_club = |file: &Path| String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains("0025_club");
    assert!(copies.len() == 1 && has_club(&copies[0]) == has_club(kept), "it is first kept as it was: {copies:?}");
    for log in logs {
        hall.get(&format!("/api/{}", log.replace(':', "s/")), None).json(200);
    }
    let noted: Vec<Value> = serde_json::from_slice(&std::fs::read(kept.with_extension("json")).unwrap()).unwrap();
    for note in noted {
        let (path, token) = (text(&note["path"]), note["token"].as_str());
        let answer = match &note["body"] {
            Value::Null => hall.get(path, token).json(200),
            body => hall.post(path, token, body.clone()).json(200),
        };
        for (pointer, part) in note["parts"].as_object().unwrap() {
            assert_eq!(answer.pointer(pointer), Some(part), "{path} {pointer}");
        }
        if let Some(action) = answer["legal"].get(0) {
            hall.post(&format!("{path}/actions"), token, json!({"seq": answer["seq"], "action": action})).json(200);
        }
    }
}
