//! The rules that two players should know before they accept a game.

use std::collections::BTreeSet;

use chesshall_words::{Datum, Message, message};

use super::last_ranks;
use crate::army::{Area, CaptureLimit, Goal, PieceDraft, Purpose, Region, WayToLose};
use crate::{Army, Handicap, Side, Variant};

pub(super) fn rules(variant: &Variant, first: Side, handicap: &Handicap) -> Vec<Message> {
    let mut rules = vec![message!(
        "matchup-board",
        files = variant.files(),
        ranks = variant.ranks(),
        first = variant.side_name(first)
    )];
    rules.extend(Side::BOTH.into_iter().filter_map(|side| left_off(variant, side, handicap)));
    if variant.lineup().one_army() {
        rules.extend(Party { army: variant.army(Side::White), side: None }.rules(variant));
    } else {
        rules.push(message!("matchup-home-rules"));
        for side in Side::BOTH {
            rules.extend(Party { army: variant.army(side), side: Some(side) }.rules(variant));
        }
    }
    rules.extend(home_rules(variant));
    rules.extend(variant.rules_of_long_games());
    rules
}

fn left_off(variant: &Variant, side: Side, handicap: &Handicap) -> Option<Message> {
    let lineup = variant.lineup();
    let named = lineup.kinds_of(side).filter_map(|(kind, recruit)| match handicap.count(kind) {
        0 => None,
        1 => Some(recruit.name()),
        count => Some(message!("matchup-several", piece = recruit.name(), count)),
    });
    let pieces = listed(named)?;
    let credit = variant.declaration_rule().map(|rule| rule.points_of(lineup, side, |kind| handicap.count(kind)));
    Some(match credit {
        Some(points) => message!("matchup-handicap-with-points", side = variant.side_name(side), pieces, points),
        None => message!("matchup-handicap", side = variant.side_name(side), pieces),
    })
}

fn listed(names: impl Iterator<Item = Message>) -> Option<Datum> {
    let names: Vec<_> = names.collect();
    (!names.is_empty()).then(|| Datum::and(names))
}

/// Whom a rule is about.
struct Party<'a> {
    army: &'a Army,
    /// None when both sides have this army.
    side: Option<Side>,
}

