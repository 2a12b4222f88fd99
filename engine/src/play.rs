//! One attempt at one board, as a state machine. `decide` judges a tap and changes nothing; `apply`
//! folds an event in and judges nothing. Live play and recovery from the log use that one fold.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::solver::Budget;
use crate::{Board, Cell, Cells, Known, Millis, Position, Seat, State};

/// Mistakes past this are refused as ever but no longer recorded, which bounds a play's log.
pub const MAX_MISTAKES: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Revealed { seat: Seat, cell: Cell },
    Mistake { seat: Seat, cell: Cell },
    Finished(Outcome),
}

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Outcome {
    pub elapsed_ms: u64,
    pub mistakes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    #[error("that square is already revealed")]
    AlreadyRevealed,
    #[error("the clues do not force that")]
    NotForced,
    #[error("the solver could not judge that tap within its budget; it was not counted")]
    Undecided,
}

impl Event {
    /// The refusal that goes with this event, for the command that wrote it.
    pub const fn refusal(&self) -> Option<Refusal> {
        if matches!(self, Self::Mistake { .. }) { Some(Refusal::NotForced) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    board: Arc<Board>,
    started: Millis,
    revealed: Cells,
    /// The squares revealed since the start, in order, and by whom.
    moves: Vec<(Cell, Seat)>,
    mistakes: u32,
    outcome: Option<Outcome>,
}

impl Play {
    pub fn new(board: Arc<Board>, started: Millis) -> Self {
        Self { revealed: board.initial, board, started, moves: Vec::new(), mistakes: 0, outcome: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub const fn started(&self) -> Millis {
        self.started
    }

    pub const fn mistakes(&self) -> u32 {
        self.mistakes
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The squares showing, in the order they appeared, each with the seat that revealed it.
    pub fn showing(&self) -> impl Iterator<Item = (Cell, Option<Seat>)> {
        let initial = self.board.initial.into_iter().map(|cell| (cell, None));
        initial.chain(self.moves.iter().map(|&(cell, seat)| (cell, Some(seat))))
    }

    pub fn position(&self) -> Position {
        let clues =
            self.revealed.into_iter().filter_map(|cell| self.board.clue(cell)).chain(&self.board.opening);
        let known = Known::showing(self.revealed, self.board.solution);
        Position::new(self.board.layout.grid, known, clues.flat_map(|clue| &clue.constraints))
    }

    /// The events that follow when `seat` claims that `cell` is in `state`.
    pub fn decide(
        &self,
        seat: Seat,
        claim: (Cell, State),
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal> {
        let ((cell, state), all) = (claim, self.board.layout.grid.all());
        if !all.contains(cell) {
            return Err(Refusal::OffBoard(cell));
        }
        if self.revealed.contains(cell) {
            return Err(Refusal::AlreadyRevealed);
        }
        if !self.position().forces(cell, state, budget).map_err(|_| Refusal::Undecided)? {
            let recorded = self.mistakes < MAX_MISTAKES;
            return if recorded { Ok(vec![Event::Mistake { seat, cell }]) } else { Err(Refusal::NotForced) };
        }
        let mut events = vec![Event::Revealed { seat, cell }];
        if self.revealed | cell == all {
            events.push(Event::Finished(Outcome {
                elapsed_ms: now.since(self.started),
                mistakes: self.mistakes,
            }));
        }
        Ok(events)
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Revealed { seat, cell } => {
                self.revealed |= cell;
                self.moves.push((cell, seat));
            }
            Event::Mistake { .. } => self.mistakes += 1,
            Event::Finished(outcome) => self.outcome = Some(outcome),
        }
    }
}
