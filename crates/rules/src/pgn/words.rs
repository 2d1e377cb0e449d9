//! The words of movetext that are not moves: results, glyphs and asides.

use super::Score;
use crate::Side;

/// `word` is in plain ASCII, as are all the words here but the glyphs.
pub(super) fn score(word: &[u8]) -> Option<Score> {
    let points = |text: &[u8]| match text {
        b"1" | b"1.0" => Some(2),
        b"1/2" | b"0.5" | b"0,5" | b".5" | b"=" => Some(1),
        b"0" | b"0.0" | b"O" | b"o" => Some(0),
        _ => None,
    };
    match word.strip_suffix(b".").unwrap_or(word) {
        b"*" => Some(Score::Unfinished),
        b"1/2" => Some(Score::Drawn),
        b"+:-" => Some(Score::Won(Side::White)),
        b"-:+" => Some(Score::Won(Side::Black)),
        word => {
            let dash = word.iter().position(|byte| matches!(byte, b'-' | b':'))?;
            let black = word[dash + 1..].strip_prefix(b"-").unwrap_or(&word[dash + 1..]);
            match (points(word[..dash].trim_ascii())?, points(black.trim_ascii())?) {
                (2, 0) => Some(Score::Won(Side::White)),
                (0, 2) => Some(Score::Won(Side::Black)),
                (1, 1) => Some(Score::Drawn),
                _ => None,
            }
        }
    }
}

pub(super) fn is_pass(word: &[u8]) -> bool {
    matches!(word, b"--" | b"Z0" | b"z0" | b"0000" | b"@@@@" | b"null" | b"pass" | b"<>")
}

/// The numeric annotation glyph that a sign stands for.
pub(super) fn glyph(word: &[u8]) -> Option<u8> {
    Some(match std::str::from_utf8(word).ok()? {
        "!" => 1,
        "?" => 2,
        "!!" => 3,
        "??" => 4,
        "!?" => 5,
        "?!" => 6,
        "□" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" | "+--" => 18,
        "-+" | "--+" => 19,
        "⨀" => 22,
        "⟳" => 32,
        "↑" => 36,
        "→" => 40,
        "=/∞" | "=∞" => 44,
        "⇆" | "⇄" => 132,
        "∆" | "Δ" => 140,
        "⌓" => 142,
        "RR" => 145,
        "N" | "TN" => 146,
        "D" => 201,
        _ => return None,
    })
}

/// Words that people write among the moves, and that say nothing which the moves and the result do not.
pub(super) fn is_aside(word: &[u8]) -> bool {
    const ASIDES: &str = "e.p ep ch check mate mated checkmate stalemate draw drawn agreed diagram forced \
        white black resigns resigned wins won loses lost and on by time result result:";
    !word.iter().any(u8::is_ascii_digit) && ASIDES.split(' ').any(|aside| aside.as_bytes().eq_ignore_ascii_case(word))
}

/// Splits a word into the move, with its sign of check, and the annotation glued to it.
pub(super) fn split_annotation(word: &[u8]) -> (&[u8], &[u8]) {
    let body = word
        .iter()
        .rposition(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b')' | b'~'))
        .map_or(0, |last| last + 1);
    let checks = word[body..].iter().take_while(|byte| matches!(byte, b'+' | b'#' | b':')).count();
    // In `e4+-` the plus belongs to the evaluation.
    let evaluates = checks > 0 && matches!(word.get(body + checks), Some(b'-' | b'=' | b'/'));
    word.split_at(body + checks - usize::from(evaluates))
}
