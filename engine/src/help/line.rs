//! The lines of a proof, each with only the counts and the earlier lines that it needs.

use serde::Serialize;

use super::chain::{Fact, Facts, Inference, Reasoner};
use super::standing::Standing;
use crate::cells::{Cell, Cells, State};
use crate::constraint::{Constraint, Part, Test};
use crate::known::Known;
use crate::position::ClueId;
use crate::solver::{OutOfBudget, Rule};

/// One line of an explanation. It may rely on the revealed squares, and on earlier lines outside closed
/// suppositions. `counts` are the clue's sets that the line uses, as they stand just before it.
/// `recalls` are the earlier `bounds` lines that it uses, each given as how many lines back it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Line {
    /// Opens a supposition, which a `therefore` closes.
    Suppose { cell: Cell, state: State },
    /// By this clue, all of `cells` are in `state`.
    Settles { clue: ClueId, counts: Vec<Standing>, recalls: Vec<usize>, cells: Cells, state: State },
    /// By this clue, the number of `cells` in `state` passes `test`.
    Bounds {
        clue: ClueId,
        counts: Vec<Standing>,
        recalls: Vec<usize>,
        cells: Cells,
        state: State,
        test: Test,
    },
    /// This clue can no longer hold.
    Breaks { clue: ClueId, counts: Vec<Standing>, recalls: Vec<usize> },
    /// However the other squares are filled in, one of the clues breaks; the cases are too many to list.
    Exhausts,
    /// Closes the latest supposition, which led to a contradiction: `cell` is in `state`, the opposite of
    /// what was supposed.
    Therefore { cell: Cell, state: State },
}

impl Line {
    /// How many unfinished counts and earlier lines a reader must keep in mind.
    pub(super) fn premises(&self) -> usize {
        match self {
            Self::Settles { counts, recalls, .. }
            | Self::Bounds { counts, recalls, .. }
            | Self::Breaks { counts, recalls, .. } => {
                counts.iter().filter(|count| !count.open.is_empty()).count() + recalls.len()
            }
            Self::Suppose { .. } | Self::Exhausts | Self::Therefore { .. } => 0,
        }
    }
}

/// What one line concludes from one clue, and what it rests on.
struct Draft<'a> {
    /// A single inference, or several that put squares in the same state.
    run: &'a [Inference],
    known: Known,
    constraints: Vec<Constraint>,
    /// Earlier bounds, each with the index of its draft.
    bounds: Vec<(usize, Fact)>,
}

/// Drops each of `items` without which the rest still suffice, from the last to the first.
fn minimal<T>(
    mut items: Vec<T>,
    mut suffice: impl FnMut(&[T]) -> Result<bool, OutOfBudget>,
) -> Result<Vec<T>, OutOfBudget> {
    for index in (0..items.len()).rev() {
        let spare = items.remove(index);
        if !suffice(&items)? {
            items.insert(index, spare);
        }
    }
    Ok(items)
}

