//! Signing in, and what a player can do with their account.

use hunchless_engine::{Millis, Name, RoomCode, Streak};
use serde::{Deserialize, Serialize};

use super::{League, Moment, PastPlay};

/// The body of `POST /api/auth/guest`. A name can wait until the guest meets other players.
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
    /// The server is short of mail, and for now writes only to addresses that already have an account.
    pub existing_only: bool,
    /// The address may have no more mail for now. The code of its newest mail has been renewed instead.
    #[serde(default)]
    pub already_mailed: bool,
}

/// The body of `POST /api/auth/verify`. A guest who sends their session along keeps their history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Verify {
    pub email: String,
    /// The mail's six digits, or its long code.
    pub code: String,
}

/// The reply to `POST /api/auth/link`, and without its expiry the body of `POST /api/auth/claim`.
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
    /// End every session of the account, not only this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub everywhere: Option<bool>,
}

/// The body of `POST /api/me/delete`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Deletion {
    /// A fresh code, mailed to the account's address. A guest needs none, nor does anyone while mail is off.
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
    /// False while `name` is only a stand-in.
    pub named: bool,
    /// Null for a guest. Only its owner is ever told it.
    pub email: Option<String>,
}

/// The reply to `GET /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Me {
    /// Null without a session.
    pub player: Option<Player>,
}

/// The body of `PATCH /api/me`, whose reply is the `Player`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Rename {
    pub name: Name,
}

/// The reply to `GET /api/me/export`: all that the server holds about one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Export {
    pub player: Player,
    pub created_at: Millis,
    /// When each open session ends.
    pub sessions_end_at: Vec<Millis>,
    pub streak: Streak,
    pub plays: Vec<ExportedPlay>,
    pub rooms: Vec<ExportedRoom>,
    pub leagues: Vec<League>,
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
    /// What they said there.
    pub chat: Vec<String>,
    /// Their own moves in each play of the room in which they made any.
    pub plays: Vec<Vec<Moment>>,
}
