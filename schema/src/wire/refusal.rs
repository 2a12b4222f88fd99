//! How the server says no, on the websocket and over HTTP alike.

use hunchless_engine::PlayId;
use hunchless_engine::mystery::Country;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    /// Unforced or wrong, alike. One mistake.
    NotForced,
    /// No mistake.
    AlreadyRevealed,
    /// This and the next come with `candidates`. Neither costs a guess, nor does the one after.
    UnknownCountry,
    AmbiguousCountry,
    AlreadyGuessed,
    RoomFull,
    SwitchedOff,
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
    /// The countries that a guess may have meant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Country>>,
    /// With `switched_off`: the play that the player already has on that board. It can still be resumed.
    /// With `not_found` and no `id`: a play that the socket followed, which no longer exists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayId>,
}

/// Which rule a refusal comes from, for a client that has its own words for it.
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
    /// That is not an email address.
    BadEmail,
    /// The code is wrong, used, expired, or out of tries.
    BadCode,
    /// This server sends no mail.
    MailOff,
    /// The mail server did not take the mail.
    MailFailed,
    /// The address has had all its mails for this hour. Their long codes still work.
    AlreadyMailed,
    /// The address has no account, and the operator has switched new ones off.
    NoNewAccounts,
    /// The operator has banned this player.
    Banned,
    LeagueFull,
    TooManyLeagues,
    /// The player has as many connections, rooms or plays open as anyone may.
    TooManyOpen,
    /// The same, of everyone at the player's address.
    AddressFull,
    /// The player has as many unfinished plays, or as many rooms, stored as anyone may.
    TooManyStored,
    /// The server is full, or too busy to start anything new.
    ServerFull,
}
