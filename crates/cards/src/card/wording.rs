//! A card's text, made from its data: for one that has none, and for armies that its own was not written for.

use chesshall_words::{Datum, Message, ToDatum, message};

use super::{Answers, Card, Effect, MOST_TARGETS, Pick, Spot, Target, Way, Whose, move_words};
use crate::armies::Armies;
use crate::rank::{Rank, Ranks};

/// Chess's pieces go by their names, and all others by their ranks.
pub(super) fn piece_name(armies: &Armies, rank: Rank) -> Message {
    if armies.is_chess() { rank.chess_name() } else { rank.name() }
}

fn any_of(armies: &Armies, ranks: &Ranks) -> Datum {
    Datum::or(ranks.0.iter().map(|&rank| piece_name(armies, rank)))
}

impl Target {
    /// As in "knight, bishop or rook".
    pub(super) fn piece_names(&self, armies: &Armies) -> Datum {
        self.pieces.as_ref().map_or_else(|| message!("card-prompt-any-piece").to_datum(), |ranks| any_of(armies, ranks))
    }
}

impl Card {
    pub(super) fn worded(&self, armies: &Armies) -> Message {
        let mut writer = Writer { card: self, armies, told: [false; _] };
        let answer = self.answers.map(|answers| match answers {
            Answers::Move => message!("card-words-answer-move"),
            Answers::Capture => message!("card-words-answer-capture"),
            Answers::Card => message!("card-words-answer-card"),
        });
        let mut sentences = Vec::from_iter(answer);
        sentences.extend(self.effects.iter().map(|effect| writer.effect(effect)));
        // A target that nothing is done to must still be there. The later ones may tell of the earlier.
        for spot in [Spot::Third, Spot::Second, Spot::First].into_iter().filter(|&spot| self.target(spot).is_ok()) {
            if !writer.told[spot as usize] {
                sentences.push(message!("card-words-needs", what = writer.spot(spot)));
            }
        }
        let castles = |kind| armies.variant().piece(kind).castling.is_some();
        if self.effects.iter().any(ends_castling) && armies.variant().kinds().any(castles) {
            sentences.push(message!("card-words-no-castling"));
        }
        message!("card-words-text", sentences = Datum::sentences(sentences))
    }
}

fn ends_castling(effect: &Effect) -> bool {
    matches!(effect, Effect::Moves { pieces, .. } if pieces.has(Rank::GENERAL) || pieces.has(Rank::LIEUTENANT))
}

/// Describes each target where it first comes up, and points back to it after that.
struct Writer<'a> {
    card: &'a Card,
    armies: &'a Armies,
    told: [bool; MOST_TARGETS],
}

