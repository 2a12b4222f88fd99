//! Forward chaining, as a person reasons: read one clue at a time, and record the facts that follow for the
//! next.

use super::standing::counted;
use crate::position::InPlay;
use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};
use crate::{Cell, Cells, Constraint, Grid, Known, State, Test};

/// The most passes over the clues in search of bounds on sets of squares.
const ROUNDS: usize = 5;
/// The largest set for which a bound is recorded.
const WIDEST_NOTE: u8 = 7;

/// A fact that follows from one clue and the facts before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Square(Cell, State),
    /// The number of these squares in state 1 passes the test.
    Bound(Cells, Test),
    /// The clue cannot hold.
    Broken,
}

/// A fact, and the clue that it follows from.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// An index into `Reader::clues`.
    pub clue: usize,
    pub note: Note,
}

/// The revealed and supposed squares, and every fact derived from them so far.
#[derive(Clone)]
pub(super) struct Notes {
    pub known: Known,
    bounds: Vec<Rule>,
}

impl Notes {
    pub const fn new(known: Known) -> Self {
        Self { known, bounds: Vec::new() }
    }

    pub fn add(&mut self, grid: Grid, note: Note) {
        match note {
            Note::Square(cell, state) => self.known = self.known.with(cell, state),
            Note::Bound(cells, test) => self.bounds.push(count(grid, cells, test)),
            Note::Broken => {}
        }
    }
}

fn count(grid: Grid, cells: Cells, test: Test) -> Rule {
    Rule::new(grid, &Constraint::count(cells, State::One, test))
}

pub(super) struct Reader<'a> {
    pub grid: Grid,
    pub clues: Vec<&'a InPlay<'a>>,
    pub budget: Budget,
}

