//! What may be said in a room, and how often.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::ids::as_text;
use crate::name::tidy;

const MAX_CHARS: usize = 300;
/// A member may say this many lines at once, and one more every `INTERVAL_MS`.
const BURST: u64 = 6;
const INTERVAL_MS: u64 = 1500;

/// One line of 1 to 300 characters, tidied as a name is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct ChatText(String);

impl FromStr for ChatText {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let line = tidy(typed).filter(|line| line.chars().count() <= MAX_CHARS);
        line.map(Self).ok_or("a chat message has from 1 to 300 visible characters")
    }
}

impl fmt::Display for ChatText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

as_text!(ChatText);

/// The instant at which a member's allowance is full again. It follows from the log, so neither a
/// second socket nor a restart renews it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Allowance(Millis);

impl Allowance {
    pub fn spend(&mut self, now: Millis) {
        self.0 = self.0.max(now).plus(INTERVAL_MS);
    }

    /// The milliseconds until another line may be said.
    pub const fn wait(self, now: Millis) -> u64 {
        self.0.since(now).saturating_sub((BURST - 1) * INTERVAL_MS)
    }
}
