//! Reads lichess's puzzle CSV: `PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,…`.

use chesshall_rules::{Position, Variant};
use chesshall_words::{Message, Worded, message};
use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Puzzle, Theme};

/// The columns that are read, with their places in a file that has no heading.
const COLUMNS: [(&str, usize); 4] = [("FEN", 1), ("Moves", 2), ("Rating", 3), ("Themes", 7)];
const MOST_PLIES: usize = 60;
const THEMES: [(&str, Theme); 13] = [
    ("mateIn1", Theme::MateIn1),
    ("mateIn2", Theme::MateIn2),
    ("mateIn3", Theme::LongMate),
    ("mateIn4", Theme::LongMate),
    ("mateIn5", Theme::LongMate),
    ("hangingPiece", Theme::Hanging),
    ("fork", Theme::Fork),
    ("pin", Theme::Pin),
    ("skewer", Theme::Skewer),
    ("discoveredAttack", Theme::Discovery),
    ("sacrifice", Theme::Sacrifice),
    ("promotion", Theme::Promotion),
    ("endgame", Theme::Endgame),
];

/// Each row's puzzle, or its line and fault.
pub fn read(text: &str) -> impl Iterator<Item = Result<Puzzle, Message>> {
    // A spreadsheet may have saved it again with other separators.
    let first_row = text.lines().find(|line| line.contains("FEN") || line.contains('/')).unwrap_or_default();
    let separator = [b'\t', b';', b','].into_iter().max_by_key(|&sign| first_row.matches(char::from(sign)).count());
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator.unwrap_or(b',')).has_headers(false).flexible(true).trim(Trim::All);
    let chess = Variant::named("chess").expect("it is built in");
    let mut places = COLUMNS.map(|(_, place)| Some(place));
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |row| {
        let place_of = |heading: &str| row.iter().position(|cell| cell.eq_ignore_ascii_case(heading));
        if place_of("FEN").is_some() {
            places = COLUMNS.map(|(heading, _)| place_of(heading));
            return None;
        }
        let is_blank = row.iter().all(str::is_empty) || row[0].starts_with("sep=");
        let line = row.position().map_or(0, csv::Position::line);
        (!is_blank).then(|| puzzle(&chess, &row, places).map_err(|why| message!("puzzle-row-fault", line, why)))
    })
}

/// A spreadsheet may have made it `1660.0` or `1.660`, of which only one reading is a rating.
fn read_rating(cell: &str) -> Option<u16> {
    let ungrouped: String = cell.chars().filter(|&sign| !sign.is_whitespace() && !",.'".contains(sign)).collect();
    let mut readings = [cell.replace(',', "."), ungrouped].into_iter().filter_map(|text| text.parse::<f64>().ok());
    readings.find(|rating| (100.0..=4_000.0).contains(rating)).map(|rating| rating as u16)
}

/// Its first move is the opponent's, which sets the puzzle.
fn puzzle(chess: &Variant, row: &StringRecord, places: [Option<usize>; 4]) -> Result<Puzzle, Message> {
    let [fen, moves, rating, themes] = places.map(|place| place.and_then(|place| row.get(place)).unwrap_or_default());
    let moves: Vec<_> = moves.split_whitespace().collect();
    let (Some(rating), 2..=MOST_PLIES, 0) = (read_rating(rating), moves.len(), moves.len() % 2) else {
        return Err(message!("puzzle-row-incomplete"));
    };
    let mut position = Position::from_fen(chess, fen).map_err(|why| why.message())?;
    let (mut written, mut start) = (Vec::new(), None);
    for text in moves {
        let played = position.parse_move(text).map_err(|why| why.message())?;
        written.push(position.coordinates(played));
        position.play(played);
        start.get_or_insert_with(|| position.fen());
    }
    let has = |name: &str| themes.split_whitespace().any(|theme| theme.eq_ignore_ascii_case(name));
    let themes = THEMES.iter().filter(|(name, _)| has(name)).map(|&(_, theme)| theme).collect();
    Ok(Puzzle { fen: start.unwrap_or_default(), last: written.remove(0), solution: written, rating, themes })
}
