//! Small bodies and replies of HTTP routes. An error's body is a `Refusal`.

use hunchless_engine::RoomCode;
use hunchless_engine::room::Setup;
use serde::{Deserialize, Serialize};

use super::CommandId;

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct NewRoom {
    #[serde(flatten)]
    pub setup: Setup,
    /// An idempotency key. The same player with the same key gets the same room again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<CommandId>,
}

/// The reply to `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomCreated {
    pub code: RoomCode,
}

/// The empty reply of a route that only reports success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Done {}
