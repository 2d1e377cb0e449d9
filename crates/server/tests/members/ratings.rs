use super::*;

fn graph(hall: &Hall, name: &str) -> Vec<i64> {
    let points = hall.get(&format!("/api/members/{name}/ratings/chess"), None).json(200);
    list(&points).iter().map(|point| point["rating"].as_i64().unwrap()).collect()
}

#[test]
fn a_result_is_rated_once_however_often_it_is_sent_and_the_rematch_starts_from_it() {
    let hall = Hall::open();
    let (ada, bea) = (Visitor::sign_up(&hall, "Ada"), Visitor::sign_up(&hall, "Bea"));
    let game = ada.begin_rated(&bea);
    let resign = json!({"seq": game.view()["seq"], "action": {"type": "resign"}});
    game.send(BLACK, resign.clone()).json(200);
    game.send(BLACK, resign).json(200);
    game.act(WHITE, json!({"type": "chat", "text": "Thanks"})).json(200);

    // Glickman's formulas give 1662.31 for a win between two newcomers.
    let changes = json!({"white": {"rating": 1662, "gain": 162}, "black": {"rating": 1338, "gain": -162}});
    assert_eq!(game.get("/ratings").json(200), changes);
    let rating = json!({"points": 1662, "provisional": true});
    assert_eq!(ratings(&hall, "Ada"), json!([{"game": "chess", "rating": rating, "won": 1, "drawn": 0, "lost": 0}]));
    assert_eq!(graph(&hall, "Bea"), [1338]);

    let rematch = game.agree("rematch").json(200)["rematch"].take();
    let info = hall.get(&format!("/api/games/{}", text(&rematch)), None).json(200)["info"].take();
    assert_eq!((&info["rated"], &info["players"]["black"]["rating"]), (&json!(true), &rating));
}

#[test]
fn a_casual_game_and_one_that_never_began_change_no_rating_but_a_fallen_flag_does() {
    let hall = Hall::open();
    let (ada, bea) = (Visitor::sign_up(&hall, "Ada"), Visitor::sign_up(&hall, "Bea"));
    for (rated, moves) in [(false, "e4 e5"), (true, "e4")] {
        let game = ada.meet(&bea, json!({"rated": rated}));
        game.play(moves);
        game.resign(BLACK);
    }
    assert_eq!(ratings(&hall, "Ada"), json!([]));
    ada.meet(&bea, json!({"rated": true, "setup": {"game": "shogi", "clock": {"initial": 1}}})).play("c3c4 g7g6");
    let shogi = eventually(|| ratings(&hall, "Ada").get(0).cloned());
    assert_eq!((&shogi["game"], &shogi["lost"]), (&json!("shogi"), &json!(1)));
}

#[test]
fn games_that_end_at_once_are_rated_as_if_one_after_another() {
    const GAMES: usize = 6;
    let hall = Hall::open();
    let [ada, bea, cal, dee] = ["Ada", "Bea", "Cal", "Dee"].map(|name| Visitor::sign_up(&hall, name));
    (0..GAMES).for_each(|_| cal.begin_rated(&dee).resign(BLACK));
    let games = [(); GAMES].map(|()| ada.begin_rated(&bea));
    let together = std::sync::Barrier::new(GAMES);
    std::thread::scope(|scope| {
        for game in &games {
            scope.spawn(|| {
                together.wait();
                game.send(BLACK, json!({"seq": 3, "action": {"type": "resign"}})).json(200);
            });
        }
    });
    assert_eq!(graph(&hall, "Ada").len(), GAMES);
    assert_eq!((graph(&hall, "Ada"), ratings(&hall, "Bea")), (graph(&hall, "Cal"), ratings(&hall, "Dee")));
}

#[test]
fn a_leaderboard_ranks_established_ratings_above_lucky_newcomers() {
    let hall = Hall::open();
    let [ada, bea, cal] = ["Ada", "Bea", "Cal"].map(|name| Visitor::sign_up(&hall, name));
    (0..16).for_each(|_| drop(ada.begin_rated(&bea).agree("draw").json(200)));
    cal.begin_rated(&ada).resign(BLACK);
    let board = hall.get("/api/leaderboards/Chess", None).json(200);
    let names = |part: &str| list(&board[part]).iter().map(|leader| text(&leader["name"])).collect::<Vec<_>>();
    assert_eq!((names("ranked"), names("provisional")), (vec!["Bea", "Ada"], vec!["Cal"]));
    assert_eq!(board["ranked"][1]["games"], 17);
    assert_eq!(hall.get("/api/leaderboards/war", None).json(200)["ranked"], json!([]));
}

#[test]
fn a_rated_game_is_analysed_only_once_it_is_over() {
    let hall = Hall::open();
    let game = Visitor::sign_up(&hall, "Ada").begin_rated(&Visitor::sign_up(&hall, "Bea"));
    game.get("/analysis").is_problem(403, "once it is over");
    game.resign(BLACK);
    game.get("/analysis").json(200);
}
