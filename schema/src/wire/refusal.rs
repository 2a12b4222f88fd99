//! How the server says no, on the websocket and over HTTP alike.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    /// Unforced or wrong, alike. One mistake.
    NotForced,
    /// No mistake.
    AlreadyRevealed,
    RoomFull,
    NotFound,
    Forbidden,
    /// HTTP only: there is no session, or it has ended.
    Unauthorized,
    BadRequest,
    /// Not final: send the same command again after `retry_after_ms`.
    RateLimited,
    /// Not final: send the same command again after `retry_after_ms`.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Refusal {
    pub code: RefusalCode,
    /// The cause, in English.
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after_ms: Option<u64>,
}

/// Which rule a `forbidden` or `rate_limited` comes from, for a client that has its own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Locked,
    Kicked,
    Muted,
    ChatOff,
    NotHost,
    NoPlayers,
    NotTwoToEight,
    /// A mistake in a race has locked the player out.
    LockedOut,
    /// The play or its time is over.
    Over,
}
