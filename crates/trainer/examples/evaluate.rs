//! A judge for `train vary`: for each FEN of a game, the evaluation's lead of the side to move.
//!
//! `scripts/train` builds it in the tree of an earlier release, whose evaluation a first network then learns.

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use chesshall_rules::{Position, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    let variant = Variant::named(&std::env::args().nth(1).ok_or("name a game")?)?;
    let (mut input, mut output) = (BufReader::new(io::stdin().lock()), BufWriter::new(io::stdout().lock()));
    let mut fen = String::new();
    while input.read_line(&mut fen)? > 0 {
        writeln!(output, "{}", chesshall_engine::evaluate(&Position::from_fen(&variant, fen.trim())?))?;
        fen.clear();
        if input.buffer().is_empty() {
            output.flush()?;
        }
    }
    Ok(())
}
