//! A version's rules in words, put together from its description so that the two cannot drift apart.

use crate::piece::Piece;
use crate::terrain::Terrain;
use crate::version::{Lineup, Version};

impl Version {
    /// What sets this version apart, in a few words.
    pub fn headline(&self) -> String {
        let lineup = match self.lineup {
            Lineup::One => "One piece",
            Lineup::Switched { within: 0 } => "Switches",
            Lineup::Switched { .. } => "Leaping switches",
            Lineup::Several => "Four pieces",
        };
        let extras = [
            (self.pieces().contains(&Piece::Miner), "bard and miner"),
            (self.has_gold(), "gold"),
            (!self.wades.is_empty(), "bridges"),
            (!self.combos().is_empty(), "combos"),
            (!self.crosses.is_empty(), "crossings"),
        ];
        extras.iter().filter(|extra| extra.0).fold(lineup.to_owned(), |all, extra| format!("{all}, {}", extra.1))
    }

    /// The rules in a few lines. Each combo has [its own text](crate::Combo::text).
    pub fn summary(&self) -> Vec<String> {
        let mut lines = vec![self.aim().to_owned(), self.lineup_rule(), self.obstacle_rule()];
        if self.pieces().contains(&Piece::Miner) {
            lines.push(
                "The bard slides one or two squares in any direction. The miner steps along a rank or file, \
                 or spends a turn digging out a wall there."
                    .to_owned(),
            );
        }
        if !self.bridged.is_empty() {
            let waders = list(self.wades, |piece, terrain| format!("the {piece} on {terrain}"));
            let builders =
                if waders.is_empty() { waders } else { format!("Three pieces can stop as a bridge: {waders}. ") };
            lines.push(format!("{builders}Rook and bishop slide over a bridge, and the king hops straight over it."));
        }
        if !self.combos().is_empty() {
            lines.push("A combo needs both of its pieces on the board, takes one turn, and works once.".to_owned());
        }
        lines
    }

    fn aim(&self) -> &'static str {
        if self.has_gold() {
            "Land on all the gold, then on the top right square, in the fewest turns. Pieces move as in chess."
        } else {
            "Go from a1 to the top right square in the fewest turns. Pieces move as in chess."
        }
    }

    fn lineup_rule(&self) -> String {
        let switch = "Choose a piece for free. Switching to another costs a turn";
        match self.lineup {
            Lineup::One => "Choose one piece for free, and keep it to the end.".to_owned(),
            Lineup::Switched { within: 0 } => format!("{switch}, and it takes the same square."),
            Lineup::Switched { within } => {
                format!("{switch}, and it may appear on any clear square within {within} steps.")
            }
            Lineup::Several => {
                let cost = if self.first_piece_is_free { "Each after the first" } else { "Each" };
                format!("King, knight, rook and bishop may all play. {cost} costs a turn to place on a1.")
            }
        }
    }

    fn obstacle_rule(&self) -> String {
        let knight = if self.walls_stop_knight {
            "The knight leaps everything but walls: it is stopped only when both of its L-shaped routes cross a wall."
        } else {
            "The knight leaps everything, even walls."
        };
        let crossings =
            list(self.crosses, |piece, terrain| format!("the {piece} may cross one {} square", terrain.name()));
        let crossings = if crossings.is_empty() { crossings } else { format!(" In a move, {crossings}.") };
        format!("Terrain blocks the way. {knight}{crossings}")
    }
}

fn list(entries: &[(Piece, Terrain)], phrase: impl Fn(Piece, Terrain) -> String) -> String {
    entries.iter().map(|&(piece, terrain)| phrase(piece, terrain)).collect::<Vec<_>>().join(", ")
}
