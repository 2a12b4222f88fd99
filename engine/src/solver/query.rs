//! The questions that the solver answers, each built on the search for one world.

use super::budget::{Budget, OutOfBudget};
use super::rule::Rule;
use super::search::{Entry, Search, interchangeable, open_cells, split_off};
use super::status::Status;
use crate::cells::{Cell, Cells, State};
use crate::known::Known;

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
        let interchangeable = interchangeable(group, cell, settled);
        search.preferred = ones ^ doubtful;
        match search.solve(group, settled.with(cell, state.other()), cell.into())? {
            None => settled = settled.with(interchangeable, state),
            Some(other) => {
                let agreeing = other.cells() - (other.in_state(State::One) ^ ones);
                doubtful -= open_cells(group, settled) - agreeing;
            }
        }
        doubtful -= interchangeable;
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
    let is_active = |rule: &&Rule| {
        let mut after = known;
        rule.propagate(&mut after) != Status::Holds || after != known
    };
    rules.iter().filter(is_active).map(Rule::cells).collect::<Cells>() - known.cells()
}
