//! What another engine's `info` lines say.

use chesshall_rules::Position;

use crate::score::FOUL;
use crate::{Line, Score};

/// One line of play, as an engine reported it.
#[derive(Debug, PartialEq, Eq)]
pub struct Info {
    /// Its place among the lines, from 0.
    pub(super) rank: usize,
    /// Whether the search ended before it knew more than a bound of the score.
    pub(super) is_bound: bool,
    /// In plies.
    pub depth: u8,
    /// How many positions the search had visited.
    pub nodes: u64,
    /// For the side to move.
    pub score: Score,
    /// As they were written, legal or not.
    pub moves: Vec<String>,
}

impl Info {
    /// None unless the line gives a score.
    pub(super) fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> =
            line.strip_prefix("info ")?.split_whitespace().take_while(|&word| word != "string").collect();
        let after = |keyword| words.iter().position(|&word| word == keyword).map_or(&[][..], |at| &words[at + 1..]);
        let number = |keyword| after(keyword).first()?.parse::<i32>().ok();
        let mate = |moves: i32| {
            let length = moves.unsigned_abs().try_into().unwrap_or(u16::MAX);
            if moves > 0 { Score::WinIn(length) } else { Score::LossIn(length) }
        };
        Some(Self {
            score: number("cp").map(|lead| Score::Centipawns(lead.clamp(-FOUL, FOUL))).or(number("mate").map(mate))?,
            rank: usize::try_from(number("multipv").unwrap_or(1)).ok()?.checked_sub(1)?,
            is_bound: words.contains(&"lowerbound") || words.contains(&"upperbound"),
            depth: number("depth").unwrap_or(0).clamp(0, u8::MAX.into()) as u8,
            nodes: after("nodes").first().and_then(|nodes| nodes.parse().ok()).unwrap_or(0),
            moves: after("pv").iter().map(|&text| text.to_owned()).collect(),
        })
    }

    /// Its moves as far as they are legal from a position. None if not even the first is.
    pub fn line(&self, position: &Position) -> Option<Line> {
        let mut position = position.clone();
        let legal = |text: &String| {
            let next = position.parse_move(text).ok()?;
            position.play(next);
            Some(next)
        };
        let moves: Vec<_> = self.moves.iter().map_while(legal).collect();
        (!moves.is_empty()).then_some(Line { score: self.score, moves })
    }
}

#[cfg(test)]
mod tests {
    use chesshall_rules::Variant;

    use super::*;

    #[test]
    fn a_line_is_kept_as_far_as_it_is_legal() {
        let start = Position::start(&Variant::named("chess").unwrap());
        let info = Info::read("info depth 9 multipv 2 score mate -3 nodes 7 pv e2e4 e7e5 e4e5 g8f6").unwrap();
        let line = info.line(&start).unwrap();
        assert_eq!((info.rank, info.depth, line.score, line.moves.len()), (1, 9, Score::LossIn(3), 2));
        assert_eq!(Info::read("info score cp 5 pv e2e5").unwrap().line(&start), None);
    }

    #[test]
    fn chatter_and_nonsense_are_no_lines() {
        for line in ["info string score cp 5", "info depth 3", "info multipv 0 score cp 1", "info score cp x", "cp 4"] {
            assert_eq!(Info::read(line), None, "{line}");
        }
    }
}
