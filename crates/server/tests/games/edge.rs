use super::*;

#[test]
fn every_error_is_a_problem() {
    let hall = Hall::open();
    hall.get("/api/nothing", None).is_problem(404, "nothing");
    hall.get("/api/games/%00", None).is_problem(404, "no such game");
    hall.get("/api/games/%FF", None).is_problem(400, "UTF-8");
    hall.get("/api/games", None).is_problem(400, "ids");
    hall.get(&format!("/api/games?ids={}", "a,".repeat(101)), None).is_problem(422, "at most 100");
    hall.get(&Game::chess(&hall).path("/live"), None).is_problem(400, "WebSocket");
    hall.request("DELETE /api/games", "", b"").is_problem(405, "kind of request");
    hall.request("POST /api/games", "", b"{").is_problem(400, "line 1");
    hall.request("POST /api/games", "", format!("{{\"a\":{}", "[".repeat(5_000)).as_bytes())
        .is_problem(400, "nested 128 deep at byte 132");
    hall.request("POST /api/games", "", &[b' '; 270_000]).is_problem(413, "larger");
}

#[test]
fn the_page_is_served_for_any_path_of_the_app_under_a_strict_policy() {
    let hall = Hall::open();
    let page = hall.get("/game/anything", None);
    assert!(page.text.contains("<html") && page.text == hall.get("/", None).text);
    assert!(page.head.contains("content-security-policy: default-src 'self'") && page.head.contains("nosniff"));
    hall.get("/assets/of-an-earlier-release.js", None).is_problem(404, "nothing");
    let script = page.text.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let head = |encodings: &str| {
        hall.request(&format!("GET {script}"), &format!("Accept-Encoding: {encodings}\r\n"), b"").head
    };
    assert!(head("br, gzip").contains("content-encoding: gzip") && head("br").contains("immutable"));
    assert!(!head("gzip;q=0").contains("content-encoding"));
}

#[test]
fn tls_is_demanded_only_of_those_who_came_by_it() {
    let hall = Hall::with(|settings| settings.public_url = Some("https://chess.example.org/".to_owned()));
    let is_strict = |header| hall.request("GET /", header, b"").head.contains("strict-transport-security");
    assert!(is_strict("X-Forwarded-Proto: https\r\n") && is_strict("Host: chess.example.org\r\n"));
    assert!(!is_strict("Host: 192.168.1.7:8064\r\n"));
}

#[test]
fn metrics_count_by_route_and_are_not_served_to_the_public() {
    let hall = Hall::with(|settings| settings.metrics = Some(([127, 0, 0, 1], 0).into()));
    let game = Game::chess(&hall);
    let socket = game.socket(&hall, None);
    game.play(&hall, "f3 e5 g4 Qh4");
    assert_eq!(hall.metric(r#"chesshall_requests_total{route="/api/games/{id}/actions",status="200"}"#), 4.0);
    assert_eq!(hall.metric("chesshall_sockets"), 1.0);
    assert!(hall.metric("chesshall_writes_total") >= 5.0 && hall.metric("chesshall_games_in_memory") >= 1.0);
    assert!(!hall.get("/metrics", None).text.contains("chesshall_"));
    drop(socket);
    eventually(|| (hall.metric("chesshall_games_in_memory") == 0.0).then_some(()));
}
