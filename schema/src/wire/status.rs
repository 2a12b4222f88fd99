//! What the operator has switched on, for every page to know.

use serde::{Deserialize, Serialize};

/// The reply to `GET /api/status`. Each open socket is also sent it whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Status {
    /// The switches that are off.
    pub off: Vec<Switch>,
    /// A line for the top of every page.
    pub notice: Option<String>,
    pub mail: MailDelivery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    /// The daily.
    Puzzles,
    Archive,
    Weekly,
    FreePlay,
    Mystery,
    Rooms,
    /// Guests still play, and existing accounts still sign in.
    NewAccounts,
    Notice,
}

/// Where sign-in codes go. Guests are ranked unless it is `smtp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MailDelivery {
    Smtp,
    /// The server prints the mail in its own terminal.
    Terminal,
    /// There is no signing in by email.
    Off,
}
