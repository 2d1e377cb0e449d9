//! The moves that a card grants, in words.

use chesshall_rules::army::{Mirror, MoveRule, Purpose, Travel};
use chesshall_words::{Datum, Message, message};

pub(super) fn direction(name: &str) -> Message {
    Message::of_family("card-direction", name)
}

/// As in "2 squares forward and 1 square to the right".
pub(super) fn offset([right, forward]: [i8; 2]) -> Datum {
    legs([
        (forward, if forward > 0 { "forward" } else { "backward" }),
        (right, if right > 0 { "right" } else { "left" }),
    ])
}

fn legs(legs: [(i8, &str); 2]) -> Datum {
    let leg =
        |(squares, way): (i8, &str)| message!("card-words-leg", count = squares.unsigned_abs(), way = direction(way));
    Datum::and(legs.into_iter().filter(|&(squares, _)| squares != 0).map(leg))
}

/// The lines that a step and its reflections lie on.
fn lines(rule: &MoveRule) -> Message {
    let [right, forward] = rule.by;
    let along = if forward > 0 { "forward" } else { "backward" };
    let across = match rule.mirror {
        Mirror::None if right > 0 => "right",
        Mirror::None => "left",
        Mirror::All | Mirror::Sideways => "sideways",
    };
    match (rule.mirror, right != 0, forward != 0) {
        (Mirror::All, true, true) => direction("diagonal"),
        (Mirror::All, ..) => direction("straight"),
        (_, true, true) => direction(&format!("{along}-{across}")),
        (_, true, false) => direction(across),
        (_, false, _) => direction(along),
    }
}

/// It follows "may", as in "slide diagonally without capturing".
pub(super) fn rule(rule: &MoveRule) -> Message {
    let [right, forward] = rule.by;
    let [files, ranks] = rule.by.map(i8::unsigned_abs);
    let (short, long) = (files.min(ranks), files.max(ranks));
    let range = rule.range.unwrap_or(0);
    let mut way = match (rule.travel, rule.mirror) {
        (Travel::Slide, _) => message!("card-words-slide", lines = lines(rule), range),
        (Travel::Hop, _) => message!("card-words-hop", lines = lines(rule), range),
        _ if short == 0 || short == long => message!("card-words-leap", lines = lines(rule), count = long),
        (_, Mirror::All) if (short, long) == (1, 2) => message!("card-words-leap-knight"),
        (_, Mirror::All) => message!("card-words-leap-bent", short, long),
        (_, Mirror::Sideways) => {
            let along = if forward > 0 { "forward" } else { "backward" };
            message!("card-words-leap-by", by = legs([(forward, along), (right, "sideways")]))
        }
        (_, Mirror::None) => message!("card-words-leap-by", by = offset(rule.by)),
    };
    if rule.travel == Travel::Walk && long > 1 {
        way = message!("card-words-unless-blocked", way);
    }
    match rule.only {
        Some(Purpose::Move) => message!("card-words-only-move", way),
        Some(_) => message!("card-words-only-capture", way),
        None => way,
    }
}
