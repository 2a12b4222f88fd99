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
    pub retry_after_ms: Option<u64>,
}
