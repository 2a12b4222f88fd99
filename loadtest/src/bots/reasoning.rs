//! What a party knows of a play, and the moves that follow from it. In split clues the players pool their hands.

use std::collections::BTreeSet;

use hunchless_engine::clue::Clue;
use hunchless_engine::mystery::{Country, FlagHint};
use hunchless_engine::room::Game;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Cells, Grid, Judge, Known, PlayId, Revealed, State};
use hunchless_schema::wire::{Command, MysterySnapshot, PlaySnapshot};
use serde::Deserialize;

use super::codec::Body;
use crate::{Result, unreadable};

/// Identifies a move within its play: the square tapped, rightly or wrongly, or the country guessed. No two moves in flight have
/// the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKey {
    Cell(Cell),
    Mistake(Cell),
    Country(Country),
}

pub(crate) enum Knowledge {
    Board {
        judge: Judge,
        /// The squares whose clue the judge has.
        with_clue: Cells,
        /// Squares found to be forced and not yet tapped. A forced square stays forced, so they can be
        /// cached.
        forced: Known,
        /// Whether a square has been revealed since the solver last ran.
        is_stale: bool,
    },
    Flag {
        candidates: BTreeSet<Country>,
    },
    /// The relay has no rules, so any square will do.
    Nothing,
}

/// The moves that a snapshot includes.
pub(crate) struct SnapshotMoves {
    pub keys: Vec<MoveKey>,
    pub squares: Vec<Revealed>,
    /// How many mistakes it counts. It does not name their squares.
    pub mistakes: usize,
    pub is_over: bool,
}

impl Knowledge {
    pub fn from_snapshot(game: Game, body: Body<'_>) -> Result<(Self, SnapshotMoves)> {
        match game {
            Game::Deduction => {
                let PlaySnapshot { width, height, opening, revealed, mistakes, outcome, .. } = body.read()?;
                let grid = Grid::new(width.into(), height.into()).map_err(unreadable)?;
                let squares: Vec<_> = revealed.into_iter().map(|square| square.revealed).collect();
                let keys = squares.iter().map(|square| MoveKey::Cell(square.cell)).collect();
                let judge = Judge::new(grid, opening.iter().map(Clue::meaning));
                let mut known =
                    Self::Board { judge, with_clue: Cells::NONE, forced: Known::NOTHING, is_stale: true };
                for square in &squares {
                    known.see(square);
                }
                Ok((
                    known,
                    SnapshotMoves { keys, squares, mistakes: mistakes as usize, is_over: outcome.is_some() },
                ))
            }
            Game::Mystery => {
                let MysterySnapshot { hints, guesses, outcome, .. } = body.read()?;
                let guessed: Vec<_> = guesses.iter().map(|guess| guess.feedback.country).collect();
                let fits: Vec<_> = hints.iter().map(FlagHint::fits).collect();
                let candidates = Country::all()
                    .filter(|country| {
                        !guessed.contains(country) && fits.iter().all(|fit| fit.contains(country))
                    })
                    .collect();
                let keys = guessed.into_iter().map(MoveKey::Country).collect();
                Ok((
                    Self::Flag { candidates },
                    SnapshotMoves { keys, squares: Vec::new(), mistakes: 0, is_over: outcome.is_some() },
                ))
            }
        }
    }

    /// Adds what another snapshot of the same play shows.
    pub fn pool(&mut self, other: Self, shown: &SnapshotMoves) {
        for square in &shown.squares {
            self.see(square);
        }
        if let (Self::Flag { candidates }, Self::Flag { candidates: more }) = (self, other) {
            candidates.retain(|country| more.contains(country));
        }
    }

    fn see(&mut self, Revealed { cell, state, clue }: &Revealed) {
        let Self::Board { judge, with_clue, is_stale, .. } = self else { return };
        let clue = clue.as_ref().filter(|_| !with_clue.contains(*cell));
        if clue.is_some() {
            *with_clue |= *cell;
        }
        judge.reveal(*cell, *state, clue.map(Clue::meaning));
        *is_stale = true;
    }

    /// Updates the knowledge from a `revealed` or `guessed` event.
    pub fn learn(&mut self, event: Body<'_>) -> Result<()> {
        #[derive(Deserialize)]
        struct Guessed {
            country: Country,
            hint: Option<FlagHint>,
        }

        match self {
            Self::Board { .. } => self.see(&event.read()?),
            Self::Flag { candidates } => {
                // Only the correct guess and the last guess come without a hint.
                let Guessed { country, hint } = event.read()?;
                let fits = hint.map(|hint| hint.fits()).unwrap_or_default();
                candidates.retain(|other| *other != country && fits.contains(other));
            }
            Self::Nothing => {}
        }
        Ok(())
    }

    /// A move that has the same result in whatever order the server handles it and the moves `in_flight`. If
    /// `errs`, a tap on a board claims the opposite of what the clues force.
    pub fn next_move(
        &mut self,
        play: PlayId,
        mut in_flight: impl Iterator<Item = MoveKey> + Clone,
        errs: bool,
    ) -> Option<(MoveKey, Command)> {
        let mut taken = Cells::NONE;
        let mut mistaken = Cells::NONE;
        for key in in_flight.clone() {
            match key {
                MoveKey::Cell(cell) => taken |= cell,
                MoveKey::Mistake(cell) => mistaken |= cell,
                MoveKey::Country(_) => {}
            }
        }
        let tap = |(cell, state)| (MoveKey::Cell(cell), Command::Tap { play: play.into(), cell, state });
        match self {
            Self::Board { judge, forced, is_stale, .. } => {
                if (forced.cells() - mistaken).is_empty() && std::mem::take(is_stale) {
                    let all = judge.forced(Budget::TAP).ok()?;
                    *forced = all.about(all.cells() - taken);
                }
                let (cell, state) = forced.about(forced.cells() - mistaken).iter().next()?;
                if errs {
                    let state = state.other();
                    return Some((MoveKey::Mistake(cell), Command::Tap { play: play.into(), cell, state }));
                }
                *forced = forced.about(forced.cells() - Cells::from(cell));
                Some(tap((cell, state)))
            }
            Self::Flag { candidates } => {
                let &country = candidates.first().filter(|_| in_flight.next().is_none())?;
                let guess = Command::Guess { play: play.into(), country: country.code().into() };
                Some((MoveKey::Country(country), guess))
            }
            Self::Nothing => (Cells(u64::MAX) - taken).first().map(|cell| tap((cell, State::One))),
        }
    }

    /// The number of hidden squares. `None` for Mystery and the relay, which have no board.
    pub fn hidden(&self) -> Option<usize> {
        let Self::Board { judge, .. } = self else { return None };
        Some(judge.hidden().len().into())
    }
}
