use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const VIEWERS: [Viewer; 4] = [Viewer::Seat(White), Viewer::Seat(Black), Viewer::Spectator, Viewer::Arbiter];

fn step(hall: &mut Hall, side: Side, kind: u8, pick: usize) -> Result<(), String> {
    let offer = ["draw", "takeback", "takeback", "rematch"][pick % 4];
    let on = pick.is_multiple_of(2);
    match kind {
        0..3 => hall.send(side, json!({"type": "offer", "offer": offer})),
        3..5 => hall.send(side, json!({"type": "accept", "offer": if on { "takeback" } else { offer }})),
        5 => hall.send(side, json!({"type": "decline", "offer": offer})),
        6 => hall.send(side, json!({"type": "chat", "text": pick.to_string()})),
        7 => hall.send(side, json!({"type": "mute", "on": on})),
        8 => hall.send(side, json!({"type": "auto-claim", "on": on})),
        9 => hall.send(side, json!({"type": (["claim-flag", "call-arbiter"][pick % 2])})),
        10 => hall.rule(json!({"type": "pause", "reason": "test"})),
        11..15 => hall.rule(json!({"type": "resume"})),
        15 => hall
            .rule(json!({"type": "adjust-time", "side": side, "seconds": (pick % 40) as i32 - 10, "reason": "test"})),
        16..20 => hall.send(side, json!({"type": "press"})),
        _ => {
            let turn = hall.referee.turn();
            let legal = hall.seen_by(turn).legal;
            let mut request = hall.request(turn, json!(legal.get(pick % legal.len().max(1)).ok_or("no move")?));
            request.think_ms = on.then_some(pick as u32 % 2_000);
            hall.submit(request)
        }
    }
}

fn all_of(referee: &Referee, viewer: Viewer, now: Now) -> (Standing, Vec<Ply>, Vec<ChatLine>, Option<Deadline>) {
    let (moves, chat) = (referee.moves_since(0), referee.chat_since(viewer, 0));
    (referee.standing(viewer, now), moves.items, chat.items, referee.next_deadline())
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_log_replays_to_the_same_state_and_updates_add_up_to_the_view(
        game in prop::sample::select(&["chess", "shogi", "war-jungle-xiangqi"][..]),
        mode in prop::sample::select(&[GameMode::Friend, GameMode::OneScreen, GameMode::Event][..]),
        mess_hall: bool,
        steps in prop::collection::vec((any::<bool>(), 0..50_u8, 0..10_000_usize, 0..2_500_i64), 1..150),
    ) {
        let mut terms = timed(40.0, 0.3);
        terms.table = super::terms(game).table;
        (terms.mode, terms.manual_press) = (mode, mode == GameMode::OneScreen);
        terms.starts = (mode == GameMode::Event).then_some(3_000);
        terms.rules = if mess_hall { RuleBook::mess_hall() } else { RuleBook::fide() };
        let mut hall = Hall::new(terms.clone());
        let (mut moves, mut chat, mut seen) = (Vec::new(), Vec::new(), 0);
        for (white, kind, pick, pause) in steps {
            hall.wait(pause);
            let _ = step(&mut hall, if white { White } else { Black }, kind, pick);
            if pick % 3 == 0 {
                let (new_moves, new_chat) = (hall.referee.moves_since(seen), hall.referee.chat_since(VIEWERS[0], seen));
                moves.splice(new_moves.from.., new_moves.items);
                chat.splice(new_chat.from.., new_chat.items);
                seen = hall.referee.seq();
                let (_, all_moves, all_chat, _) = all_of(&hall.referee, VIEWERS[0], hall.now);
                prop_assert_eq!((&moves, &chat), (&all_moves, &all_chat));
            }
        }
        let mut replayed = Referee::open(through_json(&terms)).unwrap();
        hall.log.iter().for_each(|change| replayed.apply(&through_json(change)).unwrap());
        for viewer in VIEWERS {
            prop_assert_eq!(all_of(&replayed, viewer, hall.now), all_of(&hall.referee, viewer, hall.now));
        }
    }
}
