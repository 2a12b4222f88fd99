//! The entries of a room's log. They are stored as JSON, so old entries must stay readable.

use serde::{Deserialize, Serialize};

use super::member::Role;
use super::placing::{Ending, Placing};
use super::plan::Plan;
use super::setup::Settings;
use crate::ids::{PlayId, Seat};

/// An entry in a room's log. Events refer to members by seat; names and chat text are stored outside the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    RoleChanged {
        seat: Seat,
        role: Role,
    },
    Renamed {
        seat: Seat,
    },
    Muted {
        seat: Seat,
        muted: bool,
    },
    Said {
        seat: Seat,
    },
    Configured(Settings),
    HostChanged {
        host: Seat,
        owner: Seat,
    },
    RoundStarted(Plan),
    CountdownEnded,
    /// Someone joins a race that is under way.
    Entered {
        seat: Seat,
        play: PlayId,
    },
    GaveUp {
        seat: Seat,
    },
    HandPassed {
        hand: usize,
        to: Seat,
    },
    RoundEnded {
        ending: Ending,
        placings: Vec<Placing>,
    },
}
