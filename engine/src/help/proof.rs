//! Finds the fewest clues that force one given square.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells, State};
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, OutOfBudget};
use crate::step::MAX_CLUES;

/// A square, and clues that together force it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Proof {
    pub cell: Cell,
    pub clues: Vec<ClueId>,
}

/// Some of the live clues, by their indices.
type Group = BTreeSet<usize>;

impl Position<'_> {
    /// The fewest clues that force the hidden square `cell` to be in `state`, or `None` if it is not forced. If
    /// it takes more than four, a smaller group may exist, but none of these can be left out.
    pub fn proof(&self, cell: Cell, state: State, budget: &mut Budget) -> Result<Option<Proof>, OutOfBudget> {
        let live = self.live_clues();
        let mut forces = |group: &Group| {
            let rules = group.iter().flat_map(|&index| &live[index].0.rules);
            solver::forces(self.known, rules, cell, state, budget)
        };
        let proof =
            |group: &Group| Proof { cell, clues: group.iter().map(|&index| live[index].0.id).collect() };
        let mut needed: Group = (0..live.len()).collect();
        if !forces(&needed)? {
            return Ok(None);
        }
        // A clue can only help if it bears on the square, or on one that the group already bears on.
        let grown = |group: &Group| -> Vec<Group> {
            let reach = group.iter().map(|&index| live[index].1).collect::<Cells>() | cell;
            let joining =
                (0..live.len()).filter(|index| !group.contains(index) && live[*index].1.meets(reach));
            joining.map(|index| group.iter().copied().chain([index]).collect()).collect()
        };
        let mut groups = BTreeSet::from([Group::new()]);
        for _ in 0..MAX_CLUES {
            groups = groups.iter().flat_map(grown).collect();
            for group in &groups {
                if forces(group)? {
                    return Ok(Some(proof(group)));
                }
            }
        }
        for index in 0..live.len() {
            needed.remove(&index);
            if !forces(&needed)? {
                needed.insert(index);
            }
        }
        Ok(Some(proof(&needed)))
    }
}
