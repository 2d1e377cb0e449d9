//! Arenas and simuls.

use std::collections::HashSet;

use chesshall_tournament::event::{GameNews, Stage};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

impl Run {
    /// Lets some seconds pass with these players' pages open.
    fn pass(&mut self, seconds: i64, around: &[u32], news: &[GameNews]) {
        self.now += 1000 * seconds;
        while let Some(change) = self.event.due(news, |no| around.contains(&no.0), 0, self.now) {
            self.apply(&change);
        }
    }

    fn running(&self) -> Vec<(u32, u32)> {
        let open = self.boards().into_iter().filter(|board| board.result.is_none());
        open.map(|board| (board.white.0, board.black.unwrap().0)).collect()
    }

    /// Ends the game of a player, who gets so many points.
    fn scores(&mut self, no: u32, points: f64) {
        let is_theirs = |it: &Board| it.result.is_none() && [Some(it.white), it.black].contains(&Some(PlayerNo(no)));
        let board = self.boards().into_iter().find(is_theirs).unwrap();
        let white = if board.white.0 == no { points } else { 1.0 - points };
        self.result(board.number.0, ["0-1", "1/2-1/2", "1-0"][(2.0 * white) as usize]);
    }

    fn sheet(&self, no: u32) -> Vec<f64> {
        let sheet = self.event.view().sheets.into_iter().find(|sheet| sheet.no.0 == no).unwrap();
        sheet.scores.into_iter().map(f64::from).collect()
    }
}

fn arena(players: u16) -> Run {
    let mut run = Run::preset(Preset::Arena, players, |settings| settings.online = true);
    run.pair();
    run
}

#[test]
fn an_arena_pairs_whoever_is_there_and_free_and_avoids_an_instant_rematch() {
    let mut run = arena(5);
    run.pass(0, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), [(1, 2), (3, 4)]);
    run.scores(1, 1.0);
    run.pass(30, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), [(3, 4)]);
    run.scores(3, 1.0);
    run.pass(5, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), []);
    run.pass(1, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), [(1, 3), (2, 4)]);

    run.by(Actor::Player(PlayerNo(3)), json!({ "command": "withdraw", "player": 3 }));
    run.scores(1, 1.0);
    run.pass(10, &[1, 2, 3, 4, 5], &[]);
    assert_eq!(run.running(), [(2, 4), (5, 1)]);
    run.by(Actor::Player(PlayerNo(3)), json!({ "command": "return", "player": 3 }));
    run.by(Actor::Visitor, json!({ "command": "register", "name": "Late" }));
    run.pass(1, &[3, 6], &[]);
    assert_eq!(run.running(), [(2, 4), (5, 1), (6, 3)]);
}

#[test]
fn a_streak_doubles_games_up_to_the_first_that_is_not_won_and_the_last_game_counts() {
    let mut run = arena(2);
    for points in [1.0, 1.0, 1.0, 0.5, 1.0] {
        run.pass(10, &[1, 2], &[]);
        run.scores(1, points);
    }
    run.pass(10, &[1, 2], &[]);
    assert_eq!(run.seats(), [(1, 2), (2, 1)].repeat(3));
    run.pass(45 * 60, &[1, 2], &[]);
    assert_eq!(run.event.stage(), Stage::Playing);
    run.scores(2, 1.0);
    run.pass(10, &[1, 2], &[]);
    assert_eq!((run.event.stage(), run.event.next_deadline()), (Stage::Finished, None));
    assert_eq!((run.sheet(1), run.ranking()), (vec![2.0, 2.0, 4.0, 2.0, 2.0, 0.0], vec![(1, 1, 12.0), (2, 2, 3.0)]));
    assert_eq!(run.event.crosstable().rows[0][5..11], ["2w1", "2b1", "2w1", "2b=", "2w1", "2b0"]);
    assert_eq!(run.event.rated_games().len(), 6);
}

#[test]
fn whoever_makes_no_first_move_in_an_arena_forfeits_and_rests() {
    let mut run = arena(2);
    run.pass(0, &[1, 2], &[]);
    let news = |ms| [GameNews { game: GameNo(1), moved: [true, false], running_ms: Some(ms), ..GameNews::default() }];
    run.pass(100, &[1, 2], &news(100_000));
    assert_eq!(run.running().len(), 1);
    run.pass(30, &[1, 2], &news(130_000));
    run.pass(60, &[1, 2], &[]);
    assert_eq!((run.having(Status::Withdrawn), run.running(), run.sheet(1)), (vec![2], vec![], vec![2.0]));
}

#[test]
fn a_session_starts_at_its_planned_time_and_can_be_told_to_begin_no_more_games() {
    let mut run = Run::preset(Preset::Arena, 4, |settings| settings.rounds[0].starts = Some(10 * MINUTE));
    run.now = 9 * MINUTE;
    run.apply(&run.event.own_step(run.now).unwrap());
    run.pass(59, &[], &[]);
    assert_eq!(run.running(), []);
    run.pass(1, &[], &[]);
    run.refuses(Actor::Organiser, json!({ "command": "seat", "white": 1, "black": 3 }), "the hall makes the boards");
    run.ok(json!({ "command": "finish" }));
    run.scores(1, 1.0);
    run.pass(120, &[], &[]);
    assert_eq!(run.running(), [(3, 4)]);
    run.scores(3, 0.5);
    run.pass(1, &[], &[]);
    assert_eq!(run.event.stage(), Stage::Finished);
}

