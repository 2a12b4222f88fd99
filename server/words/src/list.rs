//! Word lists: one word or phrase a line, with `#` comments.

use std::fmt;

use crate::reading::{Gap, Letter, Reading, Style, is_letter, is_zero_width};

const MAX_ENTRIES: usize = 10_000;
const MAX_ENTRY_CHARS: usize = 64;

/// Which of an operator's two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Blocked,
    Allowed,
}

impl fmt::Display for List {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Blocked => "blocked words",
            Self::Allowed => "allowed words",
        })
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("a list holds at most {MAX_ENTRIES} entries")]
    TooMany,
    #[error("an entry holds at most {MAX_ENTRY_CHARS} characters")]
    TooLong,
    #[error("an entry needs a letter or a digit")]
    NoLetters,
    #[error("{0:?} cannot be matched. Write one word or phrase a line, with * only at its start or end")]
    Character(char),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{list}, line {line}: {cause}")]
pub struct ListError {
    pub list: List,
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone)]
pub struct Entry {
    /// Never empty.
    pub letters: Vec<Letter>,
    /// Written `*word`: other letters may come before it.
    pub open_start: bool,
    /// Written `word*`.
    pub open_end: bool,
}

impl Entry {
    fn parse(line: &str) -> Result<Self, Cause> {
        if line.chars().count() > MAX_ENTRY_CHARS {
            return Err(Cause::TooLong);
        }
        let word = line.trim_matches('*');
        let is_valid = |c: char| is_letter(c) || is_zero_width(c) || c.is_whitespace() || "-.'’".contains(c);
        if let Some(character) = word.chars().find(|&c| !is_valid(c)) {
            return Err(Cause::Character(character));
        }
        let letters = Reading::new(word, Style::AsWritten).letters;
        if letters.is_empty() {
            return Err(Cause::NoLetters);
        }
        Ok(Self { letters, open_start: line.starts_with('*'), open_end: line.ends_with('*') })
    }

    /// Its regular plurals in whichever of the three languages its ending suggests.
    pub fn plurals(&self) -> Vec<Self> {
        if self.open_end || self.letters.len() < 3 {
            return Vec::new();
        }
        let word: String = self.letters.iter().map(|letter| letter.value).collect();
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
        if ends_in(&["ao"]) {
            vec![self.with_ending(2, "oes")]
        } else if ends_in(&["s", "x", "ch", "sh"]) {
            vec![self.with_ending(0, "es")]
        } else if ends_in(&["on", "or"]) && !ends_in(&["oon"]) {
            vec![self.with_ending(0, "es"), self.with_ending(0, "s")]
        } else {
            vec![self.with_ending(0, "s")]
        }
    }

    fn with_ending(&self, dropped: usize, ending: &str) -> Self {
        let mut entry = self.clone();
        entry.letters.truncate(self.letters.len() - dropped);
        let mut ending = Reading::new(ending, Style::AsWritten).letters;
        ending[0].gap = Gap::None;
        entry.letters.extend(ending);
        entry
    }
}

pub fn parse(text: &str, list: List) -> Result<Vec<Entry>, ListError> {
    let mut entries = Vec::new();
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let line = line.split_once('#').map_or(line, |(entry, _comment)| entry);
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.is_empty() {
            continue;
        }
        let entry = if entries.len() < MAX_ENTRIES { Entry::parse(line) } else { Err(Cause::TooMany) };
        entries.push(entry.map_err(|cause| ListError { list, line: index + 1, cause })?);
    }
    Ok(entries)
}
