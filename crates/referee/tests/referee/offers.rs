use chesshall_words::Message;

use super::*;

fn command(kind: &str, offer: &str) -> Value {
    json!({"type": kind, "offer": offer})
}

#[test]
fn a_draw_offer_stands_until_the_opponent_moves() {
    let mut hall = Hall::new(terms("chess"));
    hall.send(White, command("offer", "draw")).unwrap();
    hall.play("e4");
    refused(hall.send(White, command("accept", "draw")), "does not stand");
    assert_eq!(hall.referee.offers().draw, Some(White));
    hall.play("e5");
    refused(hall.send(Black, command("accept", "draw")), "does not stand");
    hall.send(White, command("offer", "draw")).unwrap();
    hall.send(Black, command("offer", "draw")).unwrap();
    assert_eq!(hall.end(), ("1/2-1/2", "agreement"));
}

#[test]
fn a_declined_offer_waits_for_a_move() {
    let mut hall = Hall::new(terms("chess"));
    hall.send(White, command("offer", "draw")).unwrap();
    hall.send(Black, command("decline", "draw")).unwrap();
    assert_eq!(hall.chat(Viewer::Spectator), ["White offers a draw.", "Black declines the draw."]);
    assert!(!hall.can(White, Ability::OfferDraw));
    hall.play("e4");
    assert!(hall.can(White, Ability::OfferDraw));
}

#[test]
fn a_takeback_returns_to_the_askers_move_with_the_clocks_as_they_were() {
    let mut hall = Hall::new(timed(60.0, 2.0));
    refused(hall.send(White, command("offer", "takeback")), "no move");
    hall.play("e4 e5");
    let fen = hall.seen_by(White).fen;
    hall.wait(9_000);
    hall.play("Qh5 Nf6");
    let (seen, stale) = (hall.referee.seq(), hall.request(White, json!("h5e5")));
    hall.send(White, command("offer", "takeback")).unwrap();
    hall.send(Black, command("accept", "takeback")).unwrap();
    assert_eq!((hall.seen_by(White).fen, hall.left()), (fen, (60_000, 60_000)));
    refused(hall.submit(stale), "has changed");
    hall.play("Nf3");
    let news = hall.referee.moves_since(seen);
    assert_eq!((news.from, news.items.len()), (2, 1));
}

#[test]
fn one_screen_grants_an_offer_at_once() {
    let mut terms = terms("chess");
    terms.mode = GameMode::OneScreen;
    let mut hall = Hall::new(terms);
    hall.play("e4");
    hall.send(White, command("offer", "takeback")).unwrap();
    assert_eq!(hall.referee.plies(), 0);
}

fn rematch(game: &str, removed: &str, swap_armies: bool) -> Terms {
    let mut terms = timed(60.0, 0.0);
    terms.table = TableSetup::board(&Variant::named(game).unwrap(), None, vec![removed.parse().unwrap()]);
    terms.players.white.name = Some(Message::verbatim("First"));
    terms.time.as_mut().unwrap().white.initial = 30.0;
    let mut hall = Hall::new(terms);
    refused(hall.send(White, command("offer", "rematch")), "once this game is over");
    hall.send(White, json!({"type": "resign"})).unwrap();
    hall.send(White, json!({"type": "offer", "offer": "rematch", "swap_armies": swap_armies})).unwrap();
    hall.send(Black, command("accept", "rematch")).unwrap();
    refused(hall.send(Black, command("offer", "rematch")), "begun already");
    hall.referee.rematch_terms(hall.log.last().unwrap()).unwrap()
}

#[test]
fn in_a_rematch_army_and_handicap_follow_the_player_unless_swapped() {
    for (game, removed, swap, next_game, next_removed, white_time) in [
        ("chess", "a1", false, "chess", "a8", 60.0),
        ("shogi", "a1", false, "shogi", "i9", 60.0),
        ("war-chess-shogi", "b1", false, "war-shogi-chess", "b9", 60.0),
        ("war-chess-shogi", "b1", true, "war-chess-shogi", "b1", 30.0),
    ] {
        let next = rematch(game, removed, swap);
        assert_eq!(next.players.black.name, Some(Message::verbatim("First")));
        assert_eq!(
            (next.table.removed()[0].to_string(), next.time.unwrap().white.initial),
            (next_removed.into(), white_time)
        );
        assert_eq!(Referee::open(next).unwrap().names().0, next_game);
    }
}

#[test]
fn a_rated_game_has_no_takeback_and_its_pgn_gives_the_ratings() {
    let mut terms = timed(60.0, 0.0);
    terms.rated = true;
    terms.players.black.rating = Some(Rating { points: 1612, provisional: false });
    let mut hall = Hall::new(terms);
    hall.play("e4 e5");
    refused(hall.send(Black, command("offer", "takeback")), "rated game");
    let pgn = hall.referee.record("2026.01.01").to_string();
    assert!(pgn.contains("[Event \"Rated game\"]") && pgn.contains("[BlackElo \"1612\"]"), "{pgn}");
}
