//! Private leagues.

use hunchless_engine::Name;
use serde::{Deserialize, Serialize};

/// The body of `POST /api/leagues`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NewLeague {
    pub name: Name,
}

/// The body of `POST /api/leagues/join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Invite {
    /// A league's `invite`, or a link that ends with it after a `#`.
    pub invite: String,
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
    /// Whoever has this can join. The link to pass on is `/join#` followed by it.
    pub invite: String,
    /// In order of joining. The first runs the league: they can remove others and renew the invitation.
    pub members: Vec<LeagueMember>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LeagueMember {
    /// The player's id.
    pub player: String,
    pub name: Name,
}
