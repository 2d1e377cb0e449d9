//! Public ids and secret tokens. Only a token's hash is ever stored.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::RngExt;
use sha2::{Digest, Sha256};

/// Letters and digits that are not mistaken for one another.
const ID_ALPHABET: &[u8] = b"23456789abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
const ID_LENGTH: usize = 12;
const TOKEN_BYTES: usize = 18;

pub(crate) fn new_id() -> String {
    let mut random = rand::rng();
    (0..ID_LENGTH).map(|_| char::from(ID_ALPHABET[random.random_range(..ID_ALPHABET.len())])).collect()
}

/// Whether the text could be a log's id.
pub(crate) fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

pub(crate) fn new_token() -> String {
    URL_SAFE_NO_PAD.encode(rand::rng().random::<[u8; TOKEN_BYTES]>())
}

/// What is stored in a token's place. Tokens are random, so a fast hash is enough.
pub(crate) fn hash(token: &str) -> String {
    derive("stored", &[token])
}

/// A token that can be made again from the same parts, and that tells nothing about them.
pub(crate) fn derive(purpose: &str, parts: &[&str]) -> String {
    let mut hasher = Sha256::new();
    for part in [purpose].iter().chain(parts) {
        hasher.update((part.len() as u64).to_be_bytes());
        hasher.update(part);
    }
    URL_SAFE_NO_PAD.encode(&hasher.finalize()[..TOKEN_BYTES])
}
