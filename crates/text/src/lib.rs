//! Reads text in whatever encoding and line ends it was saved with.
//!
//! Every reader of users' files in chesshall starts here, so that they all accept the same things.
//!
//! ```
//! assert_eq!(chesshall_text::decode(b"M\xfcller\r\nJos\xe9\r"), "Müller\nJosé\n");
//! assert_eq!(chesshall_text::decode(b"\xff\xfeh\0i\0"), "hi");
//! ```

mod toml;

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use toml::tidy_toml;

/// How much of a file's start is enough to recognise UTF-16.
const SNIFFED_BYTES: usize = 512;

/// A whole file as text, with `\n` line ends and neither a byte-order mark nor a terminal's colour codes.
///
/// UTF-8 and UTF-16 are recognised with or without a mark; any other encoding is guessed from the text.
pub fn decode(bytes: &[u8]) -> String {
    let text = match utf16(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_piece(bytes),
    };
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    without_colour_codes(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Text that is copied or piped from a terminal can bring these along.
fn without_colour_codes(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        let after_numbers = piece.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        plain + after_numbers.strip_prefix(['m', 'K']).unwrap_or(piece)
    })
}

/// A piece of a stream from [`ascii_compatible`] as text: UTF-8 if it is valid, or else the likeliest older encoding.
pub fn decode_piece(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => older_encoding(bytes).decode_without_bom_handling(bytes).0,
    }
}

/// A stream in which ASCII characters are single bytes: UTF-16 becomes UTF-8, and the rest is passed on untouched.
///
/// A long file may join parts in several encodings, so its pieces are left to [`decode_piece`].
///
/// # Errors
/// When the start of the stream cannot be read.
pub fn ascii_compatible<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::with_capacity(SNIFFED_BYTES);
    source.by_ref().take(SNIFFED_BYTES as u64).read_to_end(&mut start)?;
    let encoding = utf16(&start);
    let whole = Cursor::new(start).chain(source);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).strip_bom(true).build(whole)),
        None => Box::new(whole),
    })
}

fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let zeros = |offset: usize| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd, enough) = (zeros(0), zeros(1), start.len() / 8);
    if odd > enough && odd > 4 * even {
        Some(UTF_16LE)
    } else if even > enough && even > 4 * odd {
        Some(UTF_16BE)
    } else {
        None
    }
}

fn older_encoding(bytes: &[u8]) -> &'static Encoding {
    // A few accented letters are too little to guess from, and Western text is by far the likeliest.
    let accented = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let in_a_row = bytes.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    if accented < 4 && !in_a_row {
        return WINDOWS_1252;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: &str = "Müller, Jörg\nÑúñez, José\nLefèvre, Zoë\n";

    fn wide(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_usual_saving_reads_the_same() {
        let marked = format!("\u{feff}{NAMES}");
        let savings = [
            marked.clone().into_bytes(),
            NAMES.replace('\n', "\r\n").into_bytes(),
            NAMES.replace('\n', "\r").into_bytes(),
            format!("{NAMES}\u{1a}").into_bytes(),
            format!("\u{1b}[1;32m{NAMES}\u{1b}[m\u{1b}[K").into_bytes(),
            WINDOWS_1252.encode(NAMES).0.into_owned(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(NAMES, u16::to_le_bytes),
            wide(NAMES, u16::to_be_bytes),
        ];
        for bytes in savings {
            assert_eq!(decode(&bytes), NAMES, "{bytes:?}");
        }
    }

    #[test]
    fn cyrillic_is_recognised() {
        let name = "Ботвинник, Михаил";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(name).0), name);
    }

    #[test]
    fn a_utf16_stream_becomes_utf8() {
        let bytes = wide(&format!("\u{feff}{}", NAMES.repeat(100)), u16::to_be_bytes);
        let text = io::read_to_string(ascii_compatible(&bytes[..]).unwrap()).unwrap();
        assert_eq!(text, NAMES.repeat(100));
    }
}
