use super::*;

fn started(terms: Terms) -> Hall {
    let mut hall = Hall::new(terms);
    hall.play("e4 e5");
    hall
}

fn play_with_lag(hall: &mut Hall, text: &str, think_ms: u32, lag_ms: i64) -> Result<(), String> {
    hall.now.play_ms += i64::from(think_ms) + lag_ms;
    let mut request = hall.request(hall.referee.turn(), json!(text));
    request.think_ms = Some(think_ms);
    hall.submit(request)
}

#[test]
fn the_clock_starts_once_each_side_has_moved_and_adds_the_increment() {
    let mut terms = timed(60.0, 2.0);
    terms.time.as_mut().unwrap().black = TimeControl::new(30.0, 0.0);
    let mut hall = Hall::new(terms);
    for text in ["e4", "e5"] {
        hall.wait(100_000);
        hall.play(text);
    }
    assert_eq!(hall.left(), (60_000, 30_000));
    hall.wait(5_000);
    hall.play("Nf3");
    hall.wait(7_000);
    assert_eq!(hall.left(), (57_000, 23_000));
}

#[test]
fn by_correspondence_each_move_gets_its_time_afresh() {
    let mut terms = timed(0.0, 0.0);
    terms.time = Some(BySide::from_fn(|_| TimeControl { per_move: true, ..TimeControl::new(86_400.0, 0.0) }));
    let mut hall = started(terms.clone());
    hall.wait(86_000_000);
    assert_eq!(hall.left(), (400_000, 86_400_000));
    hall.play("Nf3");
    assert_eq!(hall.left(), (86_400_000, 86_400_000));
    assert_eq!(hall.referee.record("?").tag("TimeControl"), Some("1/86400"));
    hall.wait(86_403_000);
    assert_eq!(hall.end(), ("1-0", "time"));
    terms.time.as_mut().unwrap().white.increment = 1.0;
    assert!(Referee::open(terms).unwrap_err().to_string().contains("for each move cannot"));
}

#[test]
fn a_delay_passes_first_and_is_never_saved_up() {
    let mut terms = timed(60.0, 0.0);
    terms.time.as_mut().unwrap().white.delay = 5.0;
    let mut hall = started(terms);
    hall.wait(3_000);
    assert_eq!(hall.seen_by(White).clock.unwrap().delay_ms, 2_000);
    hall.play("Nf3 Nc6");
    hall.wait(8_000);
    assert_eq!(hall.left(), (57_000, 60_000));
}

#[test]
fn lag_is_forgiven_up_to_a_quota_that_refills_slowly() {
    let mut hall = started(timed(600.0, 0.0));
    play_with_lag(&mut hall, "Nf3", 1_000, 400).unwrap();
    assert_eq!(hall.left().0, 599_000);
    play_with_lag(&mut hall, "Nc6", 0, 60_000).unwrap();
    assert_eq!(hall.left().1, 543_000);
    hall.play("Bc4");
    play_with_lag(&mut hall, "Bc5", 0, 60_000).unwrap();
    assert_eq!(hall.left().1, 484_000);
}

#[test]
fn a_move_made_in_time_counts_although_it_arrives_late() {
    let mut hall = started(timed(600.0, 0.0));
    play_with_lag(&mut hall, "Nf3", 599_900, 900).unwrap();
    assert_eq!(hall.left().0, 100);
    refused(play_with_lag(&mut hall, "Nc6", 600_100, 100), "over");
    assert_eq!(hall.end(), ("1-0", "time"));
}

#[test]
fn a_flag_falls_at_the_deadline_and_draws_against_a_lone_king() {
    let mut terms = timed(600.0, 0.0);
    terms.table =
        TableSetup::board(&Variant::named("chess").unwrap(), Some("4k3/8/8/8/8/8/8/R3K3 w - - 0 1".into()), vec![]);
    let mut hall = Hall::new(terms);
    hall.play("Ra2 Kd8");
    assert_eq!(hall.referee.next_deadline(), Some(Deadline::Play(602_000)));
    hall.wait(601_999);
    assert_eq!(hall.end(), ("*", ""));
    hall.wait(1);
    assert_eq!((hall.end(), hall.referee.next_deadline()), (("1/2-1/2", "time"), None));
}

#[test]
fn with_a_manual_press_time_runs_until_the_press() {
    let mut terms = timed(60.0, 1.0);
    (terms.mode, terms.manual_press) = (GameMode::OneScreen, true);
    let mut hall = started(terms);
    let press = json!({"type": "press"});
    refused(hall.send(White, press.clone()), "Move first");
    hall.play("Nf3 Nc6");
    hall.wait(10_000);
    refused(hall.send(Black, press.clone()), "not running");
    hall.play("Bc4");
    hall.send(White, press).unwrap();
    hall.wait(2_000);
    assert_eq!(hall.left(), (51_000, 58_000));
}

#[test]
fn times_out_of_range_are_refused() {
    for (initial, increment) in [(-1.0, 5.0), (0.0, 0.0), (60.0, -1.0), (1e30, 0.0), (f64::NAN, 0.0)] {
        assert_eq!(Referee::open(timed(initial, increment)).unwrap_err(), Unplayable::Time);
    }
    assert_eq!(Hall::new(timed(0.0, 2.0)).left(), (2_000, 2_000));
}
