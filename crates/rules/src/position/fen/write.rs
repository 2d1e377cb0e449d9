//! A position as a FEN.

use std::fmt::Write;

use crate::board::{Bits, Board};
use crate::lineup::Lineup;
use crate::position::{Position, on_board};
use crate::{Kind, Side};

impl Position {
    /// The position as a FEN. The en passant square is written only when the capture is legal.
    pub fn fen(&self) -> String {
        let lineup = self.lineup();
        let promoted = on_board!(&self.board, board => board.state.promoted.wide());
        let mut fen = String::with_capacity(100);
        for rank in (0..lineup.grid.ranks).rev() {
            let row: Vec<_> = (0..lineup.grid.files).map(|file| rank * lineup.grid.files + file).collect();
            for run in row.chunk_by(|&one, &next| self.kind_on(one).is_none() && self.kind_on(next).is_none()) {
                match self.kind_on(run[0]) {
                    Some(kind) => {
                        write_kind(&mut fen, lineup, kind);
                        fen.extend(promoted.has(run[0]).then_some('~'));
                    }
                    None => _ = write!(fen, "{}", run.len()),
                }
            }
            fen.push_str(if rank > 0 { "/" } else { "" });
        }
        if lineup.has_hands() {
            fen.push('[');
            for kind in self.variant.kinds() {
                (0..self.in_hand(kind)).for_each(|_| write_kind(&mut fen, lineup, kind));
            }
            fen.push(']');
        }
        let (rights, can_take) =
            on_board!(&self.board, Board { tables, state } => (state.rights, state.can_take_en_passant(tables)));
        let castling = self.castling_letters();
        let (passed, clock) = match can_take.then(|| (self.square(rights.passed), self.square(rights.stepper))) {
            // Nothing that counts has a pawn left, so the count takes these two fields.
            _ if rights.count.limit > 0 => (rights.count.limit.to_string(), rights.count.plies.into()),
            None => ("-".to_owned(), rights.idle_plies),
            Some((passed, stepper)) if passed.file() == stepper.file() => (passed.to_string(), rights.idle_plies),
            Some((passed, stepper)) => (format!("{}{}", passed.min(stepper), passed.max(stepper)), rights.idle_plies),
        };
        let turn = if self.turn() == Side::White { 'w' } else { 'b' };
        let castling = if castling.is_empty() { "-" } else { &castling };
        let _ = write!(fen, " {turn} {castling} {passed} {clock} {}", self.move_number());
        fen
    }
}

fn write_kind(fen: &mut String, lineup: &Lineup, kind: Kind) {
    let recruit = lineup.recruit(kind);
    fen.extend(
        recruit
            .code
            .chars()
            .map(|letter| if recruit.side == Side::White { letter } else { letter.to_ascii_lowercase() }),
    );
}
