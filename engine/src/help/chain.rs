//! Forward chaining, as a person reasons: read one clue at a time, and record the facts that follow for the
//! next.

use super::standing::counted;
use crate::cells::{Cell, Cells, State};
use crate::constraint::{Constraint, Test};
use crate::grid::Grid;
use crate::known::Known;
use crate::position::CompiledClue;
use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};

/// The most passes over the clues in search of bounds on sets of squares.
const ROUNDS: usize = 5;
/// The largest set for which a bound is recorded.
const MAX_BOUND_SQUARES: u8 = 7;

/// A fact that follows from one clue and the facts before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Square(Cell, State),
    /// The number of these squares in state 1 passes the test.
    Bound(Cells, Test),
    /// The clue cannot hold.
    Broken,
}

/// A fact, and the clue that it follows from.
#[derive(Clone, Copy)]
pub(super) struct Inference {
    /// An index into `Reasoner::clues`.
    pub clue: usize,
    pub fact: Fact,
}

/// The revealed and supposed squares, and every fact derived from them so far.
#[derive(Clone)]
pub(super) struct Facts {
    pub known: Known,
    bounds: Vec<Rule>,
}

impl Facts {
    pub const fn new(known: Known) -> Self {
        Self { known, bounds: Vec::new() }
    }

    pub fn add(&mut self, grid: Grid, fact: Fact) {
        match fact {
            Fact::Square(cell, state) => self.known = self.known.with(cell, state),
            Fact::Bound(cells, test) => self.bounds.push(count(grid, cells, test)),
            Fact::Broken => {}
        }
    }
}

fn count(grid: Grid, cells: Cells, test: Test) -> Rule {
    Rule::new(grid, &Constraint::count(cells, State::One, test))
}

pub(super) struct Reasoner<'a> {
    pub grid: Grid,
    pub clues: Vec<&'a CompiledClue<'a>>,
    pub budget: Budget,
}

