//! Small replies of HTTP routes. An error's body is a `Refusal`.

use hunchless_engine::RoomCode;
use serde::{Deserialize, Serialize};

/// The reply to `POST /api/rooms`, whose body is a `Setup`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomCreated {
    pub code: RoomCode,
}

/// The empty reply of a route that only reports success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Done {}