#[test]
fn a_simuls_host_meets_each_who_comes_once_with_more_time() {
    let mut run = Run::preset(Preset::Simul, 4, |settings| (settings.online, settings.simul.colour) = (true, None));
    run.refuses(Actor::Organiser, json!({ "command": "pair" }), "choose the simul’s host");
    run.configure(|settings| settings.simul.host = Some(PlayerNo(2)));
    run.pair();
    run.pass(1, &[1, 3], &[]);
    assert_eq!(run.running(), []);
    run.pass(1, &[1, 2, 3], &[]);
    run.scores(1, 0.5);
    run.pass(60, &[1, 2, 3, 4], &[]);
    assert_eq!(run.seats(), [(2, 1), (3, 2), (2, 4)]);
    assert_eq!(run.event.online_games()[1].extra_minutes, [0, 30]);
    run.refuses(Actor::Organiser, run.configuring(|settings| settings.simul.host = None), "cannot be changed");
    [3, 4].into_iter().for_each(|no| run.scores(no, 0.0));
    run.pass(1, &[1, 2, 3, 4], &[]);
    assert_eq!((run.event.stage(), run.ranking()[0]), (Stage::Finished, (1, 2, 2.5)));
}

#[test]
fn a_simuls_host_can_have_a_board_back_online_and_loses_them_all_if_disqualified() {
    let mut run = Run::preset(Preset::Simul, 4, |settings| settings.online = true);
    run.configure(|settings| settings.simul.host = Some(PlayerNo(1)));
    run.pair();
    run.pass(1, &[1, 2, 3, 4], &[]);
    for online in [false, true] {
        run.ok(json!({ "command": "move", "board": 2, "online": online }));
    }
    assert_eq!(run.running().len(), 3);
    run.ok(json!({ "command": "disqualify", "player": 1, "reason": "A phone" }));
    assert_eq!(run.running(), []);
}

#[test]
fn a_paused_arena_pairs_nobody_and_one_whose_end_was_taken_back_still_ends_in_time() {
    let mut run = arena(4);
    run.pass(0, &[1, 2], &[]);
    run.ok(json!({ "command": "direct", "order": { "type": "pause", "reason": "An alarm" } }));
    run.pass(30, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), [(1, 2)]);
    run.ok(json!({ "command": "direct", "order": { "type": "resume" } }));
    run.ok(json!({ "command": "finish" }));
    run.ok(json!({ "command": "undo", "seq": run.event.seq() }));
    run.pass(1, &[1, 2, 3, 4], &[]);
    assert_eq!(run.running(), [(1, 2), (3, 4)]);
    run.white_wins();
    run.pass(45 * 60, &[], &[]);
    assert_eq!(run.event.stage(), Stage::Finished);
}

#[test]
fn whatever_is_done_in_an_arena_nobody_gets_two_games_and_it_ends() {
    for seed in 0..6 {
        let (mut random, mut run) = (ChaCha8Rng::seed_from_u64(seed), arena(9));
        for step in 0..200 {
            let (player, boards) = (random.random_range(1..=9), run.boards());
            let board = boards
                .iter()
                .filter(|it| it.result.is_none())
                .collect::<Vec<_>>()
                .choose(&mut random)
                .map(|it| it.number);
            let command = match random.random_range(0..12) {
                0 => json!({ "command": "withdraw", "player": player }),
                1 | 2 => json!({ "command": "return", "player": player }),
                3 => {
                    json!({ "command": if step % 2 == 0 { "strike" } else { "disqualify" }, "player": player, "reason": "Why" })
                }
                4 => {
                    json!({ "command": "undo", "seq": run.event.seq().saturating_sub(random.random_range(0..3)).max(11) })
                }
                5 => {
                    json!({ "command": "result", "round": 1, "board": player, "result": if step % 2 == 0 { Some("0-1") } else { None } })
                }
                _ => json!({ "command": "result", "round": 1, "board": board.unwrap_or_default(), "result": "1-0" }),
            };
            if let Ok(Some(change)) = run.decide(Actor::Organiser, command.clone()) {
                run.apply(&change);
            }
            if run.event.stage() == Stage::Registration {
                run.pair();
            }
            run.pass(random.random_range(0..20), &Vec::from_iter(1..=9), &[]);
            let seated: Vec<u32> = run.running().into_iter().flat_map(<[u32; 2]>::from).collect();
            assert_eq!(HashSet::<_>::from_iter(&seated).len(), seated.len(), "seed {seed}: {command}");
        }
        run.now += 45 * MINUTE;
        run.white_wins();
        run.ok(json!({ "command": "finish" }));
        assert_eq!((run.event.stage(), run.replayed().shown()), (Stage::Finished, run.shown()));
    }
}
