//! An army's strength, derived from its pieces' definitions.

use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::{ArmyDraft, MoveRule, PieceDraft, Purpose, Region, Travel};

/// An army's strength, with the sum spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Strength {
    /// The sum over every piece of the set-up.
    pub total: u32,
    /// The kinds that the army starts with.
    pub pieces: Vec<PieceStrength>,
}

/// What one kind of piece adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct PieceStrength {
    /// Its letter.
    pub letter: String,
    /// Its name.
    pub name: Message,
    /// How many the army starts with.
    pub count: u32,
    /// The strength of one.
    pub each: u32,
    /// What makes up `each`.
    pub lines: Vec<StrengthLine>,
}

/// One term of a piece's strength.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct StrengthLine {
    /// What it is for.
    pub reason: Message,
    /// What it adds.
    pub points: u32,
}

impl Strength {
    fn of(mut pieces: Vec<PieceStrength>) -> Self {
        pieces.retain(|piece| piece.count > 0);
        Self { total: pieces.iter().map(|piece| piece.count * piece.each).sum(), pieces }
    }

    /// The same with so many pieces of each letter.
    pub(crate) fn recounted(mut self, count: impl Fn(&str) -> u32) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.count = count(&piece.letter));
        Self::of(self.pieces)
    }
}

impl ArmyDraft {
    /// The strength, line by line. A draft with faults has one too, so that an editor can always show it.
    pub fn strength(&self) -> Strength {
        self.strength_with(PieceDraft::own_name)
    }

    pub(super) fn strength_with(&self, name: impl Fn(&PieceDraft) -> Message) -> Strength {
        let rate = |piece: &PieceDraft| {
            let lines = lines(piece);
            let each = lines.iter().map(|line| line.points).sum();
            PieceStrength { letter: piece.letter.clone(), name: name(piece), count: piece.count() as u32, each, lines }
        };
        Strength::of(self.pieces.iter().map(rate).collect())
    }
}

fn lines(piece: &PieceDraft) -> Vec<StrengthLine> {
    let mut lines = Vec::new();
    let mut add = |holds: bool, points: u32, reason: Message| {
        if holds {
            lines.push(StrengthLine { reason, points });
        }
    };
    let any = |test: fn(&MoveRule) -> bool| piece.moves.iter().any(test);
    // The lines of a palace are all the board to a piece that never leaves it, and a zone to any other.
    let is_zonal = |rule: &MoveRule| rule.palace_lines && piece.stays_in != Some(Region::Palace);
    let quiet = || piece.moves.iter().filter(|rule| rule.moves() && rule.travel != Travel::LakeJump && !is_zonal(rule));
    let straight = quiet().filter(|rule| rule.shape().0 == 0).map(reach).max();
    let diagonal = quiet().filter(|rule| rule.shape().0 == rule.shape().1).map(reach).max();
    for (reach, way) in [(straight, message!("piece-way-straight")), (diagonal, message!("piece-way-diagonal"))] {
        match reach {
            None => {}
            Some(0..=1) => add(true, 1, message!("strength-step", way)),
            Some(2..=3) => add(true, 2, message!("strength-short", way)),
            Some(_) => add(true, 3, message!("strength-far", way)),
        }
    }
    let bent = || quiet().filter(|rule| rule.shape().0 != 0 && rule.shape().0 != rule.shape().1);
    add(bent().next().is_some(), 2, message!("strength-bent"));
    add(bent().any(MoveRule::rides), 1, message!("strength-rides"));
    let gains_moves = piece.moves.iter().any(|rule| rule.from.is_some() || is_zonal(rule));
    add(piece.promotion.is_some() || gains_moves, 1, message!("strength-promotes"));
    add(any(leaps), 1, message!("strength-leaps"));
    add(piece.royal, 5, message!("strength-royal"));
    add(piece.wins_on.is_some(), 1, message!("strength-goal"));
    add(piece.en_passant, 1, message!("strength-en-passant"));
    add(any(|rule| rule.only == Some(Purpose::Check)), 1, message!("strength-extra-check"));
    add(!piece.also_takes_ranks.is_empty() || !piece.also_takes.is_empty(), 1, message!("strength-above-rank"));
    add(piece.double_step.is_some(), 1, message!("strength-double-step"));
    add(piece.castling.is_some(), 1, message!("strength-castles"));
    lines
}

fn reach(rule: &MoveRule) -> u8 {
    if rule.follows_a_line() { rule.range.unwrap_or(u8::MAX) } else { rule.shape().1 }
}

fn leaps(rule: &MoveRule) -> bool {
    match rule.travel {
        Travel::Leap | Travel::Slide => rule.shape().1 > 1,
        Travel::Hop | Travel::ShortHop | Travel::LakeJump => true,
        Travel::Walk => false,
    }
}
