use super::*;

#[test]
fn a_history_is_searched_and_only_its_owner_finds_the_private_games() {
    let hall = Hall::open();
    let [ada, bea, cal] = ["Ada", "Be_a", "Bela"].map(|name| Visitor::sign_up(&hall, name));
    let (won, lost, private) = (ada.begin_rated(&bea), cal.begin_rated(&ada), ada.meet(&bea, json!({})));
    won.resign(BLACK);
    lost.resign(BLACK);
    let created = &lost.view()["info"]["created"];
    for (query, own, public) in [
        ("", vec![&private, &lost, &won], 1),
        ("outcome=won", vec![&won], 0),
        ("outcome=playing", vec![&private], 1),
        ("rated=true&side=black", vec![&lost], 0),
        ("opponent=+E_+", vec![&private, &won], 1),
        ("opponent=%25", vec![], 0),
        ("game=shogi", vec![], 0),
        (&format!("since={created}"), vec![&private, &lost], 1),
        (&format!("until={created}"), vec![&won], 0),
    ] {
        let own: Vec<_> = own.iter().map(|game| game.id.clone()).collect();
        assert_eq!(ada.history("Ada", query), own, "{query}");
        assert_eq!(bea.history("Ada", query), own[public..], "{query}");
    }
    assert_eq!(hall.get("/api/members/Ada/games?outcome=won", None).json(200)["games"][0]["gain"], 162);
    assert_eq!(list(&hall.get("/api/members?name=E_", None).json(200)["members"]).len(), 1);
}

#[test]
fn pages_and_downloads_hold_each_game_once() {
    const GAMES: usize = 64;
    let hall = Hall::open();
    let ada = Visitor::sign_up(&hall, "Ada");
    let start =
        |_| text(&ada.send("POST /api/games", json!({"game": "chess", "one_screen": true})).json(201)["id"]).to_owned();
    let mut made: Vec<_> = (0..GAMES).map(start).collect();
    let (mut paged, mut query) = (Vec::new(), Some(String::new()));
    while let Some(page) = query {
        paged.extend(ada.history("Ada", &page));
        let next = ada.get(&format!("/api/members/Ada/games?{page}")).json(200)["next"].take();
        query = next.as_str().map(|next| format!("after={next}"));
    }
    let export = ada.get("/api/account/export").json(200);
    assert_eq!(list(&export["games"]).iter().map(|game| text(&game["id"])).collect::<Vec<_>>(), paged);
    made.sort();
    paged.sort();
    assert_eq!(made, paged);

    let pgn = ada.get("/api/members/Ada/pgn");
    assert!(pgn.head.contains("attachment; filename=\"chesshall-ada.pgn\""));
    assert_eq!(list(&hall.request("POST /api/pgn", "", pgn.text.as_bytes()).json(200)["games"]).len(), GAMES);
    assert_eq!(hall.get("/api/members/Ada/pgn", None).text, "");
}
