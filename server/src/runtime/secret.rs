//! The server's secret, from which dated boards and keyed hashes are derived.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

#[derive(Clone, Copy)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    /// `text` begins with a word for its purpose, so that no two uses can meet.
    pub fn derive(&self, text: &str) -> [u8; 32] {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        mac.update(text.as_bytes());
        mac.finalize().into_bytes().into()
    }

    /// What is stored in place of `text`.
    pub fn hash(&self, text: &str) -> String {
        hex::encode(self.derive(text))
    }
}

/// `BYTES` random bytes as hex digits, for tokens and ids that nobody can guess.
pub fn random_hex<const BYTES: usize>() -> String {
    hex::encode(rand::random::<[u8; BYTES]>())
}
