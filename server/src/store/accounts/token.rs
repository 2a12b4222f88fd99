//! The token of a session. Only its hash is stored.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::runtime::random_hex;

/// A session's bearer token. It cannot be printed by accident.
#[derive(Clone)]
pub struct SessionToken(pub String);

/// The hash of a token, which names its session and is safe to store.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SessionKey(pub(super) String);

impl SessionToken {
    pub fn draw() -> Self {
        Self(random_hex::<32>())
    }

    pub fn key(&self) -> SessionKey {
        SessionKey(hex::encode(Sha256::digest(&self.0)))
    }
}
