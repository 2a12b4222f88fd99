//! The rules about the order of a board's steps: how it opens, how long one clue may serve, and its crux.

use super::difficulty::Difficulty;
use super::route::{Route, Stride};
use crate::cells::Cells;
use crate::help::Hint;
use crate::position::{ClueId, Position};
use crate::solver::Budget;
use crate::step::Step;

/// Three ways through the board so far. The rules hold on each.
#[derive(Clone)]
pub(super) struct Pacing<'a> {
    difficulty: &'a Difficulty,
    /// The easiest route, on which a step reveals all that any smallest group of clues forces.
    by_steps: Route,
    /// The route of a player who reveals only what the clues of each hint force.
    by_hints: Route,
    /// The route of a player who reveals all that is forced before reading on.
    by_waves: Route,
}

impl<'a> Pacing<'a> {
    pub fn new(difficulty: &'a Difficulty, initial: Cells) -> Self {
        let route = Route::starting_with(initial);
        Self { difficulty, by_steps: route.clone(), by_hints: route.clone(), by_waves: route }
    }

    /// The crux, if the level has one and some route has not met it.
    pub fn crux_ahead(&self) -> Option<Stride> {
        let routes = [&self.by_steps, &self.by_hints, &self.by_waves];
        self.difficulty.crux.filter(|&crux| !routes.iter().all(|route| route.has(crux)))
    }

    pub fn has_begun(&self) -> bool {
        self.by_steps.has_begun()
    }

    /// The fewest clues that the next step may need. In split clues, the first step takes two hands or more.
    pub fn fewest_clues(&self) -> u8 {
        let opens_with_several = self.difficulty.is_demanding() || self.difficulty.hands.is_some();
        1 + u8::from(opens_with_several && !self.has_begun())
    }

    /// Whether `clue` must sit out the next step.
    pub fn is_resting(&self, clue: ClueId) -> bool {
        self.difficulty.is_demanding() && self.by_steps.is_worn(clue)
    }

    /// Whether `step` may come next on the easiest route. `is_resting` tells of a member of its groups.
    pub fn allows(&self, step: &Step, is_resting: impl Fn(usize) -> bool) -> bool {
        // A step that is harder than the crux takes its place, and so must reveal as much.
        let spoils = |crux: Stride| {
            step.clues > crux.clues.max(self.by_steps.hardest.clues)
                && step.groups.iter().any(|(_, forced)| forced.cells().len() < crux.squares)
        };
        step.clues >= self.fewest_clues()
            && step.forced().cells().len() <= self.difficulty.most_squares()
            && !step.groups.iter().any(|(group, _)| group.members().any(&is_resting))
            && !self.difficulty.crux.is_some_and(spoils)
    }

    /// Takes a step of the easiest route.
    pub fn take(&mut self, hint: &Hint, opened: Cells) {
        self.by_steps.take(hint, opened);
    }

    /// Follows the other routes for as long as they have revealed only `settled` squares: those whose clues
    /// are decided. `position` gives what a player sees with some squares revealed. `None` if a clue serves
    /// too many steps running, or the budget ran out.
    pub fn catch_up<'p>(
        &mut self,
        settled: Cells,
        position: impl Fn(Cells) -> Position<'p>,
        budget: Budget,
    ) -> Option<()> {
        if self.difficulty.crux.is_none() {
            return Some(());
        }
        for (route, is_waves) in [(&mut self.by_hints, false), (&mut self.by_waves, true)] {
            while route.revealed.is_within(settled) && route.revealed != self.difficulty.grid.all() {
                let position = position(route.revealed);
                let hint = position.hint(budget).ok()??;
                if self.difficulty.is_demanding() && hint.clues.iter().any(|&clue| route.is_worn(clue)) {
                    return None;
                }
                let opened = if is_waves { position.forced(budget).ok()?.cells() } else { hint.opens };
                route.take(&hint, opened);
            }
        }
        Some(())
    }
}
