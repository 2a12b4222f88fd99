//! Several players' runs at one board: how far each had come when, and where most of them got stuck.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::route::{EasiestStep, ReviewError, easiest_route};
use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::play::{Event, Outcome};
use crate::solver::Budget;

/// One play of a board, reduced to what can be compared with another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Each square that was revealed, in order, after the milliseconds since the play began.
    reveals: Vec<(u64, Cell)>,
    mistakes: u32,
    hints_used: u32,
    last_move_ms: u64,
    outcome: Option<Outcome>,
}

/// The step of a board's easiest route that held up the most players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct StickingPoint {
    /// The step's number, from 1, out of `steps`.
    pub step: usize,
    pub steps: usize,
    /// The squares that it opens.
    pub cells: Cells,
    /// How many clues it needs at once.
    pub clues: usize,
    /// How many players stopped there, or paused longest there, out of the `of` who made a move.
    pub players: usize,
    pub of: usize,
}

impl Run {
    /// From a play's events, each with the milliseconds since the play began.
    pub fn of<'a>(log: impl IntoIterator<Item = (u64, &'a Event)>) -> Self {
        let mut run = Self::default();
        for (at_ms, event) in log {
            run.last_move_ms = at_ms;
            match *event {
                Event::Revealed { cell, .. } => run.reveals.push((at_ms, cell)),
                Event::Mistake { .. } => run.mistakes += 1,
                Event::Hinted { .. } => run.hints_used += 1,
                Event::Finished(outcome) => run.outcome = Some(outcome),
                Event::HandPassed { .. } | Event::Shared { .. } | Event::Guessed { .. } => {}
            }
        }
        // A room's log also holds the time for which its round was paused.
        let end = run.standing().elapsed_ms;
        run.reveals.iter_mut().for_each(|(at_ms, _)| *at_ms = end.min(*at_ms));
        run
    }

    /// How it ended, or else how it stood at its last move.
    pub fn standing(&self) -> Outcome {
        let Self { mistakes, hints_used, last_move_ms, .. } = *self;
        self.outcome.unwrap_or(Outcome {
            solved: false,
            elapsed_ms: last_move_ms,
            mistakes,
            hints_used,
            score: None,
        })
    }

    /// When each square was revealed, and not which. This is all that a ghost shows.
    pub fn pace(&self) -> Vec<u64> {
        self.reveals.iter().map(|&(at_ms, _)| at_ms).collect()
    }

    /// Sorts runs best first: by score, then by how far they came, then by time.
    pub fn merit(&self) -> impl Ord + use<> {
        let Outcome { score, elapsed_ms, .. } = self.standing();
        (Reverse(score), Reverse(self.reveals.len()), elapsed_ms)
    }

    /// The index of the first step that was left undone, or else of the one that ended the longest pause.
    fn stuck_at(&self, route: &[EasiestStep]) -> Option<usize> {
        let revealed: Cells = self.reveals.iter().map(|&(_, cell)| cell).collect();
        route.iter().position(|step| !step.opens().is_within(revealed)).or_else(|| {
            let before = [0].into_iter().chain(self.pace());
            let pauses = self.reveals.iter().zip(before);
            let (&(_, cell), _) = pauses.max_by_key(|((at_ms, _), before)| at_ms.saturating_sub(*before))?;
            route.iter().position(|step| step.opens().contains(cell))
        })
    }
}

impl StickingPoint {
    /// `None` if nobody has made a move. Of steps that held up as many, it is the one that needs the most clues.
    pub fn find<'a>(
        board: &Board,
        runs: impl IntoIterator<Item = &'a Run>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, ReviewError> {
        let route = easiest_route(board, budget)?;
        let has_moved = |run: &&Run| !run.reveals.is_empty() || run.mistakes + run.hints_used > 0;
        let stuck: Vec<usize> =
            runs.into_iter().filter(has_moved).filter_map(|run| run.stuck_at(&route)).collect();
        let points = route.iter().enumerate().map(|(index, step)| Self {
            step: index + 1,
            steps: route.len(),
            cells: step.opens(),
            clues: step.clues(),
            players: stuck.iter().filter(|&&at| at == index).count(),
            of: stuck.len(),
        });
        Ok(points.filter(|point| point.players > 0).min_by_key(|point| Reverse((point.players, point.clues))))
    }
}
