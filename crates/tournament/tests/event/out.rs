//! Those who are cut, withdrawn or disqualified.

use chesshall_tournament::event::{BoardResult, Place};
use chesshall_tournament::{Points, System, TieBreak};

use super::*;

fn bye(player: PlayerNo, round: u32) -> Value {
    json!({ "command": "bye", "player": player, "round": round, "wanted": true })
}

fn disqualify(player: PlayerNo) -> Value {
    json!({ "command": "disqualify", "player": player, "reason": "A phone rang" })
}

fn configure(run: &Run, change: impl FnOnce(&mut Settings)) -> Value {
    let mut settings = run.event.settings().clone();
    change(&mut settings);
    json!({ "command": "configure", "settings": settings })
}

/// Round 2 is over and still open. Gives its bottom board, whose Black is about to be cut.
fn before_the_first_cut(change: impl FnOnce(&mut Settings)) -> (Run, Board) {
    let mut run = Run::with(16, change);
    for _ in 0..2 {
        run.pair();
        run.white_wins();
    }
    let bottom = run.boards().pop().unwrap();
    (run, bottom)
}

#[test]
fn a_bye_that_falls_while_its_player_is_out_scores_nothing() {
    let (mut run, bottom) = before_the_first_cut(|_| {});
    let (cut, top) = (bottom.black.unwrap(), run.boards()[0].clone());
    let out = [cut, top.white, top.black.unwrap()];
    out.into_iter().chain([bottom.white]).for_each(|no| assert!(run.by(Actor::Player(no), bye(no, 3))));
    run.ok(json!({ "command": "withdraw", "player": out[1] }));
    run.ok(disqualify(out[2]));
    let before = out.map(|no| run.points(no));
    run.pair();
    assert_eq!((out.map(|no| run.points(no)), run.points(bottom.white)), (before, 1.5));
    out.into_iter().for_each(|no| run.refuses(Actor::Player(no), bye(no, 4), "is out of the event"));

    run.ok(json!({ "command": "result", "round": 2, "board": bottom.number, "result": "0-1" }));
    assert_eq!((run.points(cut), run.points(bottom.white)), (1.5, 0.0), "the correction turns both round");
}

#[test]
fn the_cutoff_of_a_closed_round_can_be_lowered_but_not_raised() {
    let (mut run, _) = before_the_first_cut(|_| {});
    run.pair();
    let cutoff = |halves| configure(&run, |settings| settings.rounds[1].cutoff = Some(Points::halves(halves)));
    run.refuses(Actor::Organiser, cutoff(3), "cut 8 players after round 2");
    let smaller_wins =
        configure(&run, |settings| (settings.scoring.win, settings.scoring.bye) = (Points::HALF, Points::HALF));
    run.refuses(Actor::Organiser, smaller_wins, "after round 2");
    run.ok(cutoff(0));
    assert!(run.having(Status::Cut).is_empty());
}

#[test]
fn the_last_round_cuts_nobody() {
    let (mut run, _) = before_the_first_cut(|settings| settings.rounds.truncate(2));
    run.ok(json!({ "command": "finish" }));
    assert_eq!(
        (run.having(Status::Playing).len(), &*run.event.log()[0].text.to_string()),
        (16, "The event was finished after round 2.")
    );
}

#[test]
fn the_disqualified_lose_their_game_and_are_ranked_last() {
    let (mut run, _) = before_the_first_cut(|_| {});
    run.pair();
    let top = run.boards()[0].clone();
    run.ok(disqualify(top.white));
    assert_eq!(run.boards()[0].result, Some(BoardResult::BlackWins));
    let win = json!({ "command": "report", "round": 3, "board": 1, "result": "1-0" });
    run.refuses(Actor::Player(top.white), win, "has ruled");
    run.refuses(Actor::Arbiter, json!({ "command": "result", "round": 3, "board": 1, "result": null }), "is out");
    run.white_wins();
    run.ok(json!({ "command": "finish" }));

    let card = run.event.card(top.white).unwrap();
    assert_eq!(
        (card.place, card.player.disqualified_for),
        (Some(Place { rank: 16, shared: false, of: 16 }), Some(Message::verbatim("A phone rang")))
    );
    assert!(!json!(run.event.card(top.black.unwrap())).to_string().contains("phone"));
    for table in [run.event.standings_table(), run.event.crosstable()] {
        let last = table.rows.last().unwrap();
        assert!(last.contains(&format!("P{}", top.white)));
        assert_eq!([table.heading.last().unwrap(), last.last().unwrap()], ["status", "disqualified"]);
    }
}

#[test]
fn a_game_that_has_not_begun_is_forfeited_by_the_disqualified() {
    let mut run = Run::new(2);
    run.ok(json!({ "command": "pair", "starts": "1970-01-01T01:00:00Z" }));
    run.ok(disqualify(PlayerNo(2)));
    assert_eq!(run.boards()[0].result, Some(BoardResult::BlackAbsent));
}

#[test]
fn a_final_place_follows_a_correction_on_another_board() {
    let mut run = Run::new(4);
    run.pair();
    run.white_wins();
    run.ok(json!({ "command": "finish" }));
    assert_eq!(run.event.card(PlayerNo(1)).unwrap().place, Some(Place { rank: 1, shared: true, of: 4 }));
    run.ok(json!({ "command": "result", "round": 1, "board": 2, "result": "1/2-1/2" }));
    assert_eq!(run.event.card(PlayerNo(1)).unwrap().place, Some(Place { rank: 1, shared: false, of: 4 }));
}

#[test]
fn byes_have_their_points_in_the_table_of_games_and_each_round_the_points_before_it() {
    let mut run = Run::new(4);
    run.ok(bye(PlayerNo(1), 1));
    run.pair();
    run.white_wins();
    let csv = run.event.games_table().to_csv();
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), ["1,1,P2,P3,1,0,,2,3", "1,2,P4,,1,,,4,", "1,,P1,,0.5,,,1,"]);
    run.pair();
    assert_eq!(run.event.view().players[0].points_before, [Points::ZERO, Points::HALF]);
}

#[test]
fn a_round_robin_keeps_no_buchholz() {
    use TieBreak::{Buchholz, BuchholzMedian1, DirectEncounter, SonnebornBerger, Wins};
    let usual = vec![DirectEncounter, Wins, SonnebornBerger];
    for (list, kept) in [
        (TieBreak::usual(System::Dutch), usual.clone()),
        (vec![Buchholz], usual),
        (vec![Wins, BuchholzMedian1], vec![Wins]),
    ] {
        let mut run = Run::with(0, |settings| settings.tiebreaks = list);
        run.ok(configure(&run, |settings| settings.system = FormatName::RoundRobin));
        assert_eq!(run.event.settings().tiebreaks, kept);
    }
}
