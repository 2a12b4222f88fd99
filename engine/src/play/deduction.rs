//! The state machine of a deduction play: one attempt at one board.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::command::Command;
use super::event::Event;
use super::options::PlayOptions;
use super::progress::{Contribution, Outcome, Progress};
use super::refusal::Refusal;
use super::rules::Rules;
use crate::board::Board;
use crate::cells::{Cell, Cells, State};
use crate::help::Hint;
use crate::ids::{Millis, Seat};
use crate::judge::Judge;
use crate::position::Position;
use crate::score;
use crate::solver::Budget;

/// The most mistakes that a play records, which bounds its log. Later ones are still refused, but not
/// recorded.
pub const MAX_MISTAKES: u32 = 100_000;

/// The number of steps in a hint: its clues, then its square, then the state and the explanation.
pub const HINT_STEPS: u8 = 3;

/// One attempt at one board, by a solo player or by everyone who shares it in a room.
///
/// Drive it through `Rules`: `decide` turns a command into events, the caller stores them, and `apply` updates
/// the play. Applying the stored events to a new play restores it.
///
/// ```
/// use std::sync::Arc;
///
/// use hunchless_engine::generator::generate;
/// use hunchless_engine::play::{Command, Play, Rules};
/// use hunchless_engine::solver::Budget;
/// use hunchless_engine::{Level, Millis, Seat, Size};
///
/// let board = Arc::new(generate(Size::default(), Level::default(), 7.into())?);
/// let mut play = Play::new(Arc::clone(&board), Millis(0));
/// let mut log = Vec::new();
///
/// // Tap forced squares until none is left.
/// while let Some((cell, state)) = play.position().forced(Budget::TAP)?.iter().next() {
///     for event in play.decide(Seat(0), Command::Tap(cell, state), Millis(60_000), Budget::TAP)? {
///         play.apply(&event);
///         log.push(event);
///     }
/// }
/// assert!(play.outcome().is_some_and(|outcome| outcome.solved && outcome.mistakes == 0));
///
/// let mut restored = Play::new(board, Millis(0));
/// for event in &log {
///     restored.apply(event);
/// }
/// assert_eq!(restored, play);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    board: Arc<Board>,
    started: Millis,
    options: PlayOptions,
    locked_until: Option<Millis>,
    contributions: BTreeMap<Seat, Contribution>,
    judge: Judge,
    /// The squares revealed since the start, in order, and by whom.
    moves: Vec<(Cell, Seat)>,
    /// The squares whose clues their holders have shown to everyone, and who did.
    shared: BTreeMap<Cell, Seat>,
    mistakes: u32,
    /// The squares on which there has been a mistake.
    missed: Cells,
    hints_used: u32,
    /// The active hint, and how many of its steps have been given.
    hint: Option<(u8, Box<Hint>)>,
    outcome: Option<Outcome>,
}

impl Play {
    pub fn new(board: Arc<Board>, started: Millis) -> Self {
        Self::with_options(PlayOptions::default(), board, started)
    }

