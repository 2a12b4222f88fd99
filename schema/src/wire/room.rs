//! A room as its members see it.

use hunchless_engine::room::{Round, Setup};
use hunchless_engine::{Name, RoomCode, Seat, Seq};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomSnapshot {
    pub room: RoomCode,
    /// The last event of the room that this snapshot includes.
    pub room_seq: Seq,
    #[serde(flatten)]
    pub setup: Setup,
    pub host: Seat,
    pub members: Vec<Member>,
    /// The latest round. Null before the first.
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Member {
    pub seat: Seat,
    pub name: Name,
}
