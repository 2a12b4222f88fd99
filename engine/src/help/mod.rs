//! Help that teaches: hints, their reasons, counter-examples, and what each clue bears on.
//! All of it comes from a `Position`, and so from visible clues alone.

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

/// One clue as it stands on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Inspection {
    pub clue: ClueId,
    /// Every square that it is about.
    pub cells: Cells,
    /// Each set that it counts.
    pub counts: Vec<Standing>,
    /// Whether it now holds however the hidden squares turn out.
    pub spent: bool,
}

impl Position<'_> {
    /// The easiest thing to do next, if a few clues force anything. Of equally small groups, it takes
    /// the one that bears on the fewest hidden squares.
    pub fn hint(&self, mut budget: Budget) -> Result<Option<Hint>, SolveError> {
        let mut live: Vec<_> =
            self.clues.iter().map(|clue| (clue, solver::in_question(self.known, &clue.rules))).collect();
        live.retain(|(_, reach)| !reach.is_empty());
        // The same hint in whatever order the clues arrived.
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

    /// A whole board, as its squares in state 1, that fits every clue in play and makes the claim false.
    /// There is none if the claim is forced.
    pub fn counter_example(
        &self,
        cell: Cell,
        state: State,
        mut budget: Budget,
    ) -> Result<Option<Cells>, OutOfBudget> {
        if !self.hidden().contains(cell) {
            return Ok(None);
        }
        // Squares that no clue cares about are chequered, so that they look as arbitrary as they are.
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
