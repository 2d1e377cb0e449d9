use std::thread::sleep;
use std::time::{Duration, Instant};

use rlimit::{Resource, prlimit};

use super::*;

/// A limit on the size of files stands in for a full disk, since it needs no privilege.
#[test]
fn a_disk_that_takes_no_more_stops_the_clocks_until_it_does() {
    let scratch = Scratch::on_file();
    let mut shell = Command::new("sh");
    let hall =
        Hall::serve(shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, CHESSHALL]).stderr(Stdio::piped()), &scratch);
    let (client, (_, most)) = (&hall.client, Resource::FSIZE.get().unwrap());
    let limit = |bytes| prlimit(hall.process.id() as i32, Resource::FSIZE, Some((bytes, most)), None).unwrap();
    let game = client.create().unwrap();
    for (plies, action) in ["e2e4", "e7e5"].into_iter().enumerate() {
        assert_eq!(client.act(&game, plies, &json!(action)).unwrap().0, 200);
    }

    limit(0);
    let (status, problem) = client.act(&game, 2, &json!("g1f3")).unwrap();
    assert!(status == 503 && problem["detail"].as_str().unwrap().contains("cannot write to its disk"), "{problem}");
    assert_eq!(client.call("/healthz", "", &Value::Null).unwrap().0, 503);
    let halted = client.view(&game, 2).unwrap();
    assert!(halted["seq"] == 3 && halted["clock"]["running"].is_null() && halted["outage"] == problem["detail"]);
    sleep(Duration::from_millis(1_200));
    assert_eq!(client.view(&game, 2).unwrap()["clock"], halted["clock"]);

    limit(most);
    let mended = Instant::now();
    while !client.view(&game, 2).unwrap()["outage"].is_null() {
        assert!(mended.elapsed() < Duration::from_secs(30), "service did not return");
        sleep(Duration::from_millis(50));
    }
    let (status, view) = client.act(&game, 2, &json!("g1f3")).unwrap();
    let left = |view: &Value| u128::from(view["clock"]["left_ms"]["white"].as_u64().unwrap());
    assert!(status == 200 && left(&halted) - left(&view) <= mended.elapsed().as_millis() + 1, "{view}");
}

/// A kill loses nothing that the system has been handed, so only this shows that the hall waits for the disk.
#[test]
fn a_move_is_acknowledged_only_after_an_fsync() {
    const SYNC: Duration = Duration::from_millis(400);
    if Command::new("strace").arg("true").output().map_or(true, |output| !output.status.success()) {
        return eprintln!("skipped: strace is missing, or may not trace here");
    }
    let scratch = Scratch::on_file();
    // The game has no clock, so that nothing but its moves is written.
    let made =
        Hall::serve(&mut Command::new(CHESSHALL), &scratch).client.call("/api/games", "", &json!({"game": "chess"}));
    let game = Game::of(&made.unwrap().1);
    let (mut strace, delay) =
        (Command::new("strace"), format!("inject=fsync,fdatasync:delay_exit={}", SYNC.as_micros()));
    // With -D the hall is our own child, and the tracer ends with it.
    strace.args(["-D", "-f", "-qq", "-o", "/dev/null", "-e", "trace=fsync,fdatasync", "-e", &delay, CHESSHALL]);
    let hall = Hall::serve(&mut strace, &scratch);
    for (plies, action) in ["e2e4", "e7e5", "g1f3"].into_iter().enumerate() {
        let sent = Instant::now();
        assert_eq!(hall.client.act(&game, plies, &json!(action)).unwrap().0, 200);
        assert!(sent.elapsed() >= SYNC, "{action} was acknowledged after {:?}", sent.elapsed());
    }
}
