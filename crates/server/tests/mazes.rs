//! Mazechess through the API.

mod common;

use common::*;
use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::{Value, json};

const ADA: Option<&str> = Some("secret-of-player-a");
const BEN: Option<&str> = Some("secret-of-player-b");
const CAI: Option<&str> = Some("secret-of-player-c");

fn day_before(hall: &Hall, days: i32) -> Date {
    text(&hall.get("/api/mazes/daily/today", None).json(200)["today"]).parse::<Date>().unwrap() - days.days()
}

fn maze_of(hall: &Hall, day: Date) -> Value {
    hall.get(&format!("/api/mazes/daily/{day}"), None).json(200)["puzzle"]["maze"].clone()
}

fn route(hall: &Hall, maze: &Value, secret: Option<&str>) -> Vec<String> {
    let answer = hall.post("/api/mazes/solve", secret, json!({ "maze": maze, "reveal": "route" })).json(200);
    answer["route"].as_array().unwrap().iter().map(|turn| text(&turn["text"]).to_owned()).collect()
}

/// The best route with one of its ordinary moves taken back and made again.
fn longer(hall: &Hall, maze: &Value, best: &[String]) -> Option<Vec<String>> {
    (1..best.len()).find_map(|played| {
        let legal = |turns: &[String]| hall.post("/api/mazes/turns", None, json!({ "maze": maze, "turns": turns }));
        let before = legal(&best[..played - 1]).json(200);
        let turn = before.as_array()?.iter().find(|turn| turn["text"] == best[played - 1] && turn["kind"] == "move")?;
        let back = format!("{}{}", &best[played - 1][..1], text(&turn["from"]));
        let detour = [&best[..played], &[back], &best[played - 1..]].concat();
        (legal(&detour).status == 200).then_some(detour)
    })
}

fn submit(hall: &Hall, day: Date, secret: Option<&str>, name: &str, turns: &[String]) -> Reply {
    hall.post(&format!("/api/mazes/daily/{day}/results"), secret, json!({ "name": name, "turns": turns }))
}

#[test]
fn a_daily_puzzle_is_the_same_for_everybody_and_after_a_crash() {
    let mut hall = Hall::open();
    let day = day_before(&hall, 3);
    let firsts =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(|| maze_of(&hall, day))).map(|it| it.join().unwrap()));
    hall.kill();
    hall.start();
    assert_eq!(firsts, [(); 4].map(|()| maze_of(&hall, day)));

    hall.get(&format!("/api/mazes/daily/{}", day_before(&hall, -2)), None).is_problem(404, "no puzzle for");
    hall.get("/api/mazes/daily/1999-01-01", None).is_problem(404, "no puzzle for");
    hall.get("/api/mazes/daily/soon", None).is_problem(404, "a date such as");
}

#[test]
fn the_leaderboard_ranks_replayed_routes_and_puts_help_last() {
    let hall = Hall::open();
    let (day, maze, best, slow) = (0..30)
        .find_map(|days| {
            let day = day_before(&hall, days);
            let maze = maze_of(&hall, day);
            let best = route(&hall, &maze, None);
            longer(&hall, &maze, &best).map(|slow| (day, maze, best, slow))
        })
        .unwrap();
    let table = |reply: Reply| {
        let row = |row: &Value| json!([row["rank"], row["name"], row["turns"], row["helped"], row["you"]]);
        Value::from_iter(reply.json(200)["rows"].as_array().unwrap().iter().map(row))
    };

    submit(&hall, day, ADA, "A", &best[..best.len() - 1]).is_problem(422, "do not solve");
    submit(&hall, day, ADA, "A", &[vec!["Kh1".to_owned()], best.clone()].concat()).is_problem(422, "Turn 1: ");
    submit(&hall, day, None, "A", &best).is_problem(401, "token");
    submit(&hall, day, Some("short"), "A", &best).is_problem(422, "secret");

    // A title does not disguise the board.
    let hint = json!({ "maze": format!("title: Mine\n{}", text(&maze)), "reveal": "hint" });
    assert_eq!(hall.post("/api/mazes/solve", ADA, hint).json(200)["route"].as_array().unwrap().len(), 1);
    submit(&hall, day, ADA, "A", &best).json(200);
    submit(&hall, day, BEN, "B", &slow).json(200);
    submit(&hall, day, CAI, "C", &slow).json(200);
    let (par, over) = (best.len(), slow.len());
    let tied = json!([[1, "B", over, false, false], [1, "C", over, false, true], [3, "A", par, true, false]]);
    assert_eq!(table(submit(&hall, day, CAI, "C", &slow)), tied);

    // One improves unaided and then does worse. The other looks at the route first, and keeps the earlier result.
    submit(&hall, day, CAI, "C", &best).json(200);
    submit(&hall, day, CAI, " Player \n C ", &slow).json(200);
    let last = table(submit(&hall, day, BEN, "B", &route(&hall, &maze, BEN)));
    assert_eq!(
        last,
        json!([[1, "Player C", par, false, false], [2, "B", over, false, true], [3, "A", par, true, false]])
    );
}

