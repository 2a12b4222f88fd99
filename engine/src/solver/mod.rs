//! Decides what the clues force. The solver is given what a player sees, and never the solution.
//!
//! A square is *forced* when it has the same state in every world that fits the known squares and
//! the rules. Every function here returns the right answer or an error.

mod rule;
mod search;
mod tally;
pub mod walk;

pub use rule::Rule;
use search::{Entry, Search, open_cells, split_off, twins};

use crate::{Cell, Cells, Known, State};

/// The work that the solver may still do, in evaluations of one count. Unlike a timeout, it is the same on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// For judging one tap, on a thread that other plays share.
    pub const TAP: Self = Self(2_000_000);
    /// For finding a hint, or for explaining one.
    pub const HINT: Self = Self(4_000_000);
    /// For a whole puzzle from a file, which may be far harder than any generated board.
    pub const FILE: Self = Self(2_000_000_000);

    fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OutOfBudget)?;
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver ran out of its work budget")]
pub struct OutOfBudget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("the clues contradict each other")]
    Contradiction,
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

/// Every square outside `known` that is forced, with its state.
pub fn forced<'a>(
    known: Known,
    rules: impl IntoIterator<Item = &'a Rule>,
    budget: &mut Budget,
) -> Result<Known, SolveError> {
    forced_within(Cells(u64::MAX), known, rules, budget)
}

/// The squares of `candidates` that are forced and not yet known. Other squares are not tested.
pub fn forced_within<'a>(
    candidates: Cells,
    known: Known,
    rules: impl IntoIterator<Item = &'a Rule>,
    budget: &mut Budget,
) -> Result<Known, SolveError> {
    let mut entries: Vec<Entry<'_>> = rules.into_iter().map(Entry::from).collect();
    let mut search = Search { budget, preferred: Cells::NONE };
    let mut settled = known;
    let open = search.propagate(&mut entries, &mut settled, None)?.ok_or(SolveError::Contradiction)?;
    let rules = &mut entries[..open];
    let first = search.solve(rules, settled, Cells::NONE)?.ok_or(SolveError::Contradiction)?;

    // This computes the backbone. Only the state that a square has in the first world can be forced, so
    // search for a world in which it differs. Each world found clears every square on which it differs, so
    // the search prefers to flip all doubtful squares.
    let ones = first.in_state(State::One);
    let mut doubtful = (first.cells() - settled.cells()) & candidates;
    while let Some(cell) = doubtful.first() {
        let (group, _) = split_off(rules, cell, settled);
        let state = State::of(cell, ones);
        let twins = twins(group, cell, settled);
        search.preferred = ones ^ doubtful;
        match search.solve(group, settled.with(cell, state.other()), cell.into())? {
            None => settled = settled.with(twins, state),
            Some(other) => {
                let agreeing = other.cells() - (other.in_state(State::One) ^ ones);
                doubtful -= open_cells(group, settled) - agreeing;
            }
        }
        doubtful -= twins;
    }
    Ok(settled.about(candidates - known.cells()))
}

/// Whether `cell`, which is not known, must be in `state`. The rules must be satisfiable.
pub fn forces<'a>(
    known: Known,
    rules: impl IntoIterator<Item = &'a Rule>,
    cell: Cell,
    state: State,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut entries: Vec<Entry<'_>> = rules.into_iter().map(Entry::from).collect();
    let (group, _) = split_off(&mut entries, cell, known);
    Ok(extend(group, known.with(cell, state.other()), Cells::NONE, budget)?.is_none())
}

/// A world that satisfies the rules, if there is one. Each guess tries the square's state in `preferred`
/// first.
pub fn world<'a>(
    known: Known,
    rules: impl IntoIterator<Item = &'a Rule>,
    preferred: Cells,
    budget: &mut Budget,
) -> Result<Option<Cells>, OutOfBudget> {
    let mut entries: Vec<Entry<'_>> = rules.into_iter().map(Entry::from).collect();
    let found = extend(&mut entries, known, preferred, budget)?;
    Ok(found.map(|found| found.in_state(State::One) | (preferred - found.cells())))
}

fn extend(
    rules: &mut [Entry<'_>],
    mut known: Known,
    preferred: Cells,
    budget: &mut Budget,
) -> Result<Option<Known>, OutOfBudget> {
    let mut search = Search { budget, preferred };
    match search.propagate(rules, &mut known, None)? {
        Some(open) => search.solve(&mut rules[..open], known, Cells::NONE),
        None => Ok(None),
    }
}

/// The hidden squares that `rules` still constrain. Empty for a spent clue.
pub fn in_question(known: Known, rules: &[Rule]) -> Cells {
    let has_a_say = |rule: &&Rule| {
        let mut after = known;
        rule.propagate(&mut after) != rule::Finding::Holds || after != known
    };
    rules.iter().filter(has_a_say).map(Rule::cells).collect::<Cells>() - known.cells()
}
