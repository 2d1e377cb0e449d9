use super::*;

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder_in_a_file_a_variable_and_a_flag() {
    let (home, etc) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(home.path().join("hall.toml"), "listen = 0\ndatabase = \"~/club/hall.db\"\n").unwrap();
    let mut command = Command::new(CHESSHALL);
    command.current_dir(&etc).env("HOME", home.path()).env("CHESSHALL_BACKUPS", "~/copies");
    let _hall = Hall::start(command.args(["serve", "--config=~/hall.toml"]));
    assert!(home.path().join("club/hall.db").is_file() && home.path().join("copies").is_dir());
    assert!(!home.path().join("~").exists() && etc.path().read_dir().unwrap().next().is_none());
}

#[test]
fn a_public_url_with_a_path_is_refused_with_the_reason() {
    let scratch = Scratch::on_file();
    let mut command = Command::new(CHESSHALL);
    command.args(["serve", "--public-url", "https://school.example/chess/", "--database"]).arg(scratch.file());
    let refused = command.output().unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("can have no path"));
}

#[test]
fn an_engine_that_is_none_stops_the_start_with_the_reason() {
    let scratch = Scratch::on_file();
    let mut command = Command::new(CHESSHALL);
    command.args(["serve", "--listen", "0", "--engine", "no-such-engine", "--database"]).arg(scratch.file());
    let refused = command.output().unwrap();
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("cannot start no-such-engine")
    );
}

#[test]
fn postgres_is_greeted_only_with_what_pgbouncer_takes() {
    let door = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://club@{}/hall?sslmode=disable", door.local_addr().unwrap());
    let greeting = std::thread::spawn(move || {
        let (mut stream, mut length) = (door.accept().unwrap().0, [0; 4]);
        stream.read_exact(&mut length).unwrap();
        let mut greeting = vec![0; u32::from_be_bytes(length) as usize - length.len()];
        stream.read_exact(&mut greeting).unwrap();
        String::from_utf8(greeting.split_off(4)).unwrap()
    });
    Command::new(CHESSHALL).args(["serve", "--listen", "0", "--database", &url]).output().unwrap();
    let greeting = greeting.join().unwrap();
    let names: Vec<_> = greeting.trim_end_matches('\0').split('\0').step_by(2).collect();
    assert_eq!(names, ["user", "database", "DateStyle", "client_encoding", "TimeZone"]);
}