#[test]
fn a_streak_counts_today_and_yesterday_and_the_archive_shows_every_result() {
    let hall = Hall::open();
    let streaks = [2, 1, 0].map(|days| {
        let day = day_before(&hall, days);
        submit(&hall, day, ADA, "A", &route(&hall, &maze_of(&hall, day), None)).json(200)["streak"].clone()
    });
    assert_eq!(streaks, [0, 1, 2]);

    let archive = hall.get("/api/mazes/daily", ADA).json(200);
    let days = archive["days"].as_array().unwrap();
    assert_eq!((days.len(), text(&archive["earlier"])), (28, &*day_before(&hall, 28).to_string()));
    assert!(days[..3].iter().all(|day| day["your_turns"] == day["par"] && day["solvers"] == 1));
    assert!(days[3]["par"].is_null());
    assert!(hall.get("/api/mazes/daily", None).json(200)["days"][0]["your_turns"].is_null());
    assert!(
        hall.get(&format!("/api/mazes/daily?until={}", day_before(&hall, 360)), None).json(200)["earlier"].is_null()
    );
}

#[test]
fn a_result_that_waited_counts_from_when_it_was_solved_and_can_own_up_to_help() {
    let hall = Hall::open();
    let send = |days: i32, mut result: Value| {
        let day = day_before(&hall, days);
        result["turns"] = json!(route(&hall, &maze_of(&hall, day), None));
        hall.post(&format!("/api/mazes/daily/{day}/results"), ADA, result).json(200)
    };
    let that_day = jiff::Timestamp::now().as_millisecond() - 2 * 86_400_000;
    assert_eq!(send(2, json!({ "solved_at": that_day }))["you_had_help"], false);
    let results = send(1, json!({ "helped": true }));
    assert_eq!(
        json!([results["streak"], results["you_had_help"], results["rows"][0]["helped"]]),
        json!([2, true, true])
    );
}

#[test]
fn any_maze_can_be_read_played_and_solved() {
    let hall = Hall::open();
    let file: Vec<u8> =
        "\u{feff}RULES: 1.5\r\n..^.\r\n.$^^\r\n....\r\n....".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let puzzle = hall.request("POST /api/mazes/read", "", &file).json(200);
    assert_eq!(puzzle["rows"], json!(["..^.", ".$^^", "....", "...."]));
    hall.request("POST /api/mazes/read", "", b"....\n..x.").is_problem(422, "Line 2, column 3");

    let ask = |route: &str, turns: Value| {
        hall.post(route, None, json!({ "maze": puzzle["maze"], "turns": turns, "reveal": "length" }))
    };
    let legal = ask("/api/mazes/turns", json!(["Nb3"])).json(200);
    let winning = legal.as_array().unwrap().iter().find(|turn| turn["solves"] == true).unwrap();
    assert_eq!([&winning["text"], &winning["from"], &winning["to"]], ["Nd4", "b3", "d4"]);
    ask("/api/mazes/turns", json!(["Kb2", "Kc3"])).is_problem(422, "The king cannot land on c3, which is lava.");
    ask("/api/mazes/turns", json!(vec!["Kb2"; 1001])).is_problem(422, "at most 1000 turns");

    let answer = |turns| ask("/api/mazes/solve", turns).json(200);
    assert_eq!(answer(json!([])), json!({ "length": 2, "proven": true, "at_least": null, "route": [] }));
    assert_eq!(answer(json!(["Kb2"])), json!({ "length": null, "proven": true, "at_least": null, "route": [] }));
}

