//! A position drawn for the terminal.

use chesshall_rules::describe::TerrainKind;
use chesshall_rules::{Kind, Position, Side, Square};

pub(crate) fn board(position: &Position) -> String {
    let variant = position.variant();
    let terrain = variant.describe().terrain;
    let code = |kind: Kind| match variant.owner(kind) {
        Side::White => variant.code(kind).to_owned(),
        Side::Black => variant.code(kind).to_ascii_lowercase(),
    };
    let ground = |square: Square| match terrain
        .iter()
        .rfind(|zone| zone.kind != TerrainKind::River && zone.squares.contains(&square))
    {
        Some(zone) if zone.kind == TerrainKind::Lake => "~",
        Some(zone) if zone.kind == TerrainKind::Trap => "#",
        Some(zone) if zone.kind == TerrainKind::Den => "@",
        Some(_) => ":",
        None => ".",
    };
    let squares: Vec<Square> = variant.squares().collect();
    let mut lines = Vec::new();
    for row in squares.chunks(variant.files().into()).rev() {
        let cells = row
            .iter()
            .map(|&square| format!("{:>3}", position.piece_on(square).map_or(ground(square).to_owned(), code)));
        lines.push(format!("{:>2}{}", row[0].rank() + 1, cells.collect::<String>()));
    }
    lines.push(format!(
        "  {}",
        (0..variant.files()).map(|file| format!("{:>3}", char::from(b'a' + file))).collect::<String>()
    ));
    for side in Side::BOTH {
        let held = variant.kinds().filter(|&kind| variant.owner(kind) == side && position.in_hand(kind) > 0);
        let hand: Vec<String> = held.map(|kind| format!("{}×{}", position.in_hand(kind), code(kind))).collect();
        lines.extend((!hand.is_empty()).then(|| format!("{side}'s hand: {}", hand.join(" "))));
    }
    lines.join("\n")
}
