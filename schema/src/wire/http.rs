//! The bodies of the HTTP routes. An error's body is a `Refusal`.

use hunchless_engine::{Name, RoomCode};
use serde::{Deserialize, Serialize};

/// The body of `POST /api/auth/guest`. A name can wait until the guest meets other players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct NewGuest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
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

/// The reply to `POST /api/rooms`, whose body is a `Setup`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomCreated {
    pub code: RoomCode,
}
