//! The four kinds of constraint. Every clue is translated into these, and the solver sees nothing else.

use serde::{Deserialize, Serialize};

use crate::cells::{Cells, State};
use crate::grid::Grid;

/// The most constraints that one `among` may hold.
pub const MAX_PARTS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Constraint {
    Count(Count),
    Compare(Compare),
    /// The squares of `cells` that are in `state` form one orthogonally connected group within `cells`.
    Connected {
        cells: Cells,
        state: State,
    },
    /// The number of constraints in `of` that hold passes the test.
    Among {
        #[serde(deserialize_with = "parts")]
        #[cfg_attr(feature = "describe", schemars(with = "Vec<Part>"))]
        of: Vec<Part>,
        #[serde(flatten)]
        test: Test,
    },
}

/// A constraint that an `among` may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Part {
    Count(Count),
    Compare(Compare),
}

/// The number of `cells` in `state` passes the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Count {
    pub cells: Cells,
    pub state: State,
    #[serde(flatten)]
    pub test: Test,
}

/// Compares the number of `a` in `a_state` with the number of `b` in `b_state`, using `op`. The sets may
/// overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Compare {
    pub a: Cells,
    pub a_state: State,
    pub op: Comparison,
    pub b: Cells,
    pub b_state: State,
}

/// A predicate on a count: a comparison with `n`, or a parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Test {
    Eq { n: i32 },
    Ge { n: i32 },
    Le { n: i32 },
    Gt { n: i32 },
    Odd,
    Even,
}

/// An operator that compares two counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    Eq,
    Ge,
    Le,
    Gt,
}

fn parts<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Part>, D::Error> {
    let parts = Vec::deserialize(deserializer)?;
    if parts.len() > MAX_PARTS {
        return Err(serde::de::Error::custom(format_args!(
            "an among constraint may hold at most {MAX_PARTS} constraints"
        )));
    }
    Ok(parts)
}

impl Test {
    pub const fn passes(self, number: i32) -> bool {
        match self {
            Self::Eq { n } => number == n,
            Self::Ge { n } => number >= n,
            Self::Le { n } => number <= n,
            Self::Gt { n } => number > n,
            Self::Odd => number % 2 != 0,
            Self::Even => number % 2 == 0,
        }
    }
}

impl Comparison {
    /// The test that the left side must pass when the right side is `n`.
    pub const fn against(self, n: i32) -> Test {
        match self {
            Self::Eq => Test::Eq { n },
            Self::Ge => Test::Ge { n },
            Self::Le => Test::Le { n },
            Self::Gt => Test::Gt { n },
        }
    }
}

impl Count {
    fn holds(&self, world: Cells) -> bool {
        self.test.passes(self.cells.in_state(self.state, world).len().into())
    }
}

impl Compare {
    fn holds(&self, world: Cells) -> bool {
        let a = self.a.in_state(self.a_state, world);
        let b = self.b.in_state(self.b_state, world);
        self.op.against(b.len().into()).passes(a.len().into())
    }
}

impl Part {
    fn holds(&self, world: Cells) -> bool {
        match self {
            Self::Count(count) => count.holds(world),
            Self::Compare(compare) => compare.holds(world),
        }
    }

    fn cells(&self) -> Cells {
        match self {
            Self::Count(count) => count.cells,
            Self::Compare(compare) => compare.a | compare.b,
        }
    }
}

impl Constraint {
    pub const fn count(cells: Cells, state: State, test: Test) -> Self {
        Self::Count(Count { cells, state, test })
    }

    /// Whether this constraint is true in `world`. This is the reference definition; the solver uses the
    /// compiled `Rule`.
    pub fn holds(&self, grid: Grid, world: Cells) -> bool {
        match self {
            Self::Count(count) => count.holds(world),
            Self::Compare(compare) => compare.holds(world),
            Self::Connected { cells, state } => grid.is_joined(cells.in_state(*state, world)),
            Self::Among { of, test } => {
                test.passes(of.iter().filter(|part| part.holds(world)).count() as i32)
            }
        }
    }

    /// Every square that this constraint mentions.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Count(Count { cells, .. }) | Self::Connected { cells, .. } => *cells,
            Self::Compare(compare) => compare.a | compare.b,
            Self::Among { of, .. } => of.iter().map(Part::cells).collect(),
        }
    }
}
