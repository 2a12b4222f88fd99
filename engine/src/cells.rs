//! Squares, their two states, and sets of squares as 64-bit bitboards.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One square, numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct Cell(pub(crate) u8);

/// The error for a cell index outside 0 to 63.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cell {0} is out of range: no board has cells outside 0 to 63")]
pub struct NoSuchCell(i64);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<i64> for Cell {
    type Error = NoSuchCell;

    fn try_from(index: i64) -> Result<Self, NoSuchCell> {
        if (0..64).contains(&index) { Ok(Self(index as u8)) } else { Err(NoSuchCell(index)) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The state of a square, 0 or 1. The theme decides what each state is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "0 | 1"))]
#[serde(try_from = "i64", into = "i64")]
pub enum State {
    Zero,
    One,
}

impl State {
    pub const BOTH: [Self; 2] = [Self::Zero, Self::One];

    pub const fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }

    /// The state of `cell` in `world`, the set of squares in state 1.
    pub const fn of(cell: Cell, world: Cells) -> Self {
        if world.contains(cell) { Self::One } else { Self::Zero }
    }
}

impl TryFrom<i64> for State {
    type Error = String;

    fn try_from(state: i64) -> Result<Self, String> {
        match state {
            0 => Ok(Self::Zero),
            1 => Ok(Self::One),
            _ => Err(format!("a state is 0 or 1, not {state}")),
        }
    }
}

impl From<State> for i64 {
    fn from(state: State) -> Self {
        state as Self
    }
}

/// A set of squares. On the wire it is a list of cells in ascending order.
///
/// A *world*, one way that a whole board could be, is the set of its squares in state 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Cells(
    #[cfg_attr(feature = "describe", ts(as = "Vec<Cell>"), schemars(with = "Vec<Cell>"))] pub u64,
);

impl Cells {
    pub const NONE: Self = Self(0);

    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// The squares of this set that are in `state` in `world`.
    pub const fn in_state(self, state: State, world: Self) -> Self {
        match state {
            State::Zero => Self(self.0 & !world.0),
            State::One => Self(self.0 & world.0),
        }
    }

    /// Every subset, from the empty one to the whole.
    ///
    /// ```
    /// # use hunchless_engine::Cells;
    /// let subsets: Vec<u64> = Cells(0b101).subsets().map(|subset| subset.0).collect();
    /// assert_eq!(subsets, [0b000, 0b001, 0b100, 0b101]);
    /// ```
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::NONE), move |&subset| {
            (subset != self).then(|| Self(subset.0.wrapping_sub(self.0) & self.0))
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

/// An iterator over the squares of a set, in ascending order.
#[derive(Clone, Debug)]
pub struct Ascending(Cells);

impl Iterator for Ascending {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 -= cell;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len().into(), Some(self.0.len().into()))
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |union, part| union | part)
    }
}

macro_rules! set_operator {
    ($name:ident $method:ident, $($assign:ident $assign_method:ident,)? |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Cells>> $name<T> for Cells {
            type Output = Self;

            fn $method(self, other: T) -> Self {
let $a = self.0;
let $b = other.into().0;
                Self($bits)
            }
        }

        $(impl<T: Into<Cells>> $assign<T> for Cells {
            fn $assign_method(&mut self, other: T) {
                *self = $name::$method(*self, other);
            }
        })?
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.into_iter().map(Cell::index)).finish()
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}
