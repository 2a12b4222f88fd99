//! What a player chooses about a board: how hard it is, and how large.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::text::as_text;

/// How hard a board is, from 1 (Monday's) to 7 (Sunday's).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 7")]
pub struct NoSuchLevel;

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=7).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<i64> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: i64) -> Result<Self, NoSuchLevel> {
        Self::all().find(|level| i64::from(level.0) == number).ok_or(NoSuchLevel)
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        text.trim().parse::<i64>().map_err(|_| NoSuchLevel)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The size of a board, written width by height: `4x5`. Each side is from 3 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is width x height, such as 4x5, with each side from 3 to 8")]
pub struct NoSuchSize;

impl Size {
    const SIDES: RangeInclusive<u8> = 3..=8;

    pub fn all() -> impl Iterator<Item = Self> {
        Self::SIDES.flat_map(|width| Self::SIDES.map(move |height| Self { width, height }))
    }

    pub fn grid(self) -> Grid {
        Grid::new(self.width.into(), self.height.into()).expect("no side is longer than 8")
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 4, height: 5 }
    }
}

impl TryFrom<Grid> for Size {
    type Error = NoSuchSize;

    fn try_from(grid: Grid) -> Result<Self, NoSuchSize> {
        Self::all().find(|size| size.grid() == grid).ok_or(NoSuchSize)
    }
}

impl FromStr for Size {
    type Err = NoSuchSize;

    fn from_str(text: &str) -> Result<Self, NoSuchSize> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side)).ok_or(NoSuchSize);
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(NoSuchSize)?;
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

as_text!(Size);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_type_it() {
        for typed in ["4x5", "4X5", " 4 × 5 "] {
            assert_eq!(typed.parse(), Ok(Size::default()));
        }
        for typed in ["2x5", "4x9", "45", "4x5x6", "x"] {
            assert_eq!(typed.parse::<Size>(), Err(NoSuchSize));
        }
    }
}
