//! The checks that a card passes before it joins a set. What depends on the board is checked when it is played.

use chesshall_rules::army::{Mirror, MoveRule, Purpose, Travel};
use chesshall_words::{Message, message};

use super::{Answers, Card, CardKind, Effect, MOST_CHOICES, MOST_TARGETS, Pick, Spot, Target, Trigger};
use crate::MANA;
use crate::rank::{Rank, Ranks};

const MOST_EFFECTS: usize = 4;
const MOST_MOVE_RULES: usize = 4;
/// Of a granted leap, and of anything granted to a king. So no set of cards makes a check in the starting position.
const FARTHEST: u8 = 3;
const LONGEST_COUNT: u8 = 20;

type Verdict = Result<(), Message>;

fn require(holds: bool, reason: Message) -> Verdict {
    if holds { Ok(()) } else { Err(reason) }
}

fn line(key: &str, text: &str, least: usize, most: usize) -> Verdict {
    let fits = text.trim().chars().count() >= least && text.chars().count() <= most;
    require(fits && !text.contains(char::is_control), message!("card-format-line", key, least, most))
}

impl Card {
    /// The first thing that is wrong with it.
    ///
    /// # Errors
    /// That, with the number of the target or effect.
    pub fn check(&self) -> Verdict {
        let is_plain = |rest: &str| rest.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let well_formed = self.id.strip_prefix("card-").is_some_and(is_plain);
        require(well_formed, message!("card-format-id"))?;
        line("id", &self.id, 6, 48)?;
        line("name", &self.name, 1, 32)?;
        line("text", &self.text, 0, 200)?;
        line("art", &self.art, 0, 40)?;
        require(self.cost <= MANA, message!("card-format-cost", most = MANA))?;
        require(self.answers.is_none() || self.kind == CardKind::Instant, message!("card-format-answers"))?;
        require(self.targets.len() <= MOST_TARGETS, message!("card-format-targets", most = MOST_TARGETS))?;
        require(self.choices().count() <= MOST_CHOICES, message!("card-format-choices", most = MOST_CHOICES))?;
        require(
            (1..=MOST_EFFECTS).contains(&self.effects.len()),
            message!("card-format-effects", most = MOST_EFFECTS),
        )?;
        for (index, target) in self.targets.iter().enumerate() {
            self.check_target(index, target)
                .map_err(|reason| message!("card-format-in-target", number = index + 1, reason))?;
        }
        for (index, effect) in self.effects.iter().enumerate() {
            self.check_effect(index, effect)
                .map_err(|reason| message!("card-format-in-effect", number = index + 1, reason))?;
        }
        self.check_ending()
    }

    fn check_ending(&self) -> Verdict {
        let lasts = self.effects.iter().any(Effect::lasts);
        let counts = &self.until.0;
        require(lasts || self.kind != CardKind::Permanent, message!("card-format-permanent-lasts"))?;
        require(!lasts || self.kind != CardKind::Action, message!("card-format-action-lasts"))?;
        require(!lasts || !counts.is_empty(), message!("card-format-until-missing"))?;
        require(lasts || counts.is_empty(), message!("card-format-until-idle"))?;
        let in_range = counts.values().all(|count| (1..=LONGEST_COUNT).contains(count));
        require(in_range, message!("card-format-until-count", most = LONGEST_COUNT))?;
        let has_piece = self.effects.iter().any(Effect::marks_pieces);
        require(has_piece || !counts.contains_key(&Trigger::PieceMoves), message!("card-format-piece-moves"))
    }

    fn check_target(&self, index: usize, target: &Target) -> Verdict {
        let in_order = target.ranks.is_none_or(|[first, last]| 1 <= first && first <= last && last <= 8);
        require(in_order, message!("card-format-ranks"))?;
        require(target.range.is_none_or(|range| (1..=7).contains(&range)), message!("card-format-range"))?;
        let follows_a_move = matches!(self.answers, Some(Answers::Move | Answers::Capture));
        require(target.pick != Pick::LastMover || follows_a_move, message!("card-format-last-mover"))?;
        if target.way.is_none() {
            return require(target.range.is_none() && target.of == Spot::First, message!("card-format-way-missing"));
        }
        require(target.of == Spot::King || (target.of as usize) < index, message!("card-format-of"))?;
        self.one_square(target.of)
    }

    pub(super) fn target(&self, spot: Spot) -> Result<&Target, Message> {
        require(spot != Spot::King, message!("card-format-not-to-king"))?;
        self.targets
            .get(spot as usize)
            .ok_or_else(|| message!("card-format-no-such-target", number = spot as usize + 1))
    }

