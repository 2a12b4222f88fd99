//! The token that opens the console and the admin API. Only its keyed hash is kept.

use crate::runtime::{Secret, random_hex};
use crate::store::{Store, StoreError};

pub struct OperatorToken {
    secret: Secret,
    hash: String,
}

fn hash(secret: &Secret, token: &str) -> String {
    secret.hash(&format!("operator {}", token.trim()))
}

impl OperatorToken {
    /// The token that was set, or else the stored one. If there is neither, one is made and shown once.
    pub async fn load(store: &Store, secret: &Secret, set: Option<&str>) -> Result<Self, StoreError> {
        if let Some(token) = set {
            return Ok(Self { secret: *secret, hash: hash(secret, token) });
        }
        let offered = random_hex::<16>();
        let stored = Self { secret: *secret, hash: store.operator_token(hash(secret, &offered)).await? };
        if stored.is(&offered) {
            eprintln!(
                "The operator's token is {offered}. It is shown only this once; --operator-token replaces it."
            );
        }
        Ok(stored)
    }

    pub fn is(&self, shown: &str) -> bool {
        hash(&self.secret, shown) == self.hash
    }
}