impl Writer<'_> {
    fn effect(&mut self, effect: &Effect) -> Message {
        let name = |rank| piece_name(self.armies, rank);
        let whose_key = |whose| if whose == Whose::Own { "own" } else { "opponent" };
        let more = |amount: i8| (amount > 0, amount.unsigned_abs());
        match *effect {
            Effect::Move { on, to } => {
                let captures = self.card.target(to).is_ok_and(|target| target.pick != Pick::Empty);
                message!("card-words-move", what = self.spot(on), to = self.spot(to), captures)
            }
            Effect::Swap { on, with } => message!("card-words-swap", what = self.spot(on), with = self.spot(with)),
            Effect::Shift { on, by } => message!("card-words-shift", what = self.spot(on), by = move_words::offset(by)),
            Effect::Remove { on } => message!("card-words-remove", what = self.spot(on)),
            Effect::Summon { on, piece } => message!("card-words-summon", piece = name(piece), on = self.spot(on)),
            Effect::Revive { on, ref pieces } => {
                message!("card-words-revive", pieces = any_of(self.armies, pieces), on = self.spot(on))
            }
            Effect::Change { on, into } => message!("card-words-change", piece = name(into), what = self.spot(on)),
            Effect::Convert { on } => message!("card-words-convert", what = self.spot(on)),
            Effect::Freeze { on } => message!("card-words-freeze", what = self.spot(on)),
            Effect::Shield { on } => message!("card-words-shield", what = self.spot(on)),
            Effect::Wall { on } => message!("card-words-wall", on = self.spot(on)),
            Effect::Undo {} => message!("card-words-undo"),
            Effect::Dispel { count } => message!("card-words-dispel", count),
            Effect::Draw { count } => message!("card-words-draw", count),
            Effect::Discard { count } => message!("card-words-discard", count),
            Effect::Silence {} => message!("card-words-silence"),
            Effect::Mana { whose, amount }
            | Effect::Income { whose, amount }
            | Effect::Price { whose, amount }
            | Effect::HandSize { whose, amount } => {
                let (whose, (more, count)) = (whose_key(whose), more(amount));
                match effect {
                    Effect::Mana { .. } => message!("card-words-mana", whose, more, count),
                    Effect::Income { .. } => message!("card-words-income", whose, more, count),
                    Effect::Price { .. } => message!("card-words-price", whose, more, count),
                    _ => message!("card-words-hand-size", whose, more, count),
                }
            }
            Effect::Moves { whose, ref pieces, ref moves, instead } => {
                let (pieces, ways) = (any_of(self.armies, pieces), Datum::or(moves.iter().map(move_words::rule)));
                message!("card-words-moves", whose = whose_key(whose), pieces, ways, instead)
            }
        }
    }

    fn spot(&mut self, spot: Spot) -> Message {
        let Ok(target) = self.card.target(spot) else {
            return message!("card-words-own", pieces = piece_name(self.armies, Rank::GENERAL), all = false);
        };
        if self.told[spot as usize] {
            return self.again(spot, target);
        }
        let words = self.describe(target);
        self.told[spot as usize] = true;
        words
    }

    fn describe(&mut self, target: &Target) -> Message {
        let (pieces, all) = (target.piece_names(self.armies), target.all);
        let mut what = match target.pick {
            Pick::Own => message!("card-words-own", pieces, all),
            Pick::Enemy => message!("card-words-enemy", pieces, all),
            Pick::Empty => message!("card-words-empty", all),
            Pick::EmptyOrEnemy => message!("card-words-empty-or-enemy", pieces, all),
            Pick::LastMover => message!("card-words-last-mover", pieces),
        };
        what = match target.ranks.map(|ranks| self.armies.grid().scaled(ranks)) {
            Some([first, last]) if first == last => message!("card-words-on-rank", what, first),
            Some([first, last]) => message!("card-words-on-ranks", what, first, last),
            None => what,
        };
        let Some(way) = target.way else { return what };
        let is_only_one = |place| self.told[place] == (place == target.of as usize);
        let is_plain = target.of != Spot::King && (0..MOST_TARGETS).all(is_only_one);
        let of = if is_plain { message!("card-words-it") } else { self.spot(target.of) };
        let range = target.range.unwrap_or(0);
        let line = match way {
            Way::Around if range == 0 => return what,
            Way::Around => return message!("card-words-around", what, of, range),
            Way::Knight => return message!("card-words-knight", what, of),
            Way::Vault => return message!("card-words-vault", what, of),
            Way::Straight => "straight",
            Way::Diagonal => "diagonal",
            Way::Forward => "forward",
            Way::Backward => "backward",
            Way::Sideways => "sideways",
        };
        message!("card-words-in-line", what, of, range, line = move_words::direction(line))
    }

    /// "That piece", unless another that has come up could be meant.
    fn again(&self, spot: Spot, target: &Target) -> Message {
        let sort = |target: &Target| (matches!(target.pick, Pick::Empty | Pick::EmptyOrEnemy), target.all);
        let alike = |&(place, other): &(usize, &Target)| self.told[place] && sort(other) == sort(target);
        let rivals: Vec<_> = self.card.targets.iter().enumerate().filter(alike).map(|(place, _)| place).collect();
        let number = if rivals.len() == 1 { 0 } else { rivals.partition_point(|&place| place <= spot as usize) };
        match sort(target) {
            (square, true) => message!("card-words-those", square),
            (square, false) => message!("card-words-that", square, number),
        }
    }
}