impl Party<'_> {
    fn who(&self) -> Message {
        match self.side {
            Some(side) => message!("matchup-one-side", side, army = self.army.title()),
            None => message!("matchup-either-side"),
        }
    }

    fn names(&self, test: impl Fn(&PieceDraft) -> bool) -> Option<Datum> {
        let pieces = self.army.draft().pieces.iter().filter(|piece| test(piece));
        listed(pieces.map(|piece| self.army.piece_name(piece, self.side)))
    }

    fn rules(&self, variant: &Variant) -> Vec<Message> {
        let mut rules = vec![self.losing()];
        rules.extend(self.winning());
        rules.extend(self.options());
        rules.extend(self.zones());
        rules.extend(self.captures(variant));
        rules.extend(self.drops());
        rules.extend(self.promotions(variant.lineup().war));
        rules
    }

    fn losing(&self) -> Message {
        let army = self.army.draft();
        let royal = self.names(|piece| piece.royal);
        let ways = Datum::or(army.loses_by.iter().filter_map(|way| match way {
            WayToLose::Checkmate => royal.as_ref().map(|royal| message!("matchup-by-checkmate", royal)),
            WayToLose::NoMoves => Some(message!("matchup-by-no-moves")),
            WayToLose::Den => Some(message!("matchup-by-den")),
            WayToLose::FarRank => Some(message!("matchup-by-far-rank")),
            WayToLose::BareRoyal => royal.as_ref().map(|royal| message!("matchup-by-bare-royal", royal)),
        }));
        if army.loses(WayToLose::NoMoves) {
            message!("matchup-loses", who = self.who(), ways)
        } else {
            message!("matchup-loses-or-stalemate", who = self.who(), ways)
        }
    }

    fn winning(&self) -> Vec<Message> {
        let who = self.who();
        let runners = |goal| self.names(|piece| piece.wins_on == Some(goal));
        let several = self.names(|piece| piece.royal && piece.count() > 1);
        let mut rules = Vec::new();
        rules.extend(several.map(|royal| message!("matchup-several-royals", who, royal)));
        rules.extend(runners(Goal::FarRank).map(|pieces| message!("matchup-wins-on-far-rank", who, pieces)));
        rules.extend(runners(Goal::Throne).map(|pieces| message!("matchup-wins-on-throne", who, pieces)));
        rules
    }

    fn options(&self) -> Vec<Message> {
        let (army, who) = (self.army.draft(), self.who());
        let is_swapped =
            |piece: &PieceDraft| Area::squares(&piece.start).any(|at| army.swaps.as_flattened().contains(&at));
        let mut rules = Vec::new();
        rules.extend(self.names(is_swapped).map(|pieces| message!("matchup-swaps", who, pieces)));
        rules.extend(army.passes.then(|| message!("matchup-passes", who)));
        rules
    }

    fn zones(&self) -> Vec<Message> {
        let who = self.who();
        let mut rules = Vec::new();
        let kept = |region| self.names(|piece| piece.stays_in == Some(region));
        rules.extend(kept(Region::Palace).map(|pieces| message!("matchup-palace", who, pieces)));
        rules.extend(kept(Region::OwnBank).map(|pieces| message!("matchup-own-bank", who, pieces)));
        let grows = self.names(|piece| piece.moves.iter().any(|rule| rule.from == Some(Region::FarBank)));
        rules.extend(grows.map(|pieces| message!("matchup-far-bank", pieces)));
        let on_lines = self.names(|piece| piece.moves.iter().any(|rule| rule.palace_lines));
        rules.extend(on_lines.map(|pieces| message!("matchup-palace-lines", pieces)));
        let flies = self.names(|piece| piece.moves.iter().any(|rule| rule.only == Some(Purpose::Check)));
        rules.extend(flies.map(|pieces| message!("matchup-flying", pieces)));
        if !self.army.draft().zones.lakes.is_empty() {
            rules.push(match self.names(|piece| piece.stays_in != Some(Region::Land)) {
                Some(pieces) => message!("matchup-lakes", who, pieces),
                None => message!("matchup-lakes-barred", who),
            });
        }
        rules
    }

    fn captures(&self, variant: &Variant) -> impl Iterator<Item = Message> {
        let army = self.army.draft();
        let only_animals = self.side.is_none() && army.pieces.iter().all(|piece| piece.power.is_some());
        let limit = match army.captures {
            CaptureLimit::Any => None,
            CaptureLimit::EqualOrLower | CaptureLimit::Lower if only_animals => Some(message!("matchup-animal-order")),
            CaptureLimit::EqualOrLower => Some(message!("matchup-equal-or-lower", who = self.who())),
            CaptureLimit::Lower => Some(message!("matchup-lower", who = self.who())),
        };
        let guards_home = self.side.is_some_and(|side| variant.lineup().terms[side].guards_home);
        let limit = limit.map(|rule| if guards_home { message!("matchup-in-enemy-half", rule) } else { rule });
        limit.into_iter().chain((!army.zones.traps.is_empty()).then(|| message!("matchup-traps", who = self.who())))
    }

    fn drops(&self) -> Vec<Message> {
        if !self.army.draft().drops {
            return Vec::new();
        }
        let mut rules = vec![match self.side {
            Some(_) => message!("matchup-drops-turncoats", who = self.who()),
            None => message!("matchup-drops", who = self.who()),
        }];
        rules.extend(self.names(|piece| piece.one_per_file).map(|pieces| message!("matchup-one-per-file", pieces)));
        let kept_off = self.names(|piece| piece.no_first_rank_drop);
        rules.extend(kept_off.map(|pieces| message!("matchup-no-first-rank-drop", pieces)));
        rules.extend(self.names(|piece| piece.no_drop_mate).map(|pieces| message!("matchup-no-drop-mate", pieces)));
        rules
    }

    fn promotions(&self, war: bool) -> Vec<Message> {
        let terms = |piece: &PieceDraft| {
            piece.promotion.as_ref().map(|rule| (rule.ranks, rule.optional, rule.from_captured && war))
        };
        let distinct: BTreeSet<_> = self.army.draft().pieces.iter().filter_map(terms).collect();
        let sentence = |(ranks, optional, limited): (u8, bool, bool)| {
            let pieces = self.names(|piece| terms(piece) == Some((ranks, optional, limited)))?;
            Some(message!("matchup-promotion", who = self.who(), pieces, zone = last_ranks(ranks), optional, limited))
        };
        distinct.into_iter().filter_map(sentence).collect()
    }
}