impl Reader<'_> {
    /// The possible values of the number of `cells` in state 1, given `rules` and `notes`.
    fn numbers(&mut self, rules: &[Rule], notes: &Notes, cells: Cells) -> Result<Vec<i32>, OutOfBudget> {
        let mut possible = Vec::new();
        for n in 0..=i32::from(cells.len()) {
            let exactly = count(self.grid, cells, Test::Eq { n });
            let all = rules.iter().chain(&notes.bounds).chain([&exactly]);
            possible.extend(solver::world(notes.known, all, Cells::NONE, &mut self.budget)?.map(|_| n));
        }
        Ok(possible)
    }

    /// Whether `note` follows from `rules` and `notes`.
    pub fn follows(&mut self, rules: &[Rule], notes: &Notes, note: Note) -> Result<bool, OutOfBudget> {
        let denied = match note {
            Note::Bound(cells, test) => {
                return Ok(self.numbers(rules, notes, cells)?.into_iter().all(|n| test.passes(n)));
            }
            Note::Square(cell, state) => notes.known.with(cell, state.other()),
            Note::Broken => notes.known,
        };
        Ok(solver::world(denied, rules.iter().chain(&notes.bounds), Cells::NONE, &mut self.budget)?.is_none())
    }

    /// A short chain of inferences from `start` to `goal`. With `bounds`, it may derive bounds on counts as
    /// well as the states of squares.
    pub fn chain(
        &mut self,
        start: Known,
        goal: Note,
        bounds: bool,
    ) -> Result<Option<Vec<Link>>, OutOfBudget> {
        let mut notes = Notes::new(start);
        let mut links = Vec::new();
        let rounds = if bounds { ROUNDS } else { 0 };
        for round in 0..=rounds {
            if round > 0 && !self.note_bounds(&mut notes, &mut links)? {
                break;
            }
            if self.note_squares(&mut notes, &mut links, goal)? {
                return self.shorten(start, links).map(Some);
            }
        }
        Ok(None)
    }

    /// Derives the states of squares until no single clue forces another. Returns whether that reached
    /// `goal`.
    fn note_squares(
        &mut self,
        notes: &mut Notes,
        links: &mut Vec<Link>,
        goal: Note,
    ) -> Result<bool, OutOfBudget> {
        loop {
            let mut settled = Vec::new();
            for (index, clue) in self.clues.iter().enumerate() {
                match solver::forced(notes.known, clue.rules.iter().chain(&notes.bounds), &mut self.budget) {
                    Ok(forced) => settled.push((
                        index,
                        forced.iter().map(|(cell, state)| Note::Square(cell, state)).collect(),
                    )),
                    Err(SolveError::Contradiction) => settled.push((index, vec![Note::Broken])),
                    Err(SolveError::OutOfBudget(spent)) => return Err(spent),
                }
            }
            if let Some((index, _)) = settled.iter().find(|(_, found)| found.contains(&goal)) {
                links.push(Link { clue: *index, note: goal });
                return Ok(true);
            }
            let is_progress = |(_, found): &(usize, Vec<Note>)| matches!(found[..], [Note::Square(..), ..]);
            let Some((index, found)) = settled.into_iter().find(is_progress) else { return Ok(false) };
            for note in found {
                notes.add(self.grid, note);
                links.push(Link { clue: index, note });
            }
        }
    }

    /// Derives each clue's bounds on the squares that it shares with other clues. Returns whether anything
    /// was new.
    fn note_bounds(&mut self, notes: &mut Notes, links: &mut Vec<Link>) -> Result<bool, OutOfBudget> {
        let before = links.len();
        for (index, clue) in self.clues.clone().into_iter().enumerate() {
            for cells in self.shared_sets(index, notes.known) {
                let now = self.numbers(&clue.rules, notes, cells)?;
                let earlier = self.numbers(&[], notes, cells)?;
                let (Some(&least), Some(&most)) = (now.first(), now.last()) else { continue };
                if most == 0 || least == i32::from(cells.len()) {
                    // This bound forces every square of the set, which `note_squares` states more simply.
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
                    let note = Note::Bound(cells, test);
                    notes.add(self.grid, note);
                    links.push(Link { clue: index, note });
                }
            }
        }
        Ok(links.len() > before)
    }

    /// The sets worth bounding for clue `index`: the hidden squares of its sets and of other clues' sets that
    /// overlap, and of their intersections.
    fn shared_sets(&self, index: usize, known: Known) -> Vec<Cells> {
        let sets = |clue: &InPlay<'_>| -> Vec<Cells> {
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
        let mut shared: Vec<Cells> =
            others.flat_map(meetings).filter(|cells| (2..=WIDEST_NOTE).contains(&cells.len())).collect();
        shared.sort_unstable_by_key(|cells| (cells.len(), cells.0));
        shared.dedup();
        shared.truncate(16);
        shared
    }

    /// Drops the inferences that the last one does not depend on. Where there is a choice, it keeps the
    /// earliest.
    fn shorten(&mut self, start: Known, links: Vec<Link>) -> Result<Vec<Link>, OutOfBudget> {
        let mut needed = vec![false; links.len()];
        if let Some(last) = needed.last_mut() {
            *last = true;
        }
        for place in (0..links.len()).rev() {
            if !needed[place] {
                continue;
            }
            let clue = self.clues[links[place].clue];
            let note = links[place].note;
            let mut premises = vec![true; place];
            for spare in (0..place).rev().filter(|&spare| !needed[spare]) {
                premises[spare] = false;
                let mut notes = Notes::new(start);
                for (link, _) in links.iter().zip(&premises).filter(|(_, kept)| **kept) {
                    notes.add(self.grid, link.note);
                }
                premises[spare] = !self.follows(&clue.rules, &notes, note)?;
            }
            for (needed, premise) in needed.iter_mut().zip(premises) {
                *needed |= premise;
            }
        }
        Ok(links.into_iter().zip(needed).filter_map(|(link, needed)| needed.then_some(link)).collect())
    }
}
