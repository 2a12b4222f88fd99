//! Finds the easiest next deduction.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells, State};
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, Rule, SolveError};
use crate::step;

/// The fewest clues that force something, and one thing that they force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub clues: Vec<ClueId>,
    pub cell: Cell,
    pub state: State,
    /// Every square that those clues force.
    pub opens: Cells,
}

impl Hint {
    /// The hint's square, if a player who has taken `step` steps may see it. The first step shows only the clues.
    pub fn cell_at(&self, step: u8) -> Option<Cell> {
        (step >= 2).then_some(self.cell)
    }

    /// The state of the hint's square, if a player who has taken `step` steps may see it.
    pub fn state_at(&self, step: u8) -> Option<State> {
        (step >= 3).then_some(self.state)
    }
}

impl Position<'_> {
    /// The easiest next deduction, or `None` if no group of up to four clues forces anything. Among the
    /// smallest groups of clues, it picks the one that covers the fewest hidden squares.
    pub fn hint(&self, mut budget: Budget) -> Result<Option<Hint>, SolveError> {
        let mut live: Vec<_> =
            self.clues.iter().map(|clue| (clue, solver::in_question(self.known, &clue.rules))).collect();
        live.retain(|(_, reach)| !reach.is_empty());
        // Sort, so that the hint does not depend on the order in which the clues were revealed.
        live.sort_by_key(|(clue, _)| clue.id);
        let rules: Vec<&[Rule]> = live.iter().map(|(clue, _)| &clue.rules[..]).collect();
        let groups =
            step::easiest(self.known, &rules, None, step::MAX_CLUES, &mut budget)?.map(|step| step.groups);
        let breadth =
            |group: step::Group| group.members().map(|index| live[index].1).collect::<Cells>().len();
        let easiest = groups.into_iter().flatten().min_by_key(|(group, _)| breadth(*group));
        Ok(easiest.and_then(|(group, forced)| {
            let (cell, state) = forced.iter().next()?;
            let clues = group.members().map(|index| live[index].0.id).collect();
            Some(Hint { clues, cell, state, opens: forced.cells() })
        }))
    }
}
