//! Finds the easiest next deduction.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells, State};
use crate::position::{ClueId, CompiledClue, Position};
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
        Ok(self.hints(&mut budget)?.into_iter().min_by_key(|&(breadth, _)| breadth).map(|(_, hint)| hint))
    }

    /// A hint for each of the smallest groups of clues that force anything, after the number of hidden squares
    /// that the group covers.
    pub(crate) fn hints(&self, budget: &mut Budget) -> Result<Vec<(u8, Hint)>, SolveError> {
        let live = self.live_clues();
        let rules: Vec<&[Rule]> = live.iter().map(|(clue, _)| &clue.rules[..]).collect();
        let groups =
            step::easiest(self.known, &rules, None, step::MAX_CLUES, budget)?.map(|step| step.groups);
        let hints = groups.into_iter().flatten().filter_map(|(group, forced)| {
            let (cell, state) = forced.iter().next()?;
            let clues = group.members().map(|index| live[index].0.id).collect();
            let breadth = group.members().map(|index| live[index].1).collect::<Cells>().len();
            Some((breadth, Hint { clues, cell, state, opens: forced.cells() }))
        });
        Ok(hints.collect())
    }

    /// The clues that are not spent, each with the hidden squares that it bears on.
    pub(super) fn live_clues(&self) -> Vec<(&CompiledClue<'_>, Cells)> {
        let mut live: Vec<_> =
            self.clues.iter().map(|clue| (clue, solver::in_question(self.known, &clue.rules))).collect();
        live.retain(|(_, reach)| !reach.is_empty());
        // Sort, so that help does not depend on the order in which the clues were revealed.
        live.sort_by_key(|(clue, _)| clue.id);
        live
    }
}
