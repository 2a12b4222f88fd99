//! One attempt at one board, as a state machine. `decide` judges a tap and changes nothing; `apply`
//! folds an event in and judges nothing. Live play and recovery from the log use that one fold.

mod terms;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
pub use terms::{Hand, Terms};

use crate::clue::Clue;
use crate::help::Hint;
use crate::solver::Budget;
use crate::{Board, Cell, Cells, Millis, Position, Seat, State};

/// Mistakes past this are refused as ever but no longer recorded, which bounds a play's log.
pub const MAX_MISTAKES: u32 = 100_000;

/// The steps of a hint: its clues, then its square, then why.
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A claim that a square is in a state.
    Tap(Cell, State),
    /// The next step of the hint in hand, or the first of a new one.
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Revealed {
        seat: Seat,
        cell: Cell,
        /// Whether this is what the hint in hand pointed to.
        #[serde(default)]
        ends_hint: bool,
    },
    Mistake {
        seat: Seat,
        cell: Cell,
        #[serde(default)]
        locked_until: Option<Millis>,
    },
    HandPassed {
        hand: usize,
        to: Seat,
    },
    Hinted {
        seat: Seat,
        step: u8,
        hint: Box<Hint>,
    },
    Finished(Outcome),
}

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Outcome {
    /// False if a room ended the play first.
    pub solved: bool,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    /// Each step of a hint counts as one.
    pub hints_used: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    #[error("that square is already revealed")]
    AlreadyRevealed,
    #[error("the clues do not force that")]
    NotForced,
    #[error("this race has not begun")]
    NotBegun,
    #[error("you are locked out after a mistake")]
    LockedOut { wait_ms: u64 },
    #[error("a race has no hints")]
    NoHints,
    #[error("this play is over")]
    Over,
    #[error("the solver ran out of its budget, and nothing was counted")]
    Undecided,
}

/// What one player has done in a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub revealed: u8,
    pub mistakes: u32,
}

/// How far a play has come, in numbers that spoil nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub shares: BTreeMap<Seat, Share>,
    /// The squares that were hidden at the start.
    pub squares: u8,
    pub outcome: Option<Outcome>,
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
    terms: Terms,
    locked_until: Option<Millis>,
    shares: BTreeMap<Seat, Share>,
    revealed: Cells,
    /// The squares revealed since the start, in order, and by whom.
    moves: Vec<(Cell, Seat)>,
    mistakes: u32,
    hints_used: u32,
    /// The hint in hand, and how many of its steps have been given.
    hint: Option<(u8, Box<Hint>)>,
    outcome: Option<Outcome>,
}

impl Play {
    pub fn new(board: Arc<Board>, started: Millis) -> Self {
        Self::under(Terms::default(), board, started)
    }

