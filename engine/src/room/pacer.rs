//! Ghosts and the pacer, which fill the empty lanes of a public race. They take no place and no points.

use serde::{Deserialize, Serialize};

/// A public race with fewer players than this has its other lanes filled.
pub const LANES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PacerKind {
    /// Someone's earlier play of the same board.
    Ghost,
    /// An even pace that finishes at par.
    Par,
}

/// A lane that is not a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Pacer {
    pub kind: PacerKind,
    /// When it reveals each square, in milliseconds from the start. The last is its finishing time. In Mystery the
    /// country counts as the only square.
    pub pace: Vec<u64>,
}

impl Pacer {
    /// What races beside so many players: the `ghosts` that finish nearest to par, or without any the pacer.
    pub fn fill(players: usize, mut ghosts: Vec<Vec<u64>>, squares: u8, par_ms: u64) -> Vec<Self> {
        ghosts.sort_by_key(|pace| pace.last().map(|finish| finish.abs_diff(par_ms)));
        let mut lanes: Vec<_> =
            ghosts.into_iter().map(|pace| Self { kind: PacerKind::Ghost, pace }).collect();
        if lanes.is_empty() {
            let squares = u64::from(squares);
            let pace = (1..=squares).map(|square| par_ms * square / squares).collect();
            lanes.push(Self { kind: PacerKind::Par, pace });
        }
        lanes.truncate(LANES.saturating_sub(players));
        lanes
    }
}
