//! Private leagues.

use hunchless_engine::Name;
use serde::{Deserialize, Serialize};

/// The body of `POST /api/leagues`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NewLeague {
    pub name: Name,
}

/// The body of `POST /api/leagues/join` and `POST /api/leagues/preview`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Invite {
    /// A league's invitation code, or a link that ends with `#` and that code.
    pub invite: String,
}

/// The reply to `POST /api/leagues/preview`: what an invitation shows before it is accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LeaguePreview {
    pub name: Name,
    /// How many members it has.
    pub members: u32,
    /// Whether the requesting player is one of them.
    pub joined: bool,
}

/// The reply to `GET /api/leagues`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Leagues {
    pub leagues: Vec<League>,
}

/// A league as its members see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct League {
    pub id: String,
    pub name: Name,
    /// The invitation code. Anyone who has it can join. The link to share is `/join#` followed by the code.
    pub invite: String,
    /// The members in order of joining. The first manages the league, and can remove members and renew the
    /// invitation code.
    pub members: Vec<LeagueMember>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LeagueMember {
    /// The player's id.
    pub player: String,
    pub name: Name,
}
