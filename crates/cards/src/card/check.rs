//! The checks that a card passes before it joins a set. What depends on the board is checked when it is played.

use chesshall_rules::army::{Mirror, MoveRule, Purpose, Travel};

use super::{Answers, Card, CardKind, Effect, MOST_CHOICES, MOST_TARGETS, Pick, Spot, Target, Trigger};
use crate::MANA;
use crate::role::{Role, Roles};

const MOST_EFFECTS: usize = 4;
const MOST_MOVE_RULES: usize = 4;
/// Of a granted leap, and of anything granted to a king. So no set of cards makes a check in the starting position.
const FARTHEST: u8 = 3;
const LONGEST_COUNT: u8 = 20;

type Verdict = Result<(), String>;

fn require(holds: bool, reason: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(reason.into()) }
}

fn line(key: &str, text: &str, least: usize, most: usize) -> Verdict {
    let fits = text.trim().chars().count() >= least && text.chars().count() <= most;
    require(fits && !text.contains(char::is_control), format!("{key} must be one line of {least} to {most} characters"))
}

impl Card {
    /// The first thing that is wrong with it.
    pub(crate) fn check(&self) -> Verdict {
        let is_plain = |rest: &str| rest.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let well_formed = self.id.strip_prefix("card-").is_some_and(is_plain);
        require(well_formed, "an id starts with card- and has only lower-case letters, digits and hyphens")?;
        line("id", &self.id, 6, 48)?;
        line("name", &self.name, 1, 32)?;
        line("text", &self.text, 1, 200)?;
        line("art", &self.art, 0, 40)?;
        require(self.cost <= MANA, format!("a card costs at most {MANA} mana"))?;
        require(self.answers.is_none() || self.kind == CardKind::Instant, "only an instant answers")?;
        require(self.targets.len() <= MOST_TARGETS, format!("a card has at most {MOST_TARGETS} targets"))?;
        require(self.choices().count() <= MOST_CHOICES, format!("a player chooses at most {MOST_CHOICES} squares"))?;
        require((1..=MOST_EFFECTS).contains(&self.effects.len()), format!("a card has 1 to {MOST_EFFECTS} effects"))?;
        for (index, target) in self.targets.iter().enumerate() {
            self.check_target(index, target).map_err(|reason| format!("target {}: {reason}", index + 1))?;
        }
        for (index, effect) in self.effects.iter().enumerate() {
            self.check_effect(index, effect).map_err(|reason| format!("effect {}: {reason}", index + 1))?;
        }
        self.check_ending()
    }

    fn check_ending(&self) -> Verdict {
        let (lasts, counts) = (self.effects.iter().any(Effect::lasts), &self.until.0);
        require(lasts || self.kind != CardKind::Permanent, "a permanent needs an effect that lasts")?;
        require(!lasts || self.kind != CardKind::Action, "a card whose effect lasts is a permanent or an instant")?;
        require(!lasts || !counts.is_empty(), "an effect that lasts needs `until`")?;
        require(lasts || counts.is_empty(), "`until` needs an effect that lasts")?;
        let in_range = counts.values().all(|count| (1..=LONGEST_COUNT).contains(count));
        require(in_range, format!("`until` counts from 1 to {LONGEST_COUNT}"))?;
        let has_piece = self.effects.iter().any(Effect::marks_pieces);
        require(has_piece || !counts.contains_key(&Trigger::PieceMoves), "piece-moves needs a freeze or a shield")
    }

    fn check_target(&self, index: usize, target: &Target) -> Verdict {
        let in_order = target.ranks.is_none_or(|[first, last]| 1 <= first && first <= last && last <= 8);
        require(in_order, "ranks are the first and the last, from 1 to 8")?;
        require(target.range.is_none_or(|range| (1..=7).contains(&range)), "a range is from 1 to 7")?;
        let follows_a_move = matches!(self.answers, Some(Answers::Move | Answers::Capture));
        require(target.pick != Pick::LastMover || follows_a_move, "last-mover needs a card that answers a move")?;
        if target.way.is_none() {
            return require(target.range.is_none() && target.of == Spot::First, "`range` and `of` need a `way`");
        }
        require(target.of == Spot::King || (target.of as usize) < index, "`of` is an earlier target, or the king")?;
        self.one_square(target.of)
    }

    fn target(&self, spot: Spot) -> Result<&Target, String> {
        require(spot != Spot::King, "this cannot be done to a king")?;
        self.targets.get(spot as usize).ok_or_else(|| format!("the card has no target {}", spot as usize + 1))
    }

