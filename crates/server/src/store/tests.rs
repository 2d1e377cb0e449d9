use futures_util::future::join_all;

use super::*;

fn entry(id: &str, seq: i64) -> Statement {
    sql("INSERT INTO log (id, seq, entry) VALUES ($1, $2, '{}')").bind(id).bind(seq)
}

#[tokio::test]
async fn a_conflict_fails_its_own_job_whole_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("hall.db")).await.unwrap();
    let jobs = [vec![entry("a", 1)], vec![entry("b", 1), entry("a", 1)], vec![entry("c", 1), entry("c", 2)]];
    let outcomes = join_all(jobs.map(|job| store.write(job))).await;
    assert!(matches!(outcomes[..], [Ok(1), Err(StoreError::Conflict), Ok(2)]), "{outcomes:?}");
    let ids: Vec<(String,)> = store.rows(sql("SELECT DISTINCT id FROM log ORDER BY id")).await.unwrap();
    assert_eq!(ids, [("a".to_owned(),), ("c".to_owned(),)]);
}

#[tokio::test]
async fn commits_are_synced_to_a_write_ahead_log_under_any_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Schachklub Zürich/100% #1?.db");
    let store = Store::open(&path).await.unwrap();
    assert!(path.exists());
    assert_eq!(store.row(sql("PRAGMA synchronous")).await.unwrap(), Some((2_i64,)));
    assert_eq!(store.row(sql("PRAGMA journal_mode")).await.unwrap(), Some(("wal".to_owned(),)));
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    for (change, complaint) in [
        ("INSERT INTO chesshall_migrations VALUES (9999, '9999_future')", "newer chesshall"),
        ("DROP TABLE chesshall_migrations", "another program"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("hall.db");
        let store = Store::open(&path).await.unwrap();
        store.write(vec![sql(change)]).await.unwrap();
        store.close().await;
        let before = std::fs::read(&path).unwrap();
        let error = Store::open(&path).await.err().unwrap().to_string();
        assert!(error.contains(complaint), "{error}");
        assert!(before == std::fs::read(&path).unwrap());
    }
}

#[tokio::test]
async fn play_time_stands_still_while_the_hall_is_down() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hall.db");
    let store = Store::open(&path).await.unwrap();
    store.write(vec![sql("UPDATE play_time SET now = 5000000")]).await.unwrap();
    store.close().await;
    let now = Store::open(&path).await.unwrap().now().play_ms;
    assert!((5_000_000..5_060_000).contains(&now), "{now}");
}
