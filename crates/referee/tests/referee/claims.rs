use chesshall_rules::Claim;

use super::*;

const TO_AND_FRO: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";

fn mess_hall() -> Hall {
    let mut terms = timed(60.0, 5.0);
    terms.rules = RuleBook::mess_hall();
    Hall::new(terms)
}

fn flag_of_white_unclaimed() -> Hall {
    let mut hall = mess_hall();
    hall.send(Black, json!({"type": "auto-claim", "on": false})).unwrap();
    hall.play("e4 e5");
    hall.wait(70_000);
    hall
}

#[test]
fn a_claim_with_a_move_plays_it_only_if_the_claim_holds() {
    let mut hall = Hall::new(terms("chess"));
    hall.play(TO_AND_FRO);
    let claim = |with: Option<&str>| json!({"type": "claim", "claim": "threefold", "move": with});
    refused(hall.send(Black, claim(None)), "twice");
    refused(hall.send(Black, claim(Some("e7e5"))), "once");
    assert_eq!(hall.referee.plies(), 7);
    hall.send(Black, claim(Some("f6g8"))).unwrap();
    assert_eq!((hall.end(), hall.referee.plies()), (("1/2-1/2", "threefold"), 8));
}

#[test]
fn fide_points_a_claim_out_and_mess_hall_does_not() {
    let (mut fide, mut hall) = (Hall::new(terms("chess")), mess_hall());
    hall.play("Nf3 Nf6 Ng1 Ng8");
    let before = hall.seen_by(White).you;
    hall.play("Nf3 Nf6 Ng1 Ng8");
    fide.play(&format!("{TO_AND_FRO} Ng8"));
    assert_eq!(fide.seen_by(Black).you.unwrap().claims, [Claim::Threefold]);
    assert_eq!(hall.seen_by(White).you, before);
    hall.send(White, json!({"type": "claim", "claim": "threefold"})).unwrap();
    assert_eq!(hall.end(), ("1/2-1/2", "threefold"));
}

#[test]
fn mess_hall_claims_a_flag_for_a_player_by_default() {
    let mut hall = mess_hall();
    hall.play("e4 e5");
    hall.wait(70_000);
    assert_eq!(hall.end(), ("0-1", "time"));
}

#[test]
fn an_unclaimed_flag_stays_fallen_while_play_goes_on() {
    let mut hall = flag_of_white_unclaimed();
    hall.play("Nf3");
    assert_eq!((hall.end(), hall.left().0), (("*", ""), 0));
    refused(hall.send(White, json!({"type": "claim", "claim": "threefold"})), "own time is over");
    assert!(hall.can(Black, Ability::ClaimFlag) && !hall.can(White, Ability::ClaimFlag));
    hall.send(Black, json!({"type": "claim-flag"})).unwrap();
    assert_eq!(hall.end(), ("0-1", "time"));
}

#[test]
fn mate_stands_after_an_unclaimed_flag_and_two_flags_draw() {
    let mut hall = flag_of_white_unclaimed();
    hall.play("Bc4 Nc6 Qh5 Nf6 Qxf7");
    assert_eq!(hall.end(), ("1-0", "checkmate"));

    let mut hall = flag_of_white_unclaimed();
    hall.play("Nf3");
    hall.wait(70_000);
    assert_eq!(hall.end(), ("1/2-1/2", "both-flags"));
}

#[test]
fn switching_the_setting_on_claims_a_flag_that_has_fallen() {
    let mut hall = flag_of_white_unclaimed();
    hall.send(Black, json!({"type": "auto-claim", "on": true})).unwrap();
    assert_eq!(hall.end(), ("0-1", "time"));
}