impl Reasoner<'_> {
    /// The lines for a chain of inferences that starts from `known`.
    pub fn narrate(&mut self, mut known: Known, inferences: &[Inference]) -> Result<Vec<Line>, OutOfBudget> {
        let together = |a: &Inference, b: &Inference| {
            a.clue == b.clue && matches!((a.fact, b.fact), (Fact::Square(_, a), Fact::Square(_, b)) if a == b)
        };
        let mut drafts = Vec::new();
        let mut bounds = Vec::new();
        for (index, run) in inferences.chunk_by(together).enumerate() {
            let constraints = self.clues[run[0].clue].constraints.to_vec();
            drafts.push(self.trim(Draft { run, known, constraints, bounds: bounds.clone() })?);
            for inference in run {
                match inference.fact {
                    Fact::Square(cell, state) => known = known.with(cell, state),
                    fact => bounds.push((index, fact)),
                }
            }
        }
        // Trimming can leave a bound that no line recalls.
        let mut kept: Vec<usize> = Vec::new();
        for (index, draft) in drafts.iter().enumerate().rev() {
            let is_recalled =
                kept.iter().flat_map(|&later| &drafts[later].bounds).any(|&(at, _)| at == index);
            if is_recalled || !matches!(draft.run[0].fact, Fact::Bound(..)) {
                kept.insert(0, index);
            }
        }
        let place = |index: usize| kept.partition_point(|&other| other < index);
        let lines = kept.iter().map(|&index| {
            let draft = &drafts[index];
            let recalls = draft.bounds.iter().map(|&(earlier, _)| place(index) - place(earlier)).collect();
            draft.line(self.clues[draft.run[0].clue].id, recalls)
        });
        Ok(lines.collect())
    }

    /// Whether what `draft` concludes follows from these premises, in place of its own.
    fn suffice(
        &mut self,
        draft: &Draft<'_>,
        constraints: &[Constraint],
        bounds: &[(usize, Fact)],
    ) -> Result<bool, OutOfBudget> {
        let rules = Rule::compile(self.grid, constraints);
        let mut facts = Facts::new(draft.known);
        for &(_, bound) in bounds {
            facts.add(self.grid, bound);
        }
        draft.run.iter().try_fold(true, |all, step| Ok(all && self.follows(&rules, &facts, step.fact)?))
    }

    /// Leaves out the constraints, the parts of an `among`, and the bounds that `draft` does not need.
    fn trim<'a>(&mut self, mut draft: Draft<'a>) -> Result<Draft<'a>, OutOfBudget> {
        draft.constraints =
            minimal(draft.constraints.clone(), |rest| self.suffice(&draft, rest, &draft.bounds))?;
        for index in 0..draft.constraints.len() {
            draft.constraints[index] = self.trim_among(&draft, index)?;
        }
        draft.bounds = minimal(draft.bounds.clone(), |rest| self.suffice(&draft, &draft.constraints, rest))?;
        Ok(draft)
    }

    /// If exactly `n` of some parts hold, then at most `n` of any few of them do. Where that is all that `draft`
    /// needs of its constraint `index`, this gives those few. Otherwise it gives the whole constraint.
    fn trim_among(&mut self, draft: &Draft<'_>, index: usize) -> Result<Constraint, OutOfBudget> {
        let whole = &draft.constraints[index];
        let Constraint::Among { of, test: Test::Eq { n } } = whole else { return Ok(whole.clone()) };
        let at_most = |parts: &[Part]| Constraint::Among { of: parts.to_vec(), test: Test::Le { n: *n } };
        let mut suffice = |parts: &[Part]| {
            let mut constraints = draft.constraints.clone();
            constraints[index] = at_most(parts);
            self.suffice(draft, &constraints, &draft.bounds)
        };
        if !suffice(of)? {
            return Ok(whole.clone());
        }
        // Prefer the parts with the fewest hidden squares.
        let mut parts = of.clone();
        parts.sort_by_key(|&part| (at_most(&[part]).cells() - draft.known.cells()).len());
        Ok(at_most(&minimal(parts, suffice)?))
    }
}

impl Draft<'_> {
    fn line(&self, clue: ClueId, recalls: Vec<usize>) -> Line {
        let counts = Standing::of(&self.constraints, self.known);
        match self.run[0].fact {
            Fact::Square(_, state) => {
                let cells = self.run.iter().filter_map(|inference| match inference.fact {
                    Fact::Square(cell, _) => Some(cell),
                    _ => None,
                });
                Line::Settles { clue, counts, recalls, cells: cells.collect(), state }
            }
            Fact::Bound(cells, test) => {
                // Count the state that the clue itself speaks of.
                let state = counts.first().map_or(State::One, |first| first.state);
                let test = if state == State::One { test } else { for_other_state(test, cells.len().into()) };
                Line::Bounds { clue, counts, recalls, cells, state, test }
            }
            Fact::Broken => Line::Breaks { clue, counts, recalls },
        }
    }
}

/// Given that a count among `total` squares passes `test`, the test that the count of the other state passes.
const fn for_other_state(test: Test, total: i32) -> Test {
    match test {
        Test::Eq { n } => Test::Eq { n: total - n },
        Test::Ge { n } => Test::Le { n: total - n },
        Test::Gt { n } => Test::Le { n: total - n - 1 },
        Test::Le { n } => Test::Ge { n: total - n },
        Test::Odd | Test::Even if test.passes(total) => Test::Even,
        Test::Odd | Test::Even => Test::Odd,
    }
}
