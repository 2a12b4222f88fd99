//! A sample of the worlds that a player cannot yet rule out. Testing a clue against them is far cheaper than
//! solving with it, and is enough to show that most clues would force nothing.

use super::truth::Truth;
use crate::cells::{Cells, State};
use crate::clue::Clue;
use crate::known::Known;
use crate::solver::{self, Budget, Rule};

pub(super) struct Alternatives<'a> {
    truth: &'a Truth,
    known: Known,
    worlds: Vec<Cells>,
}

impl<'a> Alternatives<'a> {
    /// An empty sample, which `forced` fills.
    pub const fn new(truth: &'a Truth, known: Known) -> Self {
        Self { truth, known, worlds: Vec::new() }
    }

    /// Whether `clue` rules out a world that all earlier clues allow. If so, it is neither a tautology nor a
    /// repeat.
    pub fn is_informative(&self, clue: &Clue) -> bool {
        self.worlds.iter().any(|&world| !self.truth.would_hold(clue, world))
    }

    /// The squares that might be forced once `clue` is added. No others are.
    pub fn might_force(&self, clue: &Clue) -> Cells {
        let mut squares = self.truth.layout.grid.all() - self.known.cells();
        for &world in &self.worlds {
            let differing = world ^ self.truth.solution;
            if differing.meets(squares) && self.truth.would_hold(clue, world) {
                squares -= differing;
            }
        }
        squares
    }

    /// The squares of `candidates` that `rules` force, or `None` if they are fewer than `fewest` or the budget
    /// ran out. The rules must include those of every live clue. Each world that clears a square joins the
    /// sample. It is as close to the solution as the solver finds it, and so fits most true clues.
    pub fn forced<'r>(
        &mut self,
        mut candidates: Cells,
        fewest: u8,
        rules: impl Iterator<Item = &'r Rule> + Clone,
        mut budget: Budget,
    ) -> Option<Cells> {
        let solution = self.truth.solution;
        for cell in candidates {
            if candidates.len() < fewest {
                break;
            }
            if !candidates.contains(cell) {
                continue;
            }
            let wrong = self.known.with(cell, State::of(cell, solution).other());
            if let Some(world) = solver::world(wrong, rules.clone(), solution, &mut budget).ok()? {
                candidates -= world ^ solution;
                self.worlds.push(world);
            }
        }
        (candidates.len() >= fewest).then_some(candidates)
    }
}
