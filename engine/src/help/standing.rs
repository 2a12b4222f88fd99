//! The progress of each count in a clue.

use serde::Serialize;

use crate::cells::{Cells, State};
use crate::constraint::{Compare, Constraint, Count, Part, Test};
use crate::known::Known;

/// One set that a clue counts, and how much of it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Standing {
    pub cells: Cells,
    pub state: State,
    /// How many of `cells` are known to be in `state`.
    pub found: u8,
    /// The squares of `cells` whose state is not known.
    pub open: Cells,
    /// The test that the clue puts on this count. Null if the clue only compares it with other counts.
    pub needs: Option<Test>,
}

impl Standing {
    /// The sets that `constraints` count, each once, in order.
    pub(super) fn of<'a>(constraints: impl IntoIterator<Item = &'a Constraint>, known: Known) -> Vec<Self> {
        let mut standings: Vec<Self> = Vec::new();
        for (cells, state, needs) in constraints.into_iter().flat_map(counted) {
            if !standings.iter().any(|other| (other.cells, other.state) == (cells, state)) {
                let found = (cells & known.in_state(state)).len();
                standings.push(Self { cells, state, found, open: cells - known.cells(), needs });
            }
        }
        standings
    }
}

pub(super) fn counted(constraint: &Constraint) -> Vec<(Cells, State, Option<Test>)> {
    let sides =
        |compare: &Compare| vec![(compare.a, compare.a_state, None), (compare.b, compare.b_state, None)];
    match constraint {
        &Constraint::Count(Count { cells, state, test }) => vec![(cells, state, Some(test))],
        Constraint::Compare(compare) => sides(compare),
        &Constraint::Connected { cells, state } => vec![(cells, state, None)],
        Constraint::Among { of, .. } => {
            let sets = of.iter().flat_map(|part| match part {
                Part::Count(count) => vec![(count.cells, count.state, None)],
                Part::Compare(compare) => sides(compare),
            });
            sets.collect()
        }
    }
}