    fn one_square(&self, spot: Spot) -> Verdict {
        require(spot == Spot::King || !self.target(spot)?.all, message!("card-format-one-square"))
    }

    fn pieces(&self, spot: Spot) -> Verdict {
        let is_piece = spot == Spot::King || !matches!(self.target(spot)?.pick, Pick::Empty | Pick::EmptyOrEnemy);
        require(is_piece, message!("card-format-needs-piece"))
    }

    fn commoners(&self, spot: Spot) -> Verdict {
        let names_king = self.target(spot)?.pieces.as_ref().is_some_and(|ranks| ranks.has(Rank::GENERAL));
        require(!names_king, message!("card-format-not-to-king"))?;
        self.pieces(spot)
    }

    fn check_effect(&self, index: usize, effect: &Effect) -> Verdict {
        let no_king = |has_king: bool| require(!has_king, message!("card-format-makes-king"));
        let small = |size: u8| require((1..=MANA).contains(&size), message!("card-format-size", most = MANA));
        match effect {
            Effect::Move { on, to } => {
                require(self.target(*to)?.pick != Pick::Own, message!("card-format-onto-own"))?;
                self.pieces(*on).and(self.one_square(*on)).and(self.one_square(*to))
            }
            Effect::Swap { on, with } => {
                [*on, *with].into_iter().try_for_each(|spot| self.pieces(spot).and(self.one_square(spot)))
            }
            Effect::Shift { on, by } => {
                let is_step = *by != [0, 0] && by.iter().all(|step| step.unsigned_abs() <= 7);
                require(is_step, message!("card-format-shift")).and(self.pieces(*on))
            }
            Effect::Remove { on } | Effect::Convert { on } | Effect::Freeze { on } | Effect::Shield { on } => {
                self.commoners(*on)
            }
            Effect::Change { on, into } => no_king(*into == Rank::GENERAL).and(self.commoners(*on)),
            Effect::Summon { on, piece } => no_king(*piece == Rank::GENERAL).and(self.target(*on).map(drop)),
            Effect::Revive { on, pieces } => no_king(pieces.has(Rank::GENERAL)).and(self.target(*on).map(drop)),
            Effect::Wall { on } => self.target(*on).map(drop),
            Effect::Undo {} => {
                let is_alone = index == 0 && self.targets.is_empty();
                require(self.answers.is_some() && is_alone, message!("card-format-undo"))
            }
            Effect::Dispel { count } | Effect::Draw { count } | Effect::Discard { count } => small(*count),
            Effect::Mana { amount, .. }
            | Effect::Income { amount, .. }
            | Effect::Price { amount, .. }
            | Effect::HandSize { amount, .. } => small(amount.unsigned_abs()),
            Effect::Moves { pieces, moves, instead, .. } => {
                require(!(*instead && pieces.has(Rank::GENERAL)), message!("card-format-king-keeps-moves"))?;
                require(
                    (1..=MOST_MOVE_RULES).contains(&moves.len()),
                    message!("card-format-move-count", most = MOST_MOVE_RULES),
                )?;
                moves.iter().try_for_each(|rule| check_move(rule, pieces))
            }
            Effect::Silence {} => Ok(()),
        }
    }
}

fn check_move(rule: &MoveRule, pieces: &Ranks) -> Verdict {
    let length = rule.by[0].unsigned_abs().max(rule.by[1].unsigned_abs());
    let is_zonal = rule.from.is_some() || rule.palace_lines;
    require(!is_zonal && rule.only != Some(Purpose::Check), message!("card-format-move-region"))?;
    match rule.travel {
        Travel::Leap | Travel::Walk => {
            let fits = (1..=FARTHEST).contains(&length) && rule.range.is_none();
            require(fits, message!("card-format-leap", most = FARTHEST))?;
        }
        Travel::Slide | Travel::Hop => {
            require(length == 1 && rule.range != Some(0), message!("card-format-slide"))?;
            let is_short = rule.range.is_some_and(|range| range <= FARTHEST);
            require(is_short || !pieces.has(Rank::GENERAL), message!("card-format-king-slide", most = FARTHEST))?;
        }
        Travel::ShortHop | Travel::LakeJump => return Err(message!("card-format-move-type")),
    }
    let retreats = rule.mirror == Mirror::All || rule.by[1] < 0;
    require(!(retreats && pieces.has(Rank::SOLDIER)), message!("card-format-pawn-retreats"))
}