    fn one_square(&self, spot: Spot) -> Verdict {
        require(spot == Spot::King || !self.target(spot)?.all, "this needs one square, not `all`")
    }

    fn pieces(&self, spot: Spot) -> Verdict {
        let is_piece = spot == Spot::King || !matches!(self.target(spot)?.pick, Pick::Empty | Pick::EmptyOrEnemy);
        require(is_piece, "this needs a target that picks a piece")
    }

    fn commoners(&self, spot: Spot) -> Verdict {
        require(!self.target(spot)?.admits(Role::King), "this cannot be done to a king")?;
        self.pieces(spot)
    }

    fn check_effect(&self, index: usize, effect: &Effect) -> Verdict {
        let no_king = |has_king: bool| require(!has_king, "no card makes a king");
        let small = |size: u8| require((1..=MANA).contains(&size), format!("the size of this is from 1 to {MANA}"));
        match effect {
            Effect::Move { on, to } => {
                require(self.target(*to)?.pick != Pick::Own, "a piece cannot move onto one of your own")?;
                self.pieces(*on).and(self.one_square(*on)).and(self.one_square(*to))
            }
            Effect::Swap { on, with } => {
                [*on, *with].into_iter().try_for_each(|spot| self.pieces(spot).and(self.one_square(spot)))
            }
            Effect::Shift { on, by } => {
                let is_step = *by != [0, 0] && by.iter().all(|step| step.unsigned_abs() <= 7);
                require(is_step, "`by` is up to 7 files and ranks, and not [0, 0]").and(self.pieces(*on))
            }
            Effect::Remove { on } | Effect::Convert { on } | Effect::Freeze { on } | Effect::Shield { on } => {
                self.commoners(*on)
            }
            Effect::Change { on, into } => no_king(*into == Role::King).and(self.commoners(*on)),
            Effect::Summon { on, piece } => no_king(*piece == Role::King).and(self.target(*on).map(drop)),
            Effect::Revive { on, pieces } => no_king(pieces.has(Role::King)).and(self.target(*on).map(drop)),
            Effect::Wall { on } => self.target(*on).map(drop),
            Effect::Undo {} => {
                let is_alone = index == 0 && self.targets.is_empty();
                require(
                    self.answers.is_some() && is_alone,
                    "undo comes first, on a card that answers and has no targets",
                )
            }
            Effect::Dispel { count } | Effect::Draw { count } | Effect::Discard { count } => small(*count),
            Effect::Mana { amount, .. }
            | Effect::Income { amount, .. }
            | Effect::Price { amount, .. }
            | Effect::HandSize { amount, .. } => small(amount.unsigned_abs()),
            Effect::Moves { pieces, moves, instead, .. } => {
                require(!(*instead && pieces.has(Role::King)), "a king keeps its own moves")?;
                require((1..=MOST_MOVE_RULES).contains(&moves.len()), format!("list 1 to {MOST_MOVE_RULES} moves"))?;
                moves.iter().try_for_each(|rule| check_move(rule, pieces))
            }
            Effect::Silence {} => Ok(()),
        }
    }
}

fn check_move(rule: &MoveRule, pieces: &Roles) -> Verdict {
    let length = rule.by[0].unsigned_abs().max(rule.by[1].unsigned_abs());
    require(
        rule.from.is_none() && rule.only != Some(Purpose::Check),
        "a card's move has no region, and is not only a check",
    )?;
    match rule.travel {
        Travel::Leap | Travel::Walk => {
            let fits = (1..=FARTHEST).contains(&length) && rule.range.is_none();
            require(fits, format!("a leap or walk covers 1 to {FARTHEST} files or ranks, and has no range"))?;
        }
        Travel::Slide | Travel::Hop => {
            require(length == 1 && rule.range != Some(0), "a slide or hop goes by one step, such as [0, 1] or [1, 1]")?;
            let is_short = rule.range.is_some_and(|range| range <= FARTHEST);
            require(
                is_short || !pieces.has(Role::King),
                format!("a king's slide needs a range of at most {FARTHEST}"),
            )?;
        }
        _ => return Err("a card's move is a leap, walk, slide or hop".to_owned()),
    }
    let retreats = rule.mirror == Mirror::All || rule.by[1] < 0;
    require(!(retreats && pieces.has(Role::Pawn)), "a pawn never moves back: set mirror to \"sideways\" or \"none\"")
}