    pub fn under(terms: Terms, board: Arc<Board>, started: Millis) -> Self {
        Self {
            terms,
            locked_until: None,
            shares: BTreeMap::new(),
            revealed: board.initial,
            board,
            started,
            moves: Vec::new(),
            mistakes: 0,
            hints_used: 0,
            hint: None,
            outcome: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub const fn started(&self) -> Millis {
        self.started
    }

    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How much longer a mistake keeps the player from tapping.
    pub fn locked_ms(&self, now: Millis) -> u64 {
        self.locked_until.map_or(0, |until| until.since(now))
    }

    pub fn progress(&self) -> Progress {
        let squares = (self.board.layout.grid.all() - self.board.initial).len();
        Progress { shares: self.shares.clone(), squares, outcome: self.outcome }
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

    pub const fn hints_used(&self) -> u32 {
        self.hints_used
    }

    pub fn hint(&self) -> Option<(u8, &Hint)> {
        self.hint.as_ref().map(|(step, hint)| (*step, &**hint))
    }

    pub fn position(&self) -> Position<'_> {
        let board = &self.board;
        let squares = self
            .revealed
            .into_iter()
            .map(|cell| (cell, State::of(cell, board.solution), board.clue(cell).map(Clue::meaning)));
        Position::of(board.layout.grid, board.opening.iter().map(Clue::meaning), squares)
    }

    /// The events that follow from a command of `seat`. There are none if it asks for what it already has.
    pub fn decide(
        &self,
        seat: Seat,
        command: Command,
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal> {
        let is_over = self.outcome.is_some() || self.terms.deadline.is_some_and(|deadline| now >= deadline);
        match command {
            _ if self.terms.race && now < self.started => Err(Refusal::NotBegun),
            Command::Tap(cell, _) if self.revealed.contains(cell) => Err(Refusal::AlreadyRevealed),
            Command::Tap(cell, _) if !self.board.layout.grid.all().contains(cell) => {
                Err(Refusal::OffBoard(cell))
            }
            _ if is_over => Err(Refusal::Over),
            Command::Hint if self.terms.race => Err(Refusal::NoHints),
            // Before any judging, so that a tap while locked out learns nothing.
            Command::Tap(..) if self.locked_ms(now) > 0 => {
                Err(Refusal::LockedOut { wait_ms: self.locked_ms(now) })
            }
            Command::Tap(cell, state) => self.judge(seat, (cell, state), now, budget),
            Command::Hint => self.next_hint(seat, budget),
        }
    }

    fn judge(
        &self,
        seat: Seat,
        (cell, state): (Cell, State),
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.position().forces(cell, state, budget).map_err(|_| Refusal::Undecided)? {
            let recorded = self.mistakes < MAX_MISTAKES;
            let locked_until = self.terms.race.then(|| now.plus(Terms::lockout_ms(self.mistakes)));
            return if recorded {
                Ok(vec![Event::Mistake { seat, cell, locked_until }])
            } else {
                Err(Refusal::NotForced)
            };
        }
        // Until a hint has named its square, any square that its clues force is a fair answer to it.
        let ends_hint = self
            .hint()
            .is_some_and(|(step, hint)| hint.cell == cell || step == 1 && hint.opens.contains(cell));
        let mut events = vec![Event::Revealed { seat, cell, ends_hint }];
        if self.revealed | cell == self.board.layout.grid.all() {
            events.push(self.ending(true, now));
        }
        Ok(events)
    }

    fn ending(&self, solved: bool, now: Millis) -> Event {
        let elapsed_ms = self.terms.deadline.map_or(now, |deadline| now.min(deadline)).since(self.started);
        Event::Finished(Outcome { solved, elapsed_ms, mistakes: self.mistakes, hints_used: self.hints_used })
    }

    /// The event that ends this play unsolved, unless it has ended.
    pub fn close(&self, now: Millis) -> Option<Event> {
        self.outcome.is_none().then(|| self.ending(false, now))
    }

    /// The events that put each hand with the seat that `holders` has for it.
    pub fn reseat(&self, holders: &[Seat]) -> Vec<Event> {
        let moved =
            self.terms.hands.iter().zip(holders).enumerate().filter(|(_, (hand, to))| hand.holder != **to);
        moved
            .filter(|_| self.outcome.is_none())
            .map(|(hand, (_, &to))| Event::HandPassed { hand, to })
            .collect()
    }

    fn next_hint(&self, seat: Seat, budget: Budget) -> Result<Vec<Event>, Refusal> {
        let (step, hint) = match &self.hint {
            Some((HINT_STEPS, _)) => return Ok(Vec::new()),
            Some((step, hint)) => (step + 1, hint.clone()),
            None => (1, self.position().hint(budget).ok().flatten().ok_or(Refusal::Undecided)?.into()),
        };
        Ok(vec![Event::Hinted { seat, step, hint }])
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Revealed { seat, cell, ends_hint } => {
                self.revealed |= cell;
                self.moves.push((cell, seat));
                self.shares.entry(seat).or_default().revealed += 1;
                self.hint.take_if(|_| ends_hint);
            }
            Event::Mistake { seat, locked_until, .. } => {
                self.mistakes += 1;
                self.shares.entry(seat).or_default().mistakes += 1;
                self.locked_until = locked_until;
            }
            Event::HandPassed { hand, to } => self.terms.hands[hand].holder = to,
            Event::Hinted { step, ref hint, .. } => {
                self.hints_used += 1;
                self.hint = Some((step, hint.clone()));
            }
            Event::Finished(outcome) => self.outcome = Some(outcome),
        }
    }
}
