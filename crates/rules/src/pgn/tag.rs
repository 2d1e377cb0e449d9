//! One tag pair, such as `[White "Anna"]`.

use chesshall_text::decode_piece;

use super::source::nearby;

/// The quotation marks that people and word processors use, in UTF-8 and in Windows-1252, each with its closing mark.
const QUOTES: [(&[u8], &[u8]); 9] = [
    (b"\"", b"\""),
    (b"'", b"'"),
    ("“".as_bytes(), "”".as_bytes()),
    ("”".as_bytes(), "”".as_bytes()),
    ("„".as_bytes(), "“".as_bytes()),
    ("«".as_bytes(), "»".as_bytes()),
    ("‘".as_bytes(), "’".as_bytes()),
    (b"\x93", b"\x94"),
    (b"\x84", b"\x93"),
];

/// Tags that are recognised even with no quotation marks.
const WELL_KNOWN: [&str; 9] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp"];

/// The tag at the start of a line's rest: its name, its value, and how many bytes it takes.
pub(super) fn read(line: &[u8]) -> Option<(String, String, usize)> {
    let inside = line.strip_prefix(b"[")?.trim_ascii_start();
    let name_length = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-+#=:".contains(byte)).count();
    let (name, rest) = inside.split_at(name_length);
    let (name, rest) = (std::str::from_utf8(name).ok().filter(|name| !name.is_empty())?, rest.trim_ascii_start());
    let rest = rest.strip_prefix("\u{a0}".as_bytes()).unwrap_or(rest);
    let quoted = QUOTES.iter().find_map(|(open, close)| Some((rest.strip_prefix(*open)?, *close)));
    let (value, after) = match quoted {
        Some((text, close)) => until_closed(text, close),
        None if WELL_KNOWN.iter().any(|known| known.eq_ignore_ascii_case(name)) => {
            let end = memchr::memchr(b']', nearby(rest))?;
            (rest[..end].trim_ascii(), &rest[end + 1..])
        }
        None => return None,
    };
    Some((name.to_owned(), unescape(&decode_piece(value)), line.len() - after.len()))
}

/// Splits at the closing mark that a `]` follows, so that marks inside the value need not have been escaped.
fn until_closed<'a>(text: &'a [u8], close: &[u8]) -> (&'a [u8], &'a [u8]) {
    let mut escaped_end = None;
    for index in memchr::memchr_iter(close[0], text) {
        let Some(after) = text[index..].strip_prefix(close).and_then(|rest| rest.trim_ascii_start().strip_prefix(b"]"))
        else {
            continue;
        };
        if text[..index].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
            return (&text[..index], after);
        }
        escaped_end = Some((&text[..index], after));
    }
    // A path may end in a backslash; failing that, the mark or the bracket was forgotten.
    escaped_end.unwrap_or_else(|| {
        let value = text.trim_ascii_end();
        (value.strip_suffix(b"]").or(value.strip_suffix(close)).unwrap_or(value), &[])
    })
}

fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
    let (mut plain, mut signs) = (String::new(), value.chars().peekable());
    while let Some(sign) = signs.next() {
        plain.push(signs.next_if(|next| sign == '\\' && matches!(next, '\\' | '"')).unwrap_or(sign));
    }
    plain
}
