//! What a player is called.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::ids::as_text;

/// One line of 1 to 30 characters, with its accents composed and its spaces tidied.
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
}

impl Name {
    pub const MAX_CHARS: usize = 30;

    /// The name of a player who has not chosen one.
    pub fn guest() -> Self {
        Self("Guest".into())
    }
}

/// Characters that show nothing, and that could hide or reorder the text around them.
fn is_hidden(c: char) -> bool {
    let steers =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    let fills =
        matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}');
    steers || fills || (c.is_control() && !c.is_whitespace())
}

/// Typed text as one clean line, or `None` if nothing in it would show.
pub(crate) fn tidy(typed: &str) -> Option<String> {
    let shown: String = typed.chars().filter(|&c| !is_hidden(c)).nfc().collect();
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    // Joiners belong in emoji and in several scripts, but are nothing by themselves.
    line.chars().any(|c| !matches!(c, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe0f}')).then_some(line)
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = tidy(typed).ok_or(NameError::Blank)?;
        if name.chars().count() > Self::MAX_CHARS { Err(NameError::TooLong) } else { Ok(Self(name)) }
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
        for typed in ["", " \n", "\u{200b}\u{3164}", "\u{200d}"] {
            assert_eq!(typed.parse::<Name>(), Err(NameError::Blank));
        }
    }
}
