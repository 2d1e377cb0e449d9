use super::*;

/// With what each says of a game that is not there, of a spectator's move, and of the first bot.
const LANGUAGES: [(&str, [&str; 3]); 3] = [
    ("tlh", ["There is no such game in this hall.", "A spectator can neither play nor write.", "Bot (Beginner)"]),
    (
        "es-MX,en;q=0.5",
        ["Esa partida no existe en este club.", "Un espectador no puede jugar ni escribir.", "Bot (Principiante)"],
    ),
    ("zh-CN", ["本棋馆没有这盘对局。", "观众不能走棋，也不能发言。", "电脑（入门）"]),
];

#[test]
fn refusals_and_stored_words_come_in_each_readers_language_under_one_code() {
    let hall = Hall::open();
    let game = Game::create(&hall, json!({"game": "chess", "bot": {"side": "black", "level": 1}}));
    for (asked, [missing, spectating, bot]) in LANGUAGES {
        let header = format!("Accept-Language: {asked}\r\n");
        let problem = hall.request("GET /api/games/nothing", &header, b"").json(404);
        assert_eq!(problem["detail"], missing);
        assert_eq!(problem["code"], "no-such-game");
        assert_eq!(problem["type"], "urn:chesshall:problem:no-such-game");

        let analysed = hall.request(&format!("GET {}", game.path("/analysis")), &header, b"").json(200);
        assert!(analysed["games"][0]["tags"].to_string().contains(bot));

        let mut socket = hall.socket_with(&game.path("/live"), None, &[("Accept-Language", asked)]).unwrap();
        assert_eq!(socket.until(|message| message["type"] == "view")["info"]["players"]["black"]["name"], bot);
        socket.send(json!({"type": "act", "seq": 1, "action": "e2e4"}));
        let problem = socket.until(|message| message["type"] == "refused")["problem"].take();
        assert_eq!(problem["detail"], spectating);
        assert_eq!(problem["code"], "seat-spectator");
    }
}

#[test]
fn a_chosen_language_goes_before_the_browsers() {
    let hall = Hall::open();
    let detail = |chosen: &str| {
        let headers = format!("Accept-Language: es\r\nCookie: other=é; chesshall-language={chosen}\r\n");
        hall.request("GET /api/games/nothing", &headers, b"").json(404)["detail"].take()
    };
    assert_eq!(detail("zh-Hans"), "本棋馆没有这盘对局。");
    assert_eq!(detail("tlh"), "Esa partida no existe en este club.");
}
