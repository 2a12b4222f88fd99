//! Signing in, and what a player can do with their account.

use hunchless_engine::{Millis, Name, RoomCode, Streak};
use serde::{Deserialize, Serialize};

use super::{ExportedBoard, ExportedEntry, ExportedReport, ExportedSighting, League, Moment, PastPlay};

/// The body of `POST /api/auth/guest`. The name is optional, and can be set later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct NewGuest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
}

/// The body of `POST /api/auth/request`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct CodeRequest {
    pub email: String,
    /// The language of the mail, such as `pt-BR`. Without it, `Accept-Language` decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// The reply to `POST /api/auth/request`. It is the same whether or not the address has an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CodeSent {
    pub expires_in_ms: u64,
    /// Whether the server is close to its mail limit, and for now mails only addresses that already have an
    /// account.
    pub existing_only: bool,
    /// Whether the address has reached its mail limit. No mail was sent; the code in its latest mail was
    /// renewed instead.
    #[serde(default)]
    pub already_mailed: bool,
}

/// The body of `POST /api/auth/verify`. If the request carries a guest's session, the guest's history moves
/// to the account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Verify {
    pub email: String,
    /// The six-digit code from the mail, or its long code.
    pub code: String,
    /// An idempotency key: 32 to 64 random characters, kept secret. The same code with the same key gets its
    /// first answer again. Without a key, the session token that the request carries serves as one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<String>,
}

/// The body of `POST /api/auth/claim`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct LinkClaim {
    /// The link code that the other device shows.
    pub code: String,
    /// An idempotency key, as in `Verify`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<String>,
}

/// The reply to `POST /api/auth/link`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct LinkCode {
    pub code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_in_ms: Option<u64>,
}

/// The body of `POST /api/auth/sign-out`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct SignOut {
    /// Whether to end every session of the account, rather than only this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub everywhere: Option<bool>,
}

/// The body of `POST /api/me/delete`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Deletion {
    /// A new sign-in code, mailed to the account's address. It is not needed for a guest, or when the server
    /// sends no mail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

/// The reply to signing in. A browser can ignore the token: it also arrives as a cookie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SignedIn {
    pub token: String,
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Player {
    pub id: String,
    pub name: Name,
    /// Whether the player has chosen a name. If false, `name` is a placeholder.
    pub named: bool,
    /// The account's email address, which is sent only to that player. Null for a guest.
    pub email: Option<String>,
}

/// The reply to `GET /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Me {
    /// The signed-in player. Null if the request has no session.
    pub player: Option<Player>,
    /// Why the request's session ended, if it did so in the last 90 days. Left out for one that ran its
    /// whole length.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub ended: Option<SessionEnd>,
}

/// Why a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SessionEnd {
    SignedOut,
    SignedOutEverywhere,
    /// A sign-in that carried this session was answered with a new one.
    Replaced,
    /// Its guest signed in, or used a link code, on another device.
    SignedInElsewhere,
    Deleted,
    Banned,
    /// Its guest had no play, room or league after seven days, and was erased.
    Unused,
}

/// The body of `PATCH /api/me`, whose reply is the `Player`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Rename {
    pub name: Name,
}

/// The reply to `GET /api/me/export`: all the data that the server holds about one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Export {
    pub player: Player,
    pub created_at: Millis,
    /// The expiry time of each open session.
    pub sessions_end_at: Vec<Millis>,
    pub streak: Streak,
    pub plays: Vec<ExportedPlay>,
    pub rooms: Vec<ExportedRoom>,
    pub leagues: Vec<League>,
    pub boards: Vec<ExportedBoard>,
    pub entries: Vec<ExportedEntry>,
    pub sightings: Vec<ExportedSighting>,
    /// The reports that they have made.
    pub reports: Vec<ExportedReport>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedPlay {
    #[serde(flatten)]
    pub play: PastPlay,
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedRoom {
    pub code: RoomCode,
    /// The player's name in that room.
    pub name: Name,
    /// The player's chat messages in that room.
    pub chat: Vec<String>,
    /// The player's own moves, with one list for each play of the room in which they moved.
    pub plays: Vec<Vec<Moment>>,
}
