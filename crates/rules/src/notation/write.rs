//! Writes moves.

use std::fmt::Write;

use crate::moves::Sort;
use crate::{Move, Position};

impl Position {
    /// A move in coordinates: `e2e4`, `e7e8q`, `b2h8+`, `P@e5`.
    pub fn coordinates(&self, legal: Move) -> String {
        let (from, to) = (self.square(legal.from), self.square(legal.to));
        let lands = self.lineup().recruit(legal.lands);
        match legal.sort {
            Sort::Null => "0000".to_owned(),
            Sort::Drop => format!("{}@{to}", lands.code),
            Sort::Promotion => format!("{from}{to}{}", lands.code[..1].to_ascii_lowercase()),
            Sort::Plain | Sort::EnPassant | Sort::Castle | Sort::Pass => {
                // From a shuffled back rank, only the partner's square tells castling from a step.
                let partner = self.partner(legal).filter(|_| self.variant().is_shuffled());
                let to = partner.map_or(to, |(partner, _)| self.square(partner));
                // Not `format!`, since every view of a game lists about a hundred of these.
                let mut text = String::with_capacity(8);
                from.push_name(&mut text);
                to.push_name(&mut text);
                text
            }
        }
    }

    /// A legal move in standard algebraic notation: `Nbd2`, `exd8=Q#`, `Bxh8=+B`, `Q~@e5+`.
    pub fn san(&self, legal: Move) -> String {
        let mut san = match legal.sort {
            Sort::Null | Sort::Pass => return "--".to_owned(),
            Sort::Drop => self.coordinates(legal),
            Sort::Castle => (if self.castles_short(legal) { "O-O" } else { "O-O-O" }).to_owned(),
            Sort::Plain | Sort::Promotion | Sort::EnPassant => self.board_move_san(legal),
        };
        let mut after = self.clone();
        after.play(legal);
        if after.in_check(after.turn()) {
            san.push(if after.count_moves() == 0 && after.outcome_by_arrival().is_none() { '#' } else { '+' });
        }
        san
    }

    fn board_move_san(&self, legal: Move) -> String {
        let (from, to) = (self.square(legal.from), self.square(legal.to));
        let kind = self.moved_by(legal);
        let recruit = self.lineup().recruit(kind);
        let captures = self.captured_by(legal).is_some();
        let mut rivals = Vec::new();
        self.add_moves_to(kind.bit(), 1 << legal.to, false, &mut rivals);
        rivals.retain(|rival| rival.from != legal.from && !matches!(rival.sort, Sort::Drop | Sort::Pass));
        let rivals: Vec<_> = rivals.iter().map(|rival| self.square(rival.from)).collect();
        let shares_file = rivals.iter().any(|rival| rival.file() == from.file());
        let shares_rank = rivals.iter().any(|rival| rival.rank() == from.rank());
        // Only a pawn's usual moves can do without the letter: straight ahead, or a capture onto another file.
        let bare = recruit.unlettered && !shares_file && captures != (from.file() == to.file());
        let mut san = if bare { String::new() } else { recruit.code.clone() };
        if if bare { captures } else { !rivals.is_empty() && (!shares_file || shares_rank) } {
            san.push(from.file_letter());
        }
        if shares_file {
            let _ = write!(san, "{}", from.rank() + 1);
        }
        let _ = write!(san, "{}{to}", if captures { "x" } else { "" });
        if legal.is_promotion() {
            let _ = write!(san, "={}", self.lineup().recruit(legal.lands).piece().letter);
        }
        san
    }
}
