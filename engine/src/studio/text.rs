//! A maker's own words for a board, and their limits.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells};
use crate::grid::Grid;
use crate::text::{folded, sanitize, seen_length};

/// One character can take any number of accents. This leaves room for each to be an emoji of a family of four.
const MAX_BYTES_PER_CHAR: usize = 25;

/// Everything that a maker has written. Whatever is null, or missing from a list, comes from the theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct BoardText {
    #[serde(flatten)]
    pub labels: Labels,
    /// By cell, what a square says once it is revealed: at most 200 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<Option<String>>>,
}

/// The words of a maker that show from the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Labels {
    /// At most 80 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// At most 600 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<String>,
    /// By cell, at most 16 characters each, or null for the theme's. No two are the same, whatever their case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<Option<String>>>,
    /// By cell, the grammatical gender of each of `names`. Null for that of the theme's word for a square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub genders: Option<Vec<Option<Gender>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub states: Option<StateWords>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Feminine,
    Masculine,
}

/// A maker's words for the two states. Every player gets the board's clues in their language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct StateWords {
    /// A code of two or three letters, such as `es`.
    pub language: String,
    /// For state 0 and state 1.
    pub words: [StateWord; 2],
}

/// An adjective, with the forms in which it differs from `word`. Each has at most 20 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct StateWord {
    pub word: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feminine: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plural: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feminine_plural: Option<String>,
}

/// A kind of text that a maker writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Story,
    Name(Cell),
    Line(Cell),
    State,
}

impl Field {
    pub const fn max_chars(self) -> usize {
        match self {
            Self::Title => 80,
            Self::Story => 600,
            Self::Name(_) => 16,
            Self::Line(_) => 200,
            Self::State => 20,
        }
    }

