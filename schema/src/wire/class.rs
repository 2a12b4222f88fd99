//! What the host of a class is told when they ask, and nobody else is.

use hunchless_engine::{Cells, Name, PlayId, RoomCode, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ClassOverview {
    pub room: RoomCode,
    /// Who is behind each generated name. Empty for a stand-in host.
    pub own_names: Vec<OwnName>,
    /// Each play of the round in progress. Empty between rounds, and while the host races too.
    pub plays: Vec<PlayOverview>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnName {
    pub seat: Seat,
    /// The name that the member goes by outside this room.
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayOverview {
    pub play: PlayId,
    /// The squares that show, and those of the others on which there has been a mistake. Empty in Mystery.
    pub showing: Cells,
    pub missed: Cells,
    pub mistakes: u32,
    pub hints: u32,
    /// The time since a square was last revealed or a guess made. Null once the play has ended.
    pub stuck_ms: Option<u64>,
}
