//! Help for players: hints, their explanations, counter-examples, and the squares that each clue covers. All
//! of it is computed from a `Position`, and so from visible clues alone.

mod argument;
mod chain;
mod standing;

pub use argument::Line;
use serde::{Deserialize, Serialize};
pub use standing::Standing;

use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};
use crate::{Cell, Cells, ClueId, Constraint, Position, State, step};

/// The fewest clues that force something, and one thing that they force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub clues: Vec<ClueId>,
    pub cell: Cell,
    pub state: State,
    /// Every square that those clues force.
    pub opens: Cells,
}

/// The current status of one clue, for highlighting it on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Inspection {
    pub clue: ClueId,
    /// Every square that the clue mentions.
    pub cells: Cells,
    /// Each set that the clue counts.
    pub counts: Vec<Standing>,
    /// Whether the clue now holds however the hidden squares turn out.
    pub spent: bool,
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

    /// A world that fits every clue in play and in which `cell` is not in `state`. `None` if the claim is
    /// forced, or `cell` is not hidden.
    pub fn counter_example(
        &self,
        cell: Cell,
        state: State,
        mut budget: Budget,
    ) -> Result<Option<Cells>, OutOfBudget> {
        if !self.hidden().contains(cell) {
            return Ok(None);
        }
        // Unconstrained squares get a chequered pattern, so that they look arbitrary to the player.
        let is_dark = |&cell: &Cell| (self.grid.row_of(cell) + self.grid.column_of(cell)) % 2 == 1;
        let chequered = self.grid.all().into_iter().filter(is_dark).collect();
        solver::world(self.known.with(cell, state.other()), self.rules(), chequered, &mut budget)
    }

    pub fn inspect(&self) -> Vec<Inspection> {
        let inspections = self.clues.iter().map(|clue| Inspection {
            clue: clue.id,
            cells: clue.constraints.iter().map(Constraint::cells).collect(),
            counts: Standing::of(clue.constraints, self.known),
            spent: solver::in_question(self.known, &clue.rules).is_empty(),
        });
        inspections.collect()
    }
}
