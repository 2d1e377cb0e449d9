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
    let newest = |file: &Path| {
        let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        migrations().into_iter().rfind(|name| text.contains(name))
    };
    let wanted = Vec::from_iter(Some(newest(kept)).filter(|name| *name != migrations().pop()));
    assert_eq!(Vec::from_iter(copies.iter().map(|copy| newest(copy))), wanted, "it is first kept as it was");
    for log in logs {
        hall.get(&format!("/api/{}", log.replace("study:", "studies/").replace(':', "s/")), None).json(200);
    }
    let noted: Vec<Value> = serde_json::from_slice(&std::fs::read(kept.with_extension("json")).unwrap()).unwrap();
    let mut answers = Vec::new();
    for note in &noted {
        let (path, token) = (text(&note["path"]), note["token"].as_str());
        let answer = match &note["body"] {
            Value::Null if note["member"].is_object() => {
                let cookie = cookies_set(&hall, "POST /api/session", "", note["member"].clone()).1.join("; ");
                hall.request(&format!("GET {path}"), &format!("Cookie: {cookie}\r\n"), b"").json(200)
            }
            Value::Null => hall.get(path, token).json(200),
            body => hall.post(path, token, body.clone()).json(200),
        };
        for (pointer, part) in note["parts"].as_object().unwrap() {
            assert_eq!(answer.pointer(pointer), Some(part), "{path} {pointer}");
        }
        answers.push((path, token, answer));
    }
    for (path, token, answer) in answers {
        play_on(&hall, path, token, &answer);
    }
}

fn play_on(hall: &Hall, path: &str, token: Option<&str>, answer: &Value) {
    if let Some(action) = answer["legal"].get(0) {
        hall.post(&format!("{path}/actions"), token, json!({"seq": answer["seq"], "action": action})).json(200);
    }
    if answer["settings"]["name"] == "Winter open" {
        let results = (1..=3).map(|board| json!({"command": "result", "round": 2, "board": board, "result": "1-0"}));
        for command in results.chain([json!({"command": "pair"})]) {
            hall.post(&format!("{path}/commands"), token, command).json(200);
        }
        assert_eq!(hall.get(path, token).json(200)["rounds"][2]["boards"].as_array().unwrap().len(), 3);
    }
}

/// Their names, in order.
fn migrations() -> Vec<String> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations").read_dir().unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().path().file_stem().unwrap().display().to_string()).collect();
    names.sort();
    names
}