    /// `typed` as one clean line, or `None` if nothing of it shows.
    fn clean(self, typed: Option<String>) -> Result<Option<String>, TextError> {
        let fits = |text: &str| {
            seen_length(text) <= self.max_chars() && text.len() <= self.max_chars() * MAX_BYTES_PER_CHAR
        };
        match typed.as_deref().and_then(sanitize) {
            Some(text) if !fits(&text) => {
                Err(TextError::TooLong { field: self, start: text.chars().take(30).collect() })
            }
            text => Ok(text),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title => f.write_str("the title"),
            Self::Story => f.write_str("the story"),
            Self::Name(cell) => write!(f, "the name of cell {cell}"),
            Self::Line(cell) => write!(f, "the line of cell {cell}"),
            Self::State => f.write_str("a word for a state"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("{field} (“{start}”) has more than {} characters", field.max_chars())]
    TooLong { field: Field, start: String },
    #[error("the board has {squares} squares, so there are too many {what}: no square is left for “{extra}”")]
    TooMany { what: &'static str, squares: u8, extra: String },
    #[error("cells {first} and {second} are both called “{name}”; each square needs a name of its own")]
    SameName { name: String, first: Cell, second: Cell },
    #[error("the two states each need a word, and must not share one")]
    SameStates,
    #[error("a language is a code of two or three letters, such as en")]
    Language,
}

/// One entry for each square, or `None` if all would be null.
fn by_cell<T>(grid: Grid, mut entries: Vec<Option<T>>) -> Option<Vec<Option<T>>> {
    entries.resize_with(grid.all().len().into(), || None);
    entries.iter().any(Option::is_some).then_some(entries)
}

fn clean_list(
    grid: Grid,
    what: &'static str,
    field: fn(Cell) -> Field,
    typed: Option<Vec<Option<String>>>,
) -> Result<Option<Vec<Option<String>>>, TextError> {
    let squares = grid.all().len();
    let typed = typed.unwrap_or_default();
    let extra: Vec<_> =
        typed.iter().skip(squares.into()).flatten().filter_map(|text| sanitize(text)).collect();
    if !extra.is_empty() {
        return Err(TextError::TooMany { what, squares, extra: extra.join("”, “") });
    }
    let cleaned = grid.all().into_iter().zip(typed).map(|(cell, text)| field(cell).clean(text));
    Ok(by_cell(grid, cleaned.collect::<Result<_, _>>()?))
}

fn check_distinct(cells: Cells, names: &[Option<String>]) -> Result<(), TextError> {
    let mut taken = HashMap::new();
    for (second, name) in cells.into_iter().zip(names).filter_map(|(cell, name)| Some((cell, name.as_ref()?)))
    {
        if let Some(first) = taken.insert(folded(name), second) {
            return Err(TextError::SameName { name: name.clone(), first, second });
        }
    }
    Ok(())
}

impl StateWord {
    fn clean(self) -> Result<Self, TextError> {
        Ok(Self {
            word: Field::State.clean(Some(self.word))?.ok_or(TextError::SameStates)?,
            feminine: Field::State.clean(self.feminine)?,
            plural: Field::State.clean(self.plural)?,
            feminine_plural: Field::State.clean(self.feminine_plural)?,
        })
    }

    fn forms(&self) -> impl Iterator<Item = String> {
        let inflected = [&self.feminine, &self.plural, &self.feminine_plural].into_iter().flatten();
        inflected.chain([&self.word]).map(|form| folded(form))
    }
}

impl StateWords {
    fn clean(self) -> Result<Self, TextError> {
        let language = self.language.trim().to_ascii_lowercase();
        if !(2..=3).contains(&language.len()) || !language.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err(TextError::Language);
        }
        let [zero, one] = self.words.map(StateWord::clean);
        let words = [zero?, one?];
        if words[0].forms().any(|form| words[1].forms().any(|other| other == form)) {
            return Err(TextError::SameStates);
        }
        Ok(Self { language, words })
    }
}

impl BoardText {
    /// All that is written, piece by piece. Call it on text that is clean.
    pub fn fields(&self) -> impl Iterator<Item = (Field, &str)> {
        fn by_cell(
            texts: &Option<Vec<Option<String>>>,
            field: fn(Cell) -> Field,
        ) -> impl Iterator<Item = (Field, Option<&String>)> {
            (0..).map(Cell).map(field).zip(texts.iter().flatten().map(Option::as_ref))
        }
        let Labels { title, story, names, states, .. } = &self.labels;
        let forms = states.iter().flat_map(|states| &states.words).flat_map(|state| {
            [
                Some(&state.word),
                state.feminine.as_ref(),
                state.plural.as_ref(),
                state.feminine_plural.as_ref(),
            ]
        });
        [(Field::Title, title.as_ref()), (Field::Story, story.as_ref())]
            .into_iter()
            .chain(by_cell(names, Field::Name))
            .chain(by_cell(&self.lines, Field::Line))
            .chain(forms.map(|form| (Field::State, form)))
            .filter_map(|(field, text)| Some((field, text?.as_str())))
    }

    /// The text as it is stored and shown: each piece one line in NFC within its limit, and each list as long
    /// as the board.
    pub fn clean(self, grid: Grid) -> Result<Self, TextError> {
        let Labels { title, story, names, genders, states } = self.labels;
        let names = clean_list(grid, "names", Field::Name, names)?;
        check_distinct(grid.all(), names.as_deref().unwrap_or_default())?;
        let named = genders.into_iter().flatten().zip(names.iter().flatten());
        let genders = by_cell(grid, named.map(|(gender, name)| gender.filter(|_| name.is_some())).collect());
        let labels = Labels {
            title: Field::Title.clean(title)?,
            story: Field::Story.clean(story)?,
            names,
            genders,
            states: states.map(StateWords::clean).transpose()?,
        };
        Ok(Self { labels, lines: clean_list(grid, "lines", Field::Line, self.lines)? })
    }

    pub fn line(&self, cell: Cell) -> Option<&str> {
        self.lines.as_ref()?.get(cell.index())?.as_deref()
    }
}
