//! The countries that can be hidden, where they are, and what they are called.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::text::as_text;
use crate::tsv::{items, rows};

/// Code, region, subregion, three names and aliases.
static TABLE: LazyLock<Vec<[&str; 7]>> =
    LazyLock::new(|| rows(include_str!("../data/countries.tsv")).collect());

/// Written as its two-letter ISO code, such as `FR`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Country(u8);

/// A region or subregion of the world, as its three-digit UN M49 code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Region(String);

impl Country {
    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len() as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub fn code(self) -> &'static str {
        TABLE[self.index()][0]
    }

    pub fn region(self) -> Region {
        Region(TABLE[self.index()][1].into())
    }

    pub fn subregion(self) -> Region {
        Region(TABLE[self.index()][2].into())
    }

    /// Its usual name in `en`, `pt` or `es`, and in English for any other language.
    pub fn name(self, language: &str) -> &'static str {
        TABLE[self.index()][3 + ["en", "pt", "es"].iter().position(|known| *known == language).unwrap_or(0)]
    }

    /// Its usual names, and then its aliases.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let [_, _, _, en, pt, es, aliases] = TABLE[self.index()];
        [en, pt, es].into_iter().chain(items(aliases, '|'))
    }
}

impl FromStr for Country {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|country| country.code().eq_ignore_ascii_case(code))
            .ok_or("no country has that code")
    }
}

impl fmt::Display for Country {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Country {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

as_text!(Country);
