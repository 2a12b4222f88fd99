//! The result of a round: why it ended, and where each player came.

use serde::{Deserialize, Serialize};

use super::format::{Format, Game, TeamId};
use crate::ids::Seat;

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Every player who was not gone had finished or given up.
    Done,
    /// The time limit ran out.
    TimeUp,
    /// The host ended the round.
    Host,
}

/// One player's result in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Placing {
    pub seat: Seat,
    /// Their team, in a team race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub team: Option<TeamId>,
    /// The place, from 1. Tied players share a place, and so do team-mates. On a shared board everyone is first.
    pub place: u16,
    pub points: u32,
    /// The number of squares that this player revealed.
    pub revealed: u8,
    pub mistakes: u32,
    /// The steps of hints that they asked for.
    #[serde(default)]
    pub hints: u32,
    /// The clues that they shared.
    #[serde(default)]
    pub shared: u8,
    /// How long the board took, with `penalty_ms`. Null if it was not solved.
    pub solved_ms: Option<u64>,
    /// What hints and a handicap added to the time.
    #[serde(default)]
    pub penalty_ms: u64,
}

impl Placing {
    /// Whether they solved it first, and were there to get the points.
    pub(super) const fn is_win(&self) -> bool {
        self.place == 1 && self.solved_ms.is_some() && self.points > 0
    }
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub game: Game,
    pub format: Format,
    pub placings: Vec<Placing>,
}
