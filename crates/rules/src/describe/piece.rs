//! One kind of piece, in words and as a diagram.

use chesshall_words::{Datum, Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::last_ranks;
use crate::Side;
use crate::army::{CastlingRule, Goal, MoveRule, Purpose, Region, Travel};
use crate::lineup::{Lineup, Recruit};

/// A kind of piece, as tapping it shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct KindDescription {
    /// The side that it plays for.
    pub side: Side,
    /// Its code in a FEN, in capitals for both sides: `P`, `+P` or `Q~`.
    pub code: String,
    /// Its name.
    pub name: Message,
    /// Its home army's short name.
    pub army: String,
    /// From 1 to 6.
    pub rank: u8,
    /// From Soldier to General.
    pub rank_name: Message,
    /// Its place in the animal order, where a higher one captures a lower.
    #[schema(required)]
    pub power: Option<u8>,
    /// Whether it was captured from the other army.
    pub turncoat: bool,
    /// Whether it must be kept out of check.
    pub royal: bool,
    /// With which piece it castles, and how far.
    #[schema(required)]
    pub castling: Option<CastlingRule>,
    /// Its picture, such as `chess/rook`, or nothing.
    pub art: String,
    /// Its rules, a sentence each.
    pub moves: Vec<Message>,
    /// Its moves in Betza's notation, if that can say them.
    #[schema(required)]
    pub betza: Option<String>,
    /// Its moves as marks around it, seen from its own side.
    pub diagram: Vec<MoveMark>,
}

/// One mark of a move diagram.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct MoveMark {
    /// Files to the right. For a slide, hop or lake jump, this and `forward` are one step.
    pub right: i8,
    /// Ranks forward.
    pub forward: i8,
    /// How it travels.
    pub travel: Travel,
    /// The most squares of a slide or hop, if there is a limit.
    #[schema(required)]
    pub range: Option<u8>,
    /// Whether it goes to an empty square.
    pub moves: bool,
    /// Whether it captures.
    pub captures: bool,
    /// Whether it holds only in some places, or only against the royal piece.
    pub conditional: bool,
}

pub(crate) fn rank_name(rank: u8) -> Message {
    Message::of_family("army-rank", rank.clamp(1, 6))
}

pub(super) fn describe(lineup: &Lineup, recruit: &Recruit) -> KindDescription {
    let piece = recruit.piece();
    let mark = |rule: &MoveRule, (right, forward)| MoveMark {
        right,
        forward,
        travel: rule.travel,
        range: rule.range,
        moves: rule.moves(),
        captures: rule.only != Some(Purpose::Move),
        conditional: rule.from.is_some()
            || rule.palace_lines
            || rule.only == Some(Purpose::Check)
            || rule.travel == Travel::LakeJump,
    };
    KindDescription {
        side: recruit.side,
        code: recruit.code.clone(),
        name: recruit.home_name(),
        army: recruit.camp.army().name.clone(),
        rank: piece.rank,
        rank_name: rank_name(piece.rank),
        power: piece.power,
        turncoat: recruit.turncoat,
        royal: piece.royal,
        castling: piece.castling.clone(),
        art: piece.art.clone(),
        moves: movement(recruit).into_iter().chain(special_rules(lineup, recruit)).collect(),
        betza: piece.betza(),
        diagram: piece
            .moves
            .iter()
            .flat_map(|rule| as_seen(recruit, rule).into_iter().map(|offset| mark(rule, offset)))
            .collect(),
    }
}

/// A rule's steps as the piece's owner sees them. In a mirrored army White's right is Black's left.
fn as_seen(recruit: &Recruit, rule: &MoveRule) -> Vec<(i8, i8)> {
    let on_the_board = rule.offsets().into_iter().map(|offset| recruit.camp.direction(offset));
    on_the_board.map(|(right, up)| (right * recruit.side.forward(), up * recruit.side.forward())).collect()
}

