//! Gives a repeated sign-in the session of the first, without storing a token.
//!
//! The new token is a keyed hash of the code and of a secret that only the requester has. So they ask for the same
//! session each time, and anyone else who has the code asks for another.

use std::ops::RangeInclusive;

use crate::runtime::{Refused, Secret};
use crate::store::SessionToken;

/// Shorter text, such as an empty token, could be anyone's. A session token has 64 characters.
const KEY_LENGTHS: RangeInclusive<usize> = 32..=64;

/// The token of the session that a code opens. `carried` came with the request, and may have ended.
pub(super) fn session_token(
    secret: &Secret,
    code_hash: &str,
    retry_key: Option<&str>,
    carried: Option<&SessionToken>,
) -> Result<SessionToken, Refused> {
    let is_key = |text: &str| KEY_LENGTHS.contains(&text.chars().count());
    if retry_key.is_some_and(|key| !is_key(key)) {
        return Err(Refused::bad_request("`retry_key` must have 32 to 64 characters"));
    }
    let token = carried.map(|token| token.0.as_str()).filter(|token| is_key(token));
    Ok(match retry_key.or(token) {
        Some(key) => SessionToken(secret.hash(&format!("session {code_hash} {key}"))),
        None => SessionToken::draw(),
    })
}