impl Reasoner<'_> {
    /// The possible values of the number of `cells` in state 1, given `rules` and `facts`.
    fn numbers(&mut self, rules: &[Rule], facts: &Facts, cells: Cells) -> Result<Vec<i32>, OutOfBudget> {
        let mut possible = Vec::new();
        for n in 0..=i32::from(cells.len()) {
            let exactly = count(self.grid, cells, Test::Eq { n });
            let all = rules.iter().chain(&facts.bounds).chain([&exactly]);
            possible.extend(solver::world(facts.known, all, Cells::NONE, &mut self.budget)?.map(|_| n));
        }
        Ok(possible)
    }

    /// Whether `fact` follows from `rules` and `facts`.
    pub fn follows(&mut self, rules: &[Rule], facts: &Facts, fact: Fact) -> Result<bool, OutOfBudget> {
        let denied = match fact {
            Fact::Bound(cells, test) => {
                return Ok(self.numbers(rules, facts, cells)?.into_iter().all(|n| test.passes(n)));
            }
            Fact::Square(cell, state) => facts.known.with(cell, state.other()),
            Fact::Broken => facts.known,
        };
        Ok(solver::world(denied, rules.iter().chain(&facts.bounds), Cells::NONE, &mut self.budget)?.is_none())
    }

    /// A short chain of inferences from `start` to `goal`. With `bounds`, it may derive bounds on counts as
    /// well as the states of squares.
    pub fn chain(
        &mut self,
        start: Known,
        goal: Fact,
        bounds: bool,
    ) -> Result<Option<Vec<Inference>>, OutOfBudget> {
        let mut facts = Facts::new(start);
        let mut inferences = Vec::new();
        let rounds = if bounds { ROUNDS } else { 0 };
        for round in 0..=rounds {
            if round > 0 && !self.derive_bounds(&mut facts, &mut inferences)? {
                break;
            }
            if self.derive_squares(&mut facts, &mut inferences, goal)? {
                return self.shorten(start, inferences).map(Some);
            }
        }
        Ok(None)
    }

    /// Derives the states of squares until no single clue forces another. Returns whether that reached
    /// `goal`.
    fn derive_squares(
        &mut self,
        facts: &mut Facts,
        inferences: &mut Vec<Inference>,
        goal: Fact,
    ) -> Result<bool, OutOfBudget> {
        loop {
            let mut settled = Vec::new();
            for (index, clue) in self.clues.iter().enumerate() {
                match solver::forced(facts.known, clue.rules.iter().chain(&facts.bounds), &mut self.budget) {
                    Ok(forced) => settled.push((
                        index,
                        forced.iter().map(|(cell, state)| Fact::Square(cell, state)).collect(),
                    )),
                    Err(SolveError::Contradiction) => settled.push((index, vec![Fact::Broken])),
                    Err(SolveError::OutOfBudget(spent)) => return Err(spent),
                }
            }
            if let Some((index, _)) = settled.iter().find(|(_, found)| found.contains(&goal)) {
                inferences.push(Inference { clue: *index, fact: goal });
                return Ok(true);
            }
            let is_progress = |(_, found): &(usize, Vec<Fact>)| matches!(found[..], [Fact::Square(..), ..]);
            let Some((index, found)) = settled.into_iter().find(is_progress) else { return Ok(false) };
            for fact in found {
                facts.add(self.grid, fact);
                inferences.push(Inference { clue: index, fact });
            }
        }
    }

    /// Derives each clue's bounds on the squares that it shares with other clues. Returns whether anything
    /// was new.
    fn derive_bounds(
        &mut self,
        facts: &mut Facts,
        inferences: &mut Vec<Inference>,
    ) -> Result<bool, OutOfBudget> {
        let before = inferences.len();
        for (index, clue) in self.clues.clone().into_iter().enumerate() {
            for cells in self.shared_sets(index, facts.known) {
                let now = self.numbers(&clue.rules, facts, cells)?;
                let earlier = self.numbers(&[], facts, cells)?;
                let (Some(&least), Some(&most)) = (now.first(), now.last()) else { continue };
                if most == 0 || least == i32::from(cells.len()) {
                    // This bound forces every square of the set, which `derive_squares` states more simply.
                    return Ok(true);
                }
                let tests = [
                    Test::Eq { n: least },
                    Test::Odd,
                    Test::Even,
                    Test::Ge { n: least },
                    Test::Le { n: most },
                ];
                let holds = |test: &Test, numbers: &[i32]| numbers.iter().all(|&n| test.passes(n));
                let news = tests.into_iter().filter(|test| holds(test, &now) && !holds(test, &earlier));
                for test in news.take(if least == most { 1 } else { 3 }) {
                    let fact = Fact::Bound(cells, test);
                    facts.add(self.grid, fact);
                    inferences.push(Inference { clue: index, fact });
                }
            }
        }
        Ok(inferences.len() > before)
    }

    /// The sets worth bounding for clue `index`: the hidden squares of its sets and of other clues' sets that
    /// overlap, and of their intersections.
    fn shared_sets(&self, index: usize, known: Known) -> Vec<Cells> {
        let sets = |clue: &CompiledClue<'_>| -> Vec<Cells> {
            let counts = clue.constraints.iter().flat_map(counted).map(|(cells, ..)| cells);
            counts.chain(clue.rules.iter().map(Rule::cells)).map(|cells| cells - known.cells()).collect()
        };
        let own = sets(self.clues[index]);
        let others = self
            .clues
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != index)
            .flat_map(|(_, clue)| sets(clue));
        let meetings = |theirs: Cells| {
            own.iter()
                .filter(move |mine| mine.meets(theirs))
                .flat_map(move |&mine| [mine, mine & theirs, theirs])
        };
        let mut shared: Vec<Cells> = others
            .flat_map(meetings)
            .filter(|cells| (2..=MAX_BOUND_SQUARES).contains(&cells.len()))
            .collect();
        shared.sort_unstable_by_key(|cells| (cells.len(), cells.0));
        shared.dedup();
        shared.truncate(16);
        shared
    }

    /// Drops the inferences that the last one does not depend on. Where there is a choice, it keeps the
    /// earliest.
    fn shorten(&mut self, start: Known, inferences: Vec<Inference>) -> Result<Vec<Inference>, OutOfBudget> {
        let mut needed = vec![false; inferences.len()];
        if let Some(last) = needed.last_mut() {
            *last = true;
        }
        for index in (0..inferences.len()).rev() {
            if !needed[index] {
                continue;
            }
            let clue = self.clues[inferences[index].clue];
            let fact = inferences[index].fact;
            let mut premises = vec![true; index];
            for spare in (0..index).rev().filter(|&spare| !needed[spare]) {
                premises[spare] = false;
                let mut facts = Facts::new(start);
                for (inference, _) in inferences.iter().zip(&premises).filter(|(_, kept)| **kept) {
                    facts.add(self.grid, inference.fact);
                }
                premises[spare] = !self.follows(&clue.rules, &facts, fact)?;
            }
            for (needed, premise) in needed.iter_mut().zip(premises) {
                *needed |= premise;
            }
        }
        Ok(inferences
            .into_iter()
            .zip(needed)
            .filter_map(|(inference, needed)| needed.then_some(inference))
            .collect())
    }
}
