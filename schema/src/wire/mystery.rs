//! A play of Mystery as its players see it.

use hunchless_engine::mystery::{Country, Feedback, FlagHint};
use hunchless_engine::play::Outcome;
use hunchless_engine::{PlayId, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::Origin;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct MysterySnapshot {
    pub play: PlayId,
    /// The sequence number of the last event that this snapshot includes.
    pub seq: Seq,
    pub origin: Origin,
    /// The hints shown so far, in order.
    pub hints: Vec<FlagHint>,
    pub guesses: Vec<Guess>,
    /// How many guesses the play allows in all.
    pub max_guesses: u8,
    /// The time played when the snapshot was made, by the server's clock.
    pub elapsed_ms: u64,
    /// Null until the play has ended.
    pub outcome: Option<Outcome>,
    /// The hidden country. It is left out until the play has ended, and in a race unless the play was solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub answer: Option<Country>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Guess {
    pub seat: Seat,
    #[serde(flatten)]
    pub feedback: Feedback,
}
