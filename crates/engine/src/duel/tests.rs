use chesshall_rules::{Army, Position, Side, Variant};

use super::bout::Task;
use super::*;

fn duel(army: &str, enemy: &str, games: u32) -> Duel {
    let [army, enemy] = [army, enemy].map(|name| Army::built_in(name).unwrap());
    Duel::new(&army, &enemy, Settings { games, nodes: 200, seed: 1 }).unwrap()
}

fn finish<E: Experiment>(mut experiment: E, result: impl Fn(&Bout) -> Points) -> E {
    while let Some(bout) = experiment.pending().first() {
        assert!(experiment.games_left() > 0);
        experiment.record(if matches!(bout.task, Task::Scout) { Points::Draw } else { result(bout) });
    }
    assert_eq!(experiment.games_left(), 0);
    experiment
}

/// The first army wins as often as these values say that it should.
fn by_material(bout: &Bout, worth: impl Fn(&str) -> f64) -> Points {
    let Task::Play { seed, left_off, .. } = &bout.task else { panic!() };
    let start = Position::start(&Variant::from_spec(&bout.spec).unwrap()).without(left_off).unwrap();
    let variant = start.variant();
    let signed = |kind| worth(&variant.piece(kind).name) * if variant.owner(kind) == bout.side { 1.0 } else { -1.0 };
    let lead: f64 = start.pieces().map(|piece| signed(piece.1)).sum();
    let luck = (seed[2] as f64 * 0.618_034 + 0.3).fract();
    if luck < 1.0 / (1.0 + (-lead / 2.5).exp()) { Points::Win } else { Points::Loss }
}

fn usual_worth(name: &str) -> f64 {
    match name {
        "queen" => 9.0,
        "rook" => 5.0,
        "bishop" | "knight" | "horse" => 3.0,
        "pawn" | "elephant" | "counsellor" => 1.0,
        _ => 0.0,
    }
}

#[test]
fn the_pure_terms_are_fair_where_they_are_even() {
    let report = finish(duel("chess", "berolina", 400), |bout| by_material(bout, usual_worth)).report();
    let fair = report.fair.unwrap();
    assert!(fair.own.is_pure() && fair.enemy.is_pure() && fair.words.is_empty() && fair.score == report.score);
    assert_eq!(report.score.to_string(), "50% (45–55)");
}

#[test]
fn terms_are_found_where_the_games_turn() {
    let report = finish(duel("shatranj", "chess", 40), |bout| by_material(bout, usual_worth)).report();
    assert!(report.score.is_uneven() && report.score.mean < 0.1);
    let fair = report.fair.unwrap();
    assert!(fair.score.even && fair.score.games == 40, "{fair:?}");
    assert!(fair.own.without.is_empty() && fair.enemy.with.is_empty() && fair.words.len() == 1, "{fair:?}");
}

#[test]
fn terms_that_fail_their_check_are_reported_as_uneven_and_leave_half_of_an_army() {
    let fair = finish(duel("chess", "jungle", 10), |_| Points::Win).report().fair.unwrap();
    assert!(!fair.score.even && fair.score.wins == 10 && fair.own.without.len() <= 8);
    assert!(fair.enemy.wins_on.is_some() && fair.enemy.guards_home && fair.own.wins_on.is_none());
}

#[test]
fn a_colour_that_always_wins_is_named_and_gets_no_terms() {
    let white_wins = |bout: &Bout| if bout.side == Side::White { Points::Win } else { Points::Loss };
    let report = finish(duel("chess", "berolina", 16), white_wins).report();
    assert_eq!((report.deciding_colour, report.fair), (Some(Side::White), None));
}

#[test]
fn a_mate_at_the_start_is_seen_and_no_fair_terms_have_one() {
    let pure = Variant::named("war-xiangqi-capablanca").unwrap();
    assert_eq!(Side::BOTH.map(|side| Bout::scout(pure.spec(), side).play())[0], Points::Win);
    let fair = Variant::fair(pure.army(Side::White), pure.army(Side::Black)).unwrap();
    assert_eq!(Side::BOTH.map(|side| Bout::scout(fair.spec(), side).play()), [Points::Draw; 2]);
}

#[test]
fn games_repeat_exactly_and_the_stronger_army_wins_them() {
    let pure = Variant::named("war-chess-shatranj").unwrap();
    let play = || (0..6).map(|game| Bout::numbered(pure.spec(), 200, [1, 1], game).play()).collect::<Vec<_>>();
    let results = play();
    assert_eq!(results, play());
    assert!(Tally::of(&results).mean > 0.7, "{results:?}");
}

#[test]
fn weighing_follows_the_games_and_not_the_guess() {
    // In these games a knight is worth two bishops.
    let worth = |name: &str| {
        usual_worth(name) * [("knight", 1.5), ("bishop", 0.75)].iter().find(|it| it.0 == name).map_or(1.0, |it| it.1)
    };
    let weighing =
        Weighing::new(&Army::built_in("berolina").unwrap(), Settings { games: 200, nodes: 200, seed: 1 }).unwrap();
    let report = finish(weighing, |bout| by_material(bout, worth)).report();
    let pawns = |letter: &str| report.iter().find(|piece| piece.letter == letter).unwrap().pawns;
    assert!((1.5..2.5).contains(&(pawns("N") / pawns("B"))) && report[0].letter == "Q", "{report:?}");
}

#[test]
fn three_points_of_ten_are_neither_even_nor_shown_to_be_uneven() {
    let verdict = |wins: usize, losses: usize| {
        let tally = Tally::of(&[vec![Points::Win; wins], vec![Points::Loss; losses]].concat());
        (tally.even, tally.is_uneven())
    };
    assert_eq!([verdict(3, 7), verdict(12, 28), verdict(4, 6)], [(false, false), (false, true), (true, false)]);
}