#[test]
fn a_practice_puzzle_has_the_par_that_it_claims() {
    let hall = Hall::open();
    let puzzle = hall.get("/api/mazes/practice?rules=1.7&difficulty=medium&seed=7", None).json(200);
    assert_eq!(puzzle["par"], route(&hall, &puzzle["maze"], None).len());
    hall.get("/api/mazes/practice?rules=1.2&difficulty=easy&seed=7", None).is_problem(422, "no published rules");
}

#[test]
fn the_packs_hold_every_version_once_and_keep_each_solvers_best_stars() {
    let hall = Hall::open();
    let packs = |secret| hall.get("/api/mazes/packs", secret).json(200);
    let mut taught: Vec<_> = packs(None).as_array().unwrap().iter().map(|pack| pack["rules"].clone()).collect();
    taught.sort_by_key(|rules| text(&rules["name"]).to_owned());
    assert_eq!(json!(taught), hall.get("/api/mazes/versions", None).json(200));

    let path = "/api/mazes/practice?rules=1.5&difficulty=easy&seed=2";
    let maze = hall.get(path, None).json(200)["maze"].take();
    let best = route(&hall, &maze, None);
    for (secret, helped) in [(ADA, false), (ADA, true), (BEN, true)] {
        assert_eq!(hall.post(path, secret, json!({"turns": best, "helped": helped})).status, 204);
    }
    assert_eq!([ADA, BEN, CAI].map(|secret| packs(secret)[1]["mazes"][1]["stars"].take()), [3, 1, 0].map(|n| json!(n)));
}

#[test]
fn a_race_hides_its_maze_until_the_start_and_ranks_by_help_turns_and_time() {
    let mut hall = Hall::open();
    let made = hall.post("/api/mazes/races", None, json!({"rules": "1.5", "difficulty": "easy"})).json(201);
    let path = |rest: &str| format!("/api/mazes/races/{}{rest}", text(&made["id"]));
    let join = |secret, name: &str| hall.post(&path("/racers"), secret, json!({ "name": name })).json(200);
    let ada = join(ADA, "Typo");
    assert_eq!(join(ADA, "Ada"), ada);
    join(BEN, "Ben");
    let mut socket = hall.socket(&path("/live"), None).unwrap();
    assert_eq!(socket.until(|_| true)["page"]["puzzle"], Value::Null);
    hall.post(&path("/results"), ADA, json!({"turns": []})).is_problem(409, "start");
    hall.post(&path("/start"), ADA, Value::Null).is_problem(403, "set up");
    assert_eq!(hall.post(&path("/start"), made["token"].as_str(), Value::Null).status, 204);
    socket.until(|news| news.to_string().contains("\"rows\""));

    let best = route(&hall, &hall.get(&path(""), None).json(200)["puzzle"]["maze"], None);
    let send = |secret, turns: &[String], helped| {
        hall.post(&path("/results"), secret, json!({"turns": turns, "helped": helped}))
    };
    send(CAI, &best, false).is_problem(409, "Join");
    join(CAI, "Cai");
    assert_eq!(send(ADA, &best[..1], false).status, 422);
    for (secret, helped) in [(ADA, true), (CAI, false), (BEN, false), (CAI, false), (ADA, false)] {
        assert_eq!(send(secret, &best, helped).status, 204);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    hall.kill();
    hall.start();
    let racers = hall.get(&path(""), None).json(200)["racers"].take();
    assert_eq!([0, 1, 2].map(|place| text(&racers[place]["name"])), ["Cai", "Ben", "Ada"]);
    assert_eq!((&racers[2]["id"], &racers[2]["helped"], &racers[2]["turns"]), (&ada, &json!(true), &json!(best.len())));
}
