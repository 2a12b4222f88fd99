//! Why a square is forced, as lines of an argument that a client can put into words.

use serde::Serialize;

use super::Standing;
use super::chain::{Link, Note, Notes, Reader};
use crate::solver::{self, Budget, OutOfBudget};
use crate::{Cell, Cells, ClueId, Known, Position, State, Test};

/// How many suppositions may be made inside the first, one after the other.
const MAX_CASES: usize = 4;

/// One line. Each may rest on the revealed squares, and on earlier lines outside closed suppositions.
/// `counts` are the sets of the clue that matter to the line, as they stand just before it.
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
    /// The latest supposition was wrong, so its square is in this, the other, state.
    Therefore { cell: Cell, state: State },
}

impl Position<'_> {
    /// Why `clues` force `cell` to be in `state`. They must: see `hint`.
    pub fn explain(&self, clues: &[ClueId], cell: Cell, state: State, budget: Budget) -> Vec<Line> {
        let clues = self.clues.iter().filter(|clue| clues.contains(&clue.id)).collect();
        let mut reader = Reader { grid: self.grid, clues, budget };
        let argued = reader.argue(self.known, (cell, state)).ok().flatten();
        argued.unwrap_or_else(|| by_contradiction((cell, state), vec![Line::Exhausts]))
    }
}

fn by_contradiction((cell, state): (Cell, State), refutation: Vec<Line>) -> Vec<Line> {
    [vec![Line::Suppose { cell, state: state.other() }], refutation, vec![Line::Therefore { cell, state }]]
        .concat()
}

impl Reader<'_> {
    fn argue(
        &mut self,
        known: Known,
        (cell, state): (Cell, State),
    ) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let direct = self.lines(known, Note::Square(cell, state), true)?;
        if direct.as_ref().is_some_and(|lines| lines.len() <= 3) {
            return Ok(direct);
        }
        let cases = if direct.is_some() { 0 } else { MAX_CASES };
        let indirect = self
            .refute(known.with(cell, state.other()), cases)?
            .map(|lines| by_contradiction((cell, state), lines));
        Ok(direct.into_iter().chain(indirect).min_by_key(Vec::len))
    }

    /// Lines that lead from `known` to a broken clue.
    fn refute(&mut self, known: Known, cases: usize) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let straight = self.lines(known, Note::Broken, true)?;
        if straight.is_some() || cases == 0 {
            return Ok(straight);
        }
        // Split on a square whose one state fails quickly, preferring one whose other state does too.
        let open: Cells = self.clues.iter().map(|clue| solver::in_question(known, &clue.rules)).collect();
        let mut splits = Vec::new();
        for bounds in [false, true] {
            for (cell, state) in open.into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state))) {
                let Some(lines) = self.lines(known.with(cell, state.other()), Note::Broken, bounds)? else {
                    continue;
                };
                let rest = self.lines(known.with(cell, state), Note::Broken, bounds)?;
                splits.push((by_contradiction((cell, state), lines), rest, known.with(cell, state)));
            }
            if !splits.is_empty() {
                break;
            }
        }
        let shortest =
            splits.into_iter().min_by_key(|(case, rest, _)| case.len() + rest.as_ref().map_or(100, Vec::len));
        let Some((case, rest, after)) = shortest else { return Ok(None) };
        let rest = if rest.is_some() { rest } else { self.refute(after, cases - 1)? };
        Ok(rest.map(|rest| [case, rest].concat()))
    }

    fn lines(&mut self, known: Known, goal: Note, bounds: bool) -> Result<Option<Vec<Line>>, OutOfBudget> {
        let Some(links) = self.chain(known, goal, bounds)? else { return Ok(None) };
        let (mut notes, mut lines) = (Notes::new(known), Vec::new());
        let together = |a: &Link, b: &Link| {
            a.0 == b.0 && matches!((a.1, b.1), (Note::Square(_, a), Note::Square(_, b)) if a == b)
        };
        for run in links.chunk_by(together) {
            lines.push(self.line(&notes, run)?);
            run.iter().for_each(|&(_, note)| notes.add(self.grid, note));
        }
        Ok(Some(lines))
    }

    /// One line for links of one clue: a single link, or several that settle squares alike.
    fn line(&mut self, notes: &Notes, run: &[Link]) -> Result<Line, OutOfBudget> {
        let clue = self.clues[run[0].0];
        // Leave out the constraints of the clue that the line does not need.
        let (mut constraints, mut rules): (Vec<_>, _) =
            (clue.constraints.iter().collect(), clue.rules.clone());
        for spare in (0..rules.len()).rev() {
            let rule = rules.remove(spare);
            if run.iter().try_fold(true, |all, &(_, note)| Ok(all && self.follows(&rules, notes, note)?))? {
                constraints.remove(spare);
            } else {
                rules.insert(spare, rule);
            }
        }
        let (clue, counts) = (clue.id, Standing::of(constraints, notes.known));
        Ok(match run[0].1 {
            Note::Square(_, state) => {
                let cells = run
                    .iter()
                    .filter_map(|link| if let Note::Square(cell, _) = link.1 { Some(cell) } else { None });
                Line::Settles { clue, counts, cells: cells.collect(), state }
            }
            Note::Bound(cells, test) => {
                // Count the state that the clue itself speaks of.
                let state = counts.first().map_or(State::One, |first| first.state);
                let test = if state == State::One { test } else { of_the_rest(test, cells.len().into()) };
                Line::Bounds { clue, counts, cells, state, test }
            }
            Note::Broken => Line::Breaks { clue, counts },
        })
    }
}

/// What `test` of some of `total` squares says of the others.
const fn of_the_rest(test: Test, total: i32) -> Test {
    match test {
        Test::Eq { n } => Test::Eq { n: total - n },
        Test::Ge { n } => Test::Le { n: total - n },
        Test::Gt { n } => Test::Le { n: total - n - 1 },
        Test::Le { n } => Test::Ge { n: total - n },
        Test::Odd | Test::Even if test.passes(total) => Test::Even,
        Test::Odd | Test::Even => Test::Odd,
    }
}
