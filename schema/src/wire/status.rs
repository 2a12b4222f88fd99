//! The feature switches and the notice that the operator has set.

use serde::{Deserialize, Serialize};

/// The reply to `GET /api/status`. It is also sent to every open socket whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Status {
    /// The switches that are off.
    pub off: Vec<Switch>,
    /// The operator's notice, to be shown at the top of every page.
    pub notice: Option<String>,
    pub mail: MailDelivery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    /// The daily board.
    Puzzles,
    Archive,
    Weekly,
    FreePlay,
    Mystery,
    Rooms,
    /// Matchmaking, and the rounds of the rooms that it opens.
    PublicRooms,
    /// Links to boards, and the studio.
    SharedBoards,
    /// Creating accounts. While it is off, guests can still play and existing accounts can still sign in.
    NewAccounts,
    Notice,
}

/// How sign-in codes are delivered. Guests appear in rankings unless it is `smtp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MailDelivery {
    Smtp,
    /// The server prints the mail in its own terminal.
    Terminal,
    /// The server sends no mail, so signing in by email is not possible.
    Off,
}