/// A sentence for each manner of moving, with all its directions.
fn movement(recruit: &Recruit) -> Vec<Message> {
    let likeness = |rule: &MoveRule| {
        let (short, long) = rule.shape();
        let bend = if short == long { 0 } else { short };
        (rule.travel, rule.range, rule.only, rule.from, rule.palace_lines, bend, long)
    };
    let mut groups: Vec<(&MoveRule, Vec<(i8, i8)>)> = Vec::new();
    for rule in &recruit.piece().moves {
        match groups.iter_mut().find(|(first, _)| likeness(first) == likeness(rule)) {
            Some((_, offsets)) => offsets.extend(as_seen(recruit, rule)),
            None => groups.push((rule, as_seen(recruit, rule))),
        }
    }
    groups.iter().map(|(rule, offsets)| sentence(rule, offsets)).collect()
}

fn sentence(rule: &MoveRule, offsets: &[(i8, i8)]) -> Message {
    let how = manner(rule, offsets);
    let how = if rule.palace_lines { message!("piece-on-palace-lines", how) } else { how };
    let how = match rule.from {
        None => how,
        Some(Region::Palace) => message!("piece-from-palace", how),
        Some(Region::OwnBank) => message!("piece-from-own-bank", how),
        Some(Region::FarBank) => message!("piece-from-far-bank", how),
        Some(Region::Land) => message!("piece-from-land", how),
    };
    match rule.only {
        None => message!("piece-moves", how),
        Some(Purpose::Move) => message!("piece-only-moves", how),
        Some(Purpose::Capture) => message!("piece-only-captures", how),
        Some(Purpose::Check) => message!("piece-only-checks", how),
    }
}

/// How far, which way, and over what.
fn manner(rule: &MoveRule, offsets: &[(i8, i8)]) -> Message {
    let (short, long) = rule.shape();
    let bent = short != 0 && short != long;
    let way = Datum::or(if bent { vec![bent_directions(offsets)] } else { directions(offsets) });
    match (rule.travel, rule.range) {
        (Travel::Leap | Travel::Walk, _) if long == 1 => message!("piece-step", way),
        (Travel::Leap, _) if bent => message!("piece-bent-leap", long, short, way),
        (Travel::Leap, _) => message!("piece-leap", long, way),
        (Travel::Walk, _) if bent => message!("piece-bent-walk", long, short, straight = long - short, way),
        (Travel::Walk, _) => message!("piece-walk", long, way),
        (Travel::Slide, range) if long > 1 => {
            let leap = manner(&MoveRule { travel: Travel::Leap, ..rule.clone() }, offsets);
            range.map_or_else(|| message!("piece-ride", leap), |range| message!("piece-short-ride", leap, range))
        }
        (Travel::ShortHop, None) => message!("piece-grasshop", way),
        (Travel::ShortHop, Some(range)) => message!("piece-short-grasshop", way, range),
        (Travel::Slide, None) => message!("piece-slide", way),
        (Travel::Slide, Some(range)) => message!("piece-short-slide", range, way),
        (Travel::Hop, None) => message!("piece-hop", way),
        (Travel::Hop, Some(range)) => message!("piece-short-hop", range, way),
        (Travel::LakeJump, _) => message!("piece-lake-jump", way),
    }
}

fn directions(offsets: &[(i8, i8)]) -> Vec<Message> {
    const COMPASS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    // Larger groups first. The bits are the compass points, clockwise from forward.
    let names: [(u8, Message); 14] = [
        (0b1111_1111, message!("piece-way-any")),
        (0b0101_0101, message!("piece-way-straight")),
        (0b1010_1010, message!("piece-way-diagonal")),
        (0b0000_0001, message!("piece-way-forward")),
        (0b1000_0010, message!("piece-way-diagonal-forward")),
        (0b0100_0100, message!("piece-way-sideways")),
        (0b0010_1000, message!("piece-way-diagonal-back")),
        (0b0001_0000, message!("piece-way-back")),
        (0b0000_0010, message!("piece-way-forward-right")),
        (0b1000_0000, message!("piece-way-forward-left")),
        (0b0000_0100, message!("piece-way-right")),
        (0b0100_0000, message!("piece-way-left")),
        (0b0000_1000, message!("piece-way-back-right")),
        (0b0010_0000, message!("piece-way-back-left")),
    ];
    let points = |&(right, up): &(i8, i8)| COMPASS.iter().position(|&point| point == (right.signum(), up.signum()));
    let mut left = offsets.iter().filter_map(points).fold(0_u8, |set, point| set | 1 << point);
    let mut words = Vec::new();
    for (group, name) in names {
        if left & group == group {
            left ^= group;
            words.push(name);
        }
    }
    words
}

