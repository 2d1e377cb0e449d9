//! zlib streams with a preset dictionary, which is what makes a few hundred bytes worth compressing.

use std::io::{self, Read};

use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Decompress, FlushDecompress};

pub(crate) fn compress(bytes: &[u8], dictionary: &str) -> io::Result<Vec<u8>> {
    let mut stream = Compress::new(Compression::default(), true);
    stream.set_dictionary(dictionary.as_bytes())?;
    let mut compressed = Vec::new();
    ZlibEncoder::new_with_compress(bytes, stream).read_to_end(&mut compressed)?;
    Ok(compressed)
}

/// Fails if either has changed since, by the stream's checksums.
pub(crate) fn expand(compressed: &[u8], dictionary: &str) -> io::Result<Vec<u8>> {
    let mut stream = Decompress::new(true);
    // zlib takes the dictionary only once it has read the header and asked for one.
    let asked = stream.decompress(compressed, &mut [0], FlushDecompress::None).err();
    asked.and_then(|error| error.needs_dictionary()).ok_or(io::ErrorKind::InvalidData)?;
    stream.set_dictionary(dictionary.as_bytes())?;
    let rest = &compressed[stream.total_in() as usize..];
    let mut bytes = Vec::new();
    ZlibDecoder::new_with_decompress(rest, stream).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_to_a_stream_or_its_dictionary_is_noticed() {
        let (text, dictionary) = (b"White resigned, and Black wins.", "Black resigned, and White wins.");
        let compressed = compress(text, dictionary).unwrap();
        assert_eq!(expand(&compressed, dictionary).unwrap(), text);
        assert!(expand(&compressed, "Black resigned, and White wins!").is_err());
        for place in 0..compressed.len() {
            let mut damaged = compressed.clone();
            damaged[place] ^= 1;
            assert!(!expand(&damaged, dictionary).is_ok_and(|read| read != text), "{place}");
            assert!(expand(&compressed[..place], dictionary).is_err(), "{place}");
        }
    }
}
