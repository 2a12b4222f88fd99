//! Display names of players and leagues.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{as_text, sanitize, seen_length};

/// A display name: one line of 1 to 30 characters as a person counts them, and at most 768 bytes. It is in
/// Unicode NFC, with whitespace trimmed and collapsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name needs at least one visible character")]
    Blank,
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("a name has at most {} bytes: use fewer accents or emoji", Name::MAX_BYTES)]
    TooManyBytes,
}

impl Name {
    pub const MAX_CHARS: usize = 30;
    /// One character can take any number of accents. This leaves room for 30 emoji of a family of four.
    pub const MAX_BYTES: usize = 768;

    /// The name of a player who has not chosen one.
    pub fn guest() -> Self {
        Self("Guest".into())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = sanitize(typed).ok_or(NameError::Blank)?;
        if seen_length(&name) > Self::MAX_CHARS {
            return Err(NameError::TooLong);
        }
        if name.len() > Self::MAX_BYTES { Err(NameError::TooManyBytes) } else { Ok(Self(name)) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

as_text!(Name);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_however_it_was_typed() {
        for typed in ["Zoë Ré", "  Zoe\u{308}\u{a0} Re\u{301}\r\n", "\u{feff}Zoë\t\u{202e}Ré\0"] {
            assert_eq!(typed.parse::<Name>().map(String::from), Ok("Zoë Ré".into()));
        }
    }

    #[test]
    fn a_name_is_measured_in_characters_and_must_show() {
        assert!("e\u{301}".repeat(30).parse::<Name>().is_ok());
        assert_eq!("é".repeat(31).parse::<Name>(), Err(NameError::TooLong));
        let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
        assert!(family.repeat(30).parse::<Name>().is_ok());
        assert_eq!(family.repeat(31).parse::<Name>(), Err(NameError::TooLong));
        assert_eq!(format!("x{}", "\u{301}".repeat(400)).parse::<Name>(), Err(NameError::TooManyBytes));
        for typed in
            ["", " \n", "\u{200b}\u{3164}", "\u{200d}", "\u{2800}", "\u{34f} \u{fe0e}", "\u{e0020}\u{17b4}"]
        {
            assert_eq!(typed.parse::<Name>(), Err(NameError::Blank));
        }
    }
}
