//! Explains why a square is forced, as the lines of a proof that a client can put into words.

use super::chain::{Fact, Reasoner};
use super::line::Line;
use crate::cells::{Cell, Cells, State};
use crate::known::Known;
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, OutOfBudget};

/// The most case splits that one proof by contradiction may make in a row.
const MAX_CASES: usize = 4;
/// A direct proof of at most this `effort` is not compared with a proof by contradiction.
const EASY_EFFORT: usize = 12;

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

/// How hard a proof is to follow. One line that weighs many counts at once is harder than several that weigh few.
fn effort(lines: &[Line]) -> usize {
    lines.iter().map(|line| 1 + line.premises() * line.premises().div_ceil(2)).sum()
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
    /// The easier of a direct proof and a proof by contradiction that `cell` is in `state`.
    fn prove(&mut self, known: Known, cell: Cell, state: State) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let direct = self.lines(known, Fact::Square(cell, state), true)?;
        if direct.as_ref().is_some_and(|lines| effort(lines) <= EASY_EFFORT) {
            return Ok(direct);
        }
        let cases = if direct.is_some() { 0 } else { MAX_CASES };
        // If the budget runs out here, the direct proof still stands.
        let refutation = self.refute(known.with(cell, state.other()), cases).ok().flatten();
        let indirect = refutation.map(|lines| by_contradiction(cell, state, lines));
        Ok(direct.into_iter().chain(indirect).min_by_key(|lines| effort(lines)))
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
        self.chain(known, goal, bounds)?.map(|inferences| self.narrate(known, &inferences)).transpose()
    }
}