fn bent_directions(offsets: &[(i8, i8)]) -> Message {
    match offsets.iter().collect::<std::collections::BTreeSet<_>>().len() {
        8 => message!("piece-way-any"),
        2 if offsets.iter().all(|&(right, up)| up > right.abs()) => message!("piece-way-farthest-ahead"),
        _ => message!("piece-way-marked"),
    }
}

fn special_rules(lineup: &Lineup, recruit: &Recruit) -> Vec<Message> {
    let army = recruit.army();
    let piece = recruit.piece();
    let name = |letter: &String| Some(army.piece_name(army.draft().piece(letter)?, recruit.side));
    let mut rules = Vec::new();
    rules.extend(piece.stays_in.map(|region| match region {
        Region::Palace => message!("piece-stays-in-palace"),
        Region::OwnBank => message!("piece-stays-on-own-bank"),
        Region::FarBank => message!("piece-stays-on-far-bank"),
        Region::Land => message!("piece-stays-on-land"),
    }));
    rules.extend(piece.double_step.map(|rank| match piece.double_step_diagonal {
        true => message!("piece-diagonal-double-step", rank),
        false => message!("piece-double-step", rank),
    }));
    rules.extend(piece.spares_hoppers.then(|| message!("piece-spares-hoppers")));
    rules.extend(piece.en_passant.then(|| message!("piece-en-passant")));
    let partner = piece.castling.as_ref().and_then(|castling| name(&castling.with));
    rules.extend(partner.map(|partner| message!("piece-castles", partner)));
    if let Some(promotion) = &piece.promotion {
        let zone = last_ranks(promotion.ranks);
        let choices = Datum::or(promotion.to.iter().filter_map(name));
        let limited = promotion.from_captured && lineup.war;
        rules.push(if promotion.optional {
            message!("piece-may-promote", zone, choices, limited)
        } else {
            message!("piece-promotes", zone, choices, limited)
        });
    }
    rules.extend(capture_limit(lineup, recruit));
    rules.extend((lineup.terms[recruit.side].guards_home && !recruit.turncoat).then(|| message!("piece-guards-home")));
    rules.extend(lineup.goals(recruit).into_iter().map(|goal| match goal {
        Goal::FarRank => message!("piece-wins-on-far-rank"),
        Goal::Throne => message!("piece-wins-on-throne"),
    }));
    rules.extend(
        piece.royal.then(|| if piece.count() > 1 { message!("piece-last-royal") } else { message!("piece-royal") }),
    );
    rules
}

/// What it can capture or what it cannot, whichever is the shorter list.
fn capture_limit(lineup: &Lineup, recruit: &Recruit) -> Option<Message> {
    let enemies = lineup.kinds_of(!recruit.side).map(|(_, enemy)| enemy);
    let (mut prey, mut spared): (Vec<_>, Vec<_>) = enemies.partition(|enemy| recruit.may_capture(enemy));
    for enemies in [&mut prey, &mut spared] {
        // An army and its turncoats may both have a pawn.
        let mut named = std::collections::BTreeSet::new();
        enemies.retain(|enemy| named.insert(enemy.piece().name.clone()));
    }
    let names = |enemies: &[&Recruit]| enemies.iter().map(|enemy| enemy.home_name()).collect::<Vec<_>>();
    match (prey.len(), spared.len()) {
        (_, 0) => None,
        (0, _) => Some(message!("piece-captures-nothing")),
        (some, many) if some <= many => Some(message!("piece-captures-only", pieces = Datum::and(names(&prey)))),
        _ => Some(message!("piece-cannot-capture", pieces = Datum::or(names(&spared)))),
    }
}