    pub fn with_options(options: PlayOptions, board: Arc<Board>, started: Millis) -> Self {
        Self {
            options,
            locked_until: None,
            contributions: BTreeMap::new(),
            judge: board.judge(),
            board,
            started,
            moves: Vec::new(),
            shared: BTreeMap::new(),
            mistakes: 0,
            missed: Cells::NONE,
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

    /// The milliseconds left of the lockout after a mistake in a race, or 0.
    pub fn locked_ms(&self, now: Millis) -> u64 {
        self.locked_until.map_or(0, |until| until.since(now))
    }

    pub const fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// The squares showing, in the order they appeared, each with the seat that revealed it.
    pub fn showing(&self) -> impl Iterator<Item = (Cell, Option<Seat>)> {
        let initial = self.board.initial.into_iter().map(|cell| (cell, None));
        initial.chain(self.moves.iter().map(|&(cell, seat)| (cell, Some(seat))))
    }

    pub fn shared_by(&self, cell: Cell) -> Option<Seat> {
        self.shared.get(&cell).copied()
    }

    /// Whether `viewer` may see the clue of the revealed square `cell`. It must be dealt to them, or shared.
    pub fn shows_clue(&self, cell: Cell, viewer: Option<Seat>) -> bool {
        self.shared.contains_key(&cell) || self.options.shows_clue(cell, viewer)
    }

    pub const fn hints_used(&self) -> u32 {
        self.hints_used
    }

    pub fn hint(&self) -> Option<(u8, &Hint)> {
        self.hint.as_ref().map(|(step, hint)| (*step, &**hint))
    }

    pub fn position(&self) -> Position<'_> {
        self.board.position(self.revealed(), self.revealed())
    }

    fn revealed(&self) -> Cells {
        self.board.layout.grid.all() - self.judge.hidden()
    }

    fn tap(
        &self,
        seat: Seat,
        cell: Cell,
        state: State,
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.judge.forces(cell, state, budget).map_err(|_| Refusal::Undecided)? {
            if self.mistakes >= MAX_MISTAKES {
                return Err(Refusal::NotForced);
            }
            let locked_until = self.options.race.then(|| now.plus(PlayOptions::lockout_ms(self.mistakes)));
            return Ok(vec![Event::Mistake { seat, cell, locked_until }]);
        }
        // Until a hint has named its square, revealing any square that its clues force ends the hint.
        let ends_hint = self
            .hint()
            .is_some_and(|(step, hint)| hint.cell == cell || step == 1 && hint.opens.contains(cell));
        let mut events = vec![Event::Revealed { seat, cell, ends_hint }];
        if self.judge.hidden() == cell.into() {
            events.push(self.ending(true, now));
        }
        Ok(events)
    }

    fn ending(&self, solved: bool, now: Millis) -> Event {
        let elapsed_ms = self.options.elapsed_ms(self.started, now);
        let mistakes = self.mistakes;
        let hints_used = self.hints_used;
        let par_ms = score::par_ms(self.board.level, self.board.squares());
        let score = solved.then(|| score::score(self.board.level, elapsed_ms, par_ms, mistakes, hints_used));
        Event::Finished(Outcome { solved, elapsed_ms, mistakes, hints_used, score })
    }

    fn share(&self, seat: Seat, cell: Cell) -> Result<Vec<Event>, Refusal> {
        if self.shared.contains_key(&cell) {
            return Ok(Vec::new());
        }
        let is_in_hand = self.revealed().contains(cell) && self.options.holder(cell) == Some(seat);
        if is_in_hand { Ok(vec![Event::Shared { seat, cell }]) } else { Err(Refusal::NotInHand) }
    }

    fn next_hint(&self, seat: Seat, budget: Budget) -> Result<Vec<Event>, Refusal> {
        let (step, hint) = match &self.hint {
            Some((HINT_STEPS, _)) => return Ok(Vec::new()),
            Some((step, hint)) => (step + 1, hint.clone()),
            None => (1, self.position().hint(budget).ok().flatten().ok_or(Refusal::Undecided)?.into()),
        };
        Ok(vec![Event::Hinted { seat, step, hint }])
    }
}

impl Rules for Play {
    fn options(&self) -> &PlayOptions {
        &self.options
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn progress(&self) -> Progress {
        let squares = self.board.squares();
        let showing = self.revealed();
        let missed = self.missed - showing;
        Progress {
            contributions: self.contributions.clone(),
            squares,
            showing,
            missed,
            outcome: self.outcome,
        }
    }

    fn decide(
        &self,
        seat: Seat,
        command: Command,
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal> {
        let is_over = self.outcome.is_some() || self.options.is_time_up(now);
        match command {
            Command::Guess(_) => Err(Refusal::OtherGame),
            _ if self.options.race && now < self.started => Err(Refusal::NotBegun),
            Command::Tap(cell, _) if self.revealed().contains(cell) => Err(Refusal::AlreadyRevealed),
            Command::Tap(cell, _) if !self.board.layout.grid.all().contains(cell) => {
                Err(Refusal::OffBoard(cell))
            }
            _ if is_over => Err(Refusal::Over),
            Command::Hint if self.options.race && !self.options.race_hints => Err(Refusal::NoHints),
            // Check the lockout before judging, so that a tap while locked out reveals nothing.
            Command::Tap(..) if self.locked_ms(now) > 0 => {
                Err(Refusal::LockedOut { wait_ms: self.locked_ms(now) })
            }
            Command::Tap(cell, state) => self.tap(seat, cell, state, now, budget),
            Command::Hint => self.next_hint(seat, budget),
            Command::Share(cell) => self.share(seat, cell),
        }
    }

    fn close(&self, now: Millis) -> Option<Event> {
        self.outcome.is_none().then(|| self.ending(false, now))
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            Event::Revealed { seat, cell, ends_hint } => {
                self.board.reveal_to(&mut self.judge, cell);
                self.moves.push((cell, seat));
                self.contributions.entry(seat).or_default().revealed += 1;
                if ends_hint {
                    self.hint = None;
                }
            }
            Event::Mistake { seat, cell, locked_until } => {
                self.missed |= cell;
                self.mistakes += 1;
                self.contributions.entry(seat).or_default().mistakes += 1;
                self.locked_until = locked_until;
            }
            Event::HandPassed { hand, to } => self.options.hands[hand].holder = to,
            Event::Shared { seat, cell } => {
                self.shared.insert(cell, seat);
                self.contributions.entry(seat).or_default().shared += 1;
            }
            Event::Hinted { seat, step, ref hint } => {
                self.contributions.entry(seat).or_default().hints += 1;
                self.hints_used += 1;
                self.hint = Some((step, hint.clone()));
            }
            Event::Guessed { .. } => {}
            Event::Finished(outcome) => self.outcome = Some(outcome),
        }
    }
}
