//! A database that is slow, full or away.

use std::net::SocketAddr;
use std::thread::sleep;
use std::time::Duration;

use chesshall_server::Database;
use sqlx::Executor;
use sqlx::postgres::PgConnectOptions;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::*;

#[test]
fn nothing_is_acknowledged_or_shown_before_its_commit() {
    let hall = Hall::open();
    let game = Game::chess(&hall);
    let mut black = game.socket(&hall, Some(BLACK));
    black.until(|_| true);
    let runtime = Runtime::new().unwrap();
    let mut blocker = runtime.block_on(hall.scratch.connect());
    let block = if hall.scratch.is_postgres() { "BEGIN; LOCK log IN SHARE MODE" } else { "BEGIN IMMEDIATE" };
    runtime.block_on(blocker.execute(block)).unwrap();
    std::thread::scope(|scope| {
        let sent = scope.spawn(|| game.send(&hall, WHITE, json!({"seq": 1, "action": "e2e4"})).json(200));
        let seen = scope.spawn(|| black.until(|message| message["seq"] == 2));
        sleep(Duration::from_millis(700));
        let came_early = sent.is_finished() || seen.is_finished();
        runtime.block_on(blocker.execute("ROLLBACK")).unwrap();
        assert!(!came_early);
        assert_eq!(sent.join().unwrap()["fen"], seen.join().unwrap()["fen"]);
    });
}

/// Breaks the database under a game, and mends it after a while.
fn play_through_outage(hall: &Hall, words: &str, set_broken: impl Fn(bool)) {
    let game = Game::create(hall, json!({"game": "chess", "clock": {"initial": 600}}));
    game.play(hall, "e4 e5");
    let left = || game.clock(hall)["left_ms"]["white"].as_i64().unwrap();
    let (before, request) = (left(), json!({"seq": 3, "action": "g1f3"}));
    let began = std::time::Instant::now();
    set_broken(true);
    game.send(hall, WHITE, request.clone()).is_problem(503, words);
    eventually(|| [0, 1].iter().all(|_| hall.get("/healthz", None).status == 503).then_some(()));
    sleep(Duration::from_secs(4));
    set_broken(false);
    eventually(|| [0, 1].iter().all(|_| hall.get("/healthz", None).status == 200).then_some(()));
    let used = before - left();
    assert!(i128::from(used) < began.elapsed().as_millis() as i128 - 3_000, "{used} ms were charged");
    assert_eq!(game.send(hall, WHITE, request).json(200)["clock"]["running"], "black");
}

#[test]
fn a_full_postgres_stops_the_clocks_of_every_node_until_there_is_room() {
    let Some(scratch) = Scratch::on_postgres() else { return };
    let hall = Hall::on(scratch, |_| {});
    // Rows can still be changed in place, as on a disk that is really full.
    let fill = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
                CREATE TRIGGER no_room BEFORE INSERT ON log EXECUTE FUNCTION no_room();
                CREATE TRIGGER no_room BEFORE INSERT ON probe EXECUTE FUNCTION no_room()";
    let clear = "DROP FUNCTION no_room CASCADE";
    play_through_outage(&hall, "disk is full", |is_full| hall.scratch.execute(if is_full { fill } else { clear }));
}

#[test]
fn an_unreachable_postgres_stops_the_clocks_until_it_is_back() {
    let Some(scratch) = Scratch::on_postgres() else { return };
    let (runtime, cut) = (Runtime::new().unwrap(), watch::Sender::new(false));
    let options: PgConnectOptions = scratch.url().parse().unwrap();
    let relay = runtime.block_on(relay(format!("{}:{}", options.get_host(), options.get_port()), cut.subscribe()));
    let database = Database::postgres(&format!("{}&host={}&port={}", scratch.url(), relay.ip(), relay.port())).unwrap();
    let hall = Hall::on(scratch, move |settings| settings.database = database.clone());
    play_through_outage(&hall, "cannot reach its database", |is_cut| {
        cut.send_replace(is_cut);
        sleep(Duration::from_millis(100));
    });
}

/// Passes connections on to a server, and drops them all while it is cut.
async fn relay(server: String, cut: watch::Receiver<bool>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let (mut far, mut cut) = (TcpStream::connect(&server).await.unwrap(), cut.clone());
            near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = cut.wait_for(|is_cut| *is_cut) => {}
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                }
            });
        }
    });
    address
}