fn home_rules(variant: &Variant) -> Vec<Message> {
    let army = variant.army(Side::White);
    let name = |letter: &str| Some(army.piece_name(army.draft().piece(letter)?, None));
    let mut rules = Vec::new();
    rules.extend(variant.is_shuffled().then(|| message!("matchup-shuffled")));
    let Some(home) = variant.home_rules() else { return rules };
    rules.extend(home.reverts_to.as_deref().and_then(name).map(|piece| message!("matchup-reverts", piece)));
    if army.draft().passes {
        let scored = army.draft().pieces.iter().filter(|piece| piece.points > 0);
        let values =
            scored.map(|piece| message!("matchup-worth", piece = army.piece_name(piece, None), number = piece.points));
        rules.push(match &home.scoring {
            Some(rule) => {
                let bonus =
                    format!("{}{}", rule.black_half_points / 2, if rule.black_half_points % 2 == 1 { "½" } else { "" });
                message!(
                    "matchup-scoring",
                    values = Datum::series(values),
                    bonus,
                    second = variant.side_name(Side::Black)
                )
            }
            None => message!("matchup-two-passes"),
        });
    }
    rules
}

impl Variant {
    /// The last of its rules in words: those by which a game ends that nobody wins on the board.
    pub fn rules_of_long_games(&self) -> Vec<Message> {
        [counting(self), draws(self)].concat()
    }
}

fn counting(variant: &Variant) -> Vec<Message> {
    let army = variant.army(Side::White);
    let name = |letter: &str| Some(army.piece_name(army.draft().piece(letter)?, None));
    let mut rules = Vec::new();
    if let Some(rule) = variant.counting_rule() {
        let limits = rule.bare.iter().filter_map(|limit| {
            let piece = message!("matchup-several", piece = name(&limit.piece)?, count = limit.count);
            Some(message!("matchup-worth", piece, number = limit.moves))
        });
        rules.push(message!("matchup-counting", moves = rule.moves));
        rules.extend(listed(limits).map(|limits| message!("matchup-counting-bare", limits, moves = rule.moves)));
    }
    rules
}

fn draws(variant: &Variant) -> Vec<Message> {
    let draws = variant.draws();
    if draws.claims {
        return vec![message!("matchup-claims")];
    }
    let liable: Vec<_> =
        Side::BOTH.into_iter().filter(|&side| variant.army(side).draft().perpetual_check_loses).collect();
    let times = draws.repetitions;
    let mut rules = vec![match liable[..] {
        [] => message!("matchup-repetition", times),
        [side] => message!("matchup-repetition-one-checks", times, side),
        [_, _, ..] if draws.chase.is_some() => message!("matchup-repetition-checks-or-chases", times),
        [_, _, ..] => message!("matchup-repetition-checks", times),
    }];
    rules.extend(draws.idle_plies.map(|plies| message!("matchup-no-progress", moves = plies.div_ceil(2))));
    rules.extend(variant.declaration_rule().map(|rule| {
        let [white, black] = rule.points;
        let [first, second] = Side::BOTH.map(|side| variant.side_name(side));
        message!(
            "matchup-declaration",
            others = rule.pieces,
            zone = last_ranks(rule.ranks),
            white,
            black,
            first,
            second
        )
    }));
    rules
}
