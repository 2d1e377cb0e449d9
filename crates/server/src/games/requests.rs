//! The requests that have taken effect in a game, so that one which is sent again counts once.

use crate::token;

/// Of six bits each. The digests of format 1 are longer, and begin the same.
const LENGTH: usize = 8;

#[derive(Default)]
pub(super) struct Requests(Vec<[u8; LENGTH]>);

pub(super) fn digest(identity: &str) -> String {
    token::derive("request", &[identity])[..LENGTH].to_owned()
}

impl Requests {
    pub(super) fn note(&mut self, digest: &str) {
        self.0.extend(digest.as_bytes().first_chunk());
    }

    pub(super) fn contains(&self, digest: &str) -> bool {
        digest.as_bytes().first_chunk().is_some_and(|digest| self.0.contains(digest))
    }
}
