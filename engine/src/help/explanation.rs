//! Explains why a square is forced, as the lines of a proof that a client can put into words.

use serde::Serialize;

use super::chain::{Fact, Facts, Inference, Reasoner};
use super::standing::Standing;
use crate::cells::{Cell, Cells, State};
use crate::constraint::Test;
use crate::known::Known;
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, OutOfBudget};

/// The most case splits that one proof by contradiction may make in a row.
const MAX_CASES: usize = 4;

/// One line of an explanation. It may rely on the revealed squares, and on earlier lines outside closed
/// suppositions. `counts` are the clue's sets that the line uses, as they stand just before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Line {
    /// Opens a supposition, which a `therefore` closes.
    Suppose { cell: Cell, state: State },
    /// By this clue, all of `cells` are in `state`.
    Settles { clue: ClueId, counts: Vec<Standing>, cells: Cells, state: State },
    /// By this clue, the number of `cells` in `state` passes `test`.
    Bounds { clue: ClueId, counts: Vec<Standing>, cells: Cells, state: State, test: Test },
    /// This clue can no longer hold.
    Breaks { clue: ClueId, counts: Vec<Standing> },
    /// However the other squares are filled in, one of the clues breaks; the cases are too many to list.
    Exhausts,
    /// Closes the latest supposition, which led to a contradiction: `cell` is in `state`, the opposite of
    /// what was supposed.
    Therefore { cell: Cell, state: State },
}

impl Position<'_> {
    /// Explains why `clues` force `cell` to be in `state`. The caller must pass clues that do force it, as
    /// `hint` returns them.
    pub fn explain(&self, clues: &[ClueId], cell: Cell, state: State, budget: Budget) -> Vec<Line> {
        let clues = self.clues.iter().filter(|clue| clues.contains(&clue.id)).collect();
        let mut reasoner = Reasoner { grid: self.grid, clues, budget };
        let proof = reasoner.prove(self.known, cell, state).ok().flatten();
        proof.unwrap_or_else(|| by_contradiction(cell, state, vec![Line::Exhausts]))
    }
}

/// Wraps the `refutation` of the opposite state into a proof that `cell` is in `state`.
fn by_contradiction(cell: Cell, state: State, refutation: Vec<Line>) -> Vec<Line> {
    [vec![Line::Suppose { cell, state: state.other() }], refutation, vec![Line::Therefore { cell, state }]]
        .concat()
}

/// A case split on one square, of which one state has been refuted.
struct CaseSplit {
    /// The proof that the square is in its other state.
    first_case: Vec<Line>,
    /// The refutation of that other state, if it needs no further split.
    second_case: Option<Vec<Line>>,
    /// What is known in the second case.
    known: Known,
}

impl CaseSplit {
    /// The number of lines, counting an unfinished second case as longer than any finished one.
    fn cost(&self) -> usize {
        self.first_case.len() + self.second_case.as_ref().map_or(100, Vec::len)
    }
}

impl Reasoner<'_> {
    /// The shorter of a direct proof and a proof by contradiction that `cell` is in `state`.
    fn prove(&mut self, known: Known, cell: Cell, state: State) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let direct = self.lines(known, Fact::Square(cell, state), true)?;
        if direct.as_ref().is_some_and(|lines| lines.len() <= 3) {
            return Ok(direct);
        }
        let cases = if direct.is_some() { 0 } else { MAX_CASES };
        let indirect = self
            .refute(known.with(cell, state.other()), cases)?
            .map(|lines| by_contradiction(cell, state, lines));
        Ok(direct.into_iter().chain(indirect).min_by_key(Vec::len))
    }

    /// Lines that lead from `known` to a contradiction, with at most `cases` case splits.
    fn refute(&mut self, known: Known, cases: usize) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let straight = self.lines(known, Fact::Broken, true)?;
        if straight.is_some() || cases == 0 {
            return Ok(straight);
        }
        // Split on a square for which one state fails directly, preferring a square for which both do.
        let open: Cells = self.clues.iter().map(|clue| solver::in_question(known, &clue.rules)).collect();
        let mut splits = Vec::new();
        for bounds in [false, true] {
            for (cell, state) in open.into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state))) {
                let Some(lines) = self.lines(known.with(cell, state.other()), Fact::Broken, bounds)? else {
                    continue;
                };
                let known = known.with(cell, state);
                let first_case = by_contradiction(cell, state, lines);
                let second_case = self.lines(known, Fact::Broken, bounds)?;
                splits.push(CaseSplit { first_case, second_case, known });
            }
            if !splits.is_empty() {
                break;
            }
        }
        let Some(split) = splits.into_iter().min_by_key(CaseSplit::cost) else { return Ok(None) };
        let second_case = match split.second_case {
            Some(lines) => Some(lines),
            None => self.refute(split.known, cases - 1)?,
        };
        Ok(second_case.map(|second_case| [split.first_case, second_case].concat()))
    }

    fn lines(&mut self, known: Known, goal: Fact, bounds: bool) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let Some(inferences) = self.chain(known, goal, bounds)? else { return Ok(None) };
        let mut facts = Facts::new(known);
        let mut lines = Vec::new();
        let together = |a: &Inference, b: &Inference| {
            a.clue == b.clue && matches!((a.fact, b.fact), (Fact::Square(_, a), Fact::Square(_, b)) if a == b)
        };
        for run in inferences.chunk_by(together) {
            lines.push(self.line(&facts, run)?);
            for inference in run {
                facts.add(self.grid, inference.fact);
            }
        }
        Ok(Some(lines))
    }

    /// The line for a run of inferences from one clue: a single inference, or several that put squares in the
    /// same state.
    fn line(&mut self, facts: &Facts, run: &[Inference]) -> Result<Line, OutOfBudget> {
        let clue = self.clues[run[0].clue];
        // Leave out the constraints of the clue that the line does not need.
        let mut constraints: Vec<_> = clue.constraints.iter().collect();
        let mut rules = clue.rules.clone();
        for spare in (0..rules.len()).rev() {
            let rule = rules.remove(spare);
            if run
                .iter()
                .try_fold(true, |all, inference| Ok(all && self.follows(&rules, facts, inference.fact)?))?
            {
                constraints.remove(spare);
            } else {
                rules.insert(spare, rule);
            }
        }
        let counts = Standing::of(constraints, facts.known);
        let clue = clue.id;
        Ok(match run[0].fact {
            Fact::Square(_, state) => {
                let cells = run.iter().filter_map(|inference| match inference.fact {
                    Fact::Square(cell, _) => Some(cell),
                    _ => None,
                });
                Line::Settles { clue, counts, cells: cells.collect(), state }
            }
            Fact::Bound(cells, test) => {
                // Count the state that the clue itself speaks of.
                let state = counts.first().map_or(State::One, |first| first.state);
                let test = if state == State::One { test } else { for_other_state(test, cells.len().into()) };
                Line::Bounds { clue, counts, cells, state, test }
            }
            Fact::Broken => Line::Breaks { clue, counts },
        })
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
