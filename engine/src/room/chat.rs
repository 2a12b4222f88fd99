//! The text of a chat message.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{as_text, sanitize, seen_length};

const MAX_CHARS: usize = 300;
/// One character can take any number of accents.
const MAX_BYTES: usize = 3000;

/// A chat message: one line of 1 to 300 characters, in Unicode NFC, with whitespace trimmed and collapsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct ChatText(String);

impl FromStr for ChatText {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let line = sanitize(typed).filter(|line| seen_length(line) <= MAX_CHARS && line.len() <= MAX_BYTES);
        line.map(Self).ok_or("a chat message has from 1 to 300 visible characters, in at most 3,000 bytes")
    }
}

impl fmt::Display for ChatText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

as_text!(ChatText);
