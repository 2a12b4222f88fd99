//! What a party knows of a play, and the moves that follow from it. In split clues the players pool their hands.

use std::collections::BTreeSet;

use hunchless_engine::clue::Clue;
use hunchless_engine::mystery::{Country, FlagHint};
use hunchless_engine::room::Game;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Cells, Grid, Judge, Known, PlayId, Revealed, State};
use hunchless_schema::wire::{Command, MysterySnapshot, PlaySnapshot};
use serde::Deserialize;

use super::dialect::Body;
use crate::{Result, unreadable};

/// What a move is about. No two moves under way in a play have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Cell(Cell),
    Country(Country),
}

pub(super) enum Knowledge {
    Board {
        judge: Judge,
        /// The squares whose clue the judge has.
        heard: Cells,
        /// What was found to be forced and has not been tapped. It stays forced.
        forced: Known,
        /// Whether anything has been learnt since the solver last looked.
        has_news: bool,
    },
    Flag {
        candidates: BTreeSet<Country>,
    },
    /// The relay has no rules, so any square will do.
    Nothing,
}

/// What a snapshot shows to have happened.
pub(super) struct Shown {
    pub subjects: Vec<Subject>,
    pub squares: Vec<Revealed>,
    pub is_over: bool,
}

impl Knowledge {
    pub fn from_snapshot(game: Game, body: Body<'_>) -> Result<(Self, Shown)> {
        match game {
            Game::Deduction => {
                let PlaySnapshot { width, height, opening, revealed, outcome, .. } = body.read()?;
                let grid = Grid::new(width.into(), height.into()).map_err(unreadable)?;
                let squares: Vec<_> = revealed.into_iter().map(|square| square.revealed).collect();
                let subjects = squares.iter().map(|square| Subject::Cell(square.cell)).collect();
                let judge = Judge::new(grid, opening.iter().map(Clue::meaning));
                let mut known =
                    Self::Board { judge, heard: Cells::NONE, forced: Known::NOTHING, has_news: true };
                squares.iter().for_each(|square| known.see(square));
                Ok((known, Shown { subjects, squares, is_over: outcome.is_some() }))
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
                let subjects = guessed.into_iter().map(Subject::Country).collect();
                Ok((
                    Self::Flag { candidates },
                    Shown { subjects, squares: Vec::new(), is_over: outcome.is_some() },
                ))
            }
        }
    }

    /// Adds what another snapshot of the same play shows.
    pub fn pool(&mut self, other: Self, shown: &Shown) {
        shown.squares.iter().for_each(|square| self.see(square));
        if let (Self::Flag { candidates }, Self::Flag { candidates: more }) = (self, other) {
            candidates.retain(|country| more.contains(country));
        }
    }

    fn see(&mut self, Revealed { cell, state, clue }: &Revealed) {
        let Self::Board { judge, heard, has_news, .. } = self else { return };
        let clue = clue.as_ref().filter(|_| !heard.contains(*cell));
        if clue.is_some() {
            *heard |= *cell;
        }
        judge.reveal(*cell, *state, clue.map(Clue::meaning));
        *has_news = true;
    }

    /// Takes in a `revealed` or a `guessed`.
    pub fn learn(&mut self, event: Body<'_>) -> Result<()> {
        #[derive(Deserialize)]
        struct Guessed {
            country: Country,
            hint: Option<FlagHint>,
        }

        match self {
            Self::Board { .. } => self.see(&event.read()?),
            Self::Flag { candidates } => {
                // Only the right guess and the last bring no hint.
                let Guessed { country, hint } = event.read()?;
                let fits = hint.map(|hint| hint.fits()).unwrap_or_default();
                candidates.retain(|other| *other != country && fits.contains(other));
            }
            Self::Nothing => {}
        }
        Ok(())
    }

    /// A move that is right whatever becomes of those that are `under_way`.
    pub fn next_move(
        &mut self,
        play: PlayId,
        mut under_way: impl Iterator<Item = Subject> + Clone,
    ) -> Option<(Subject, Command)> {
        let cell_of = |subject| if let Subject::Cell(cell) = subject { Some(cell) } else { None };
        let taken: Cells = under_way.clone().filter_map(cell_of).collect();
        let tap = |(cell, state)| (Subject::Cell(cell), Command::Tap { play: play.into(), cell, state });
        match self {
            Self::Board { judge, forced, has_news, .. } => {
                if forced.cells().is_empty() && std::mem::take(has_news) {
                    let all = judge.forced(Budget::TAP).ok()?;
                    *forced = all.about(all.cells() - taken);
                }
                let (cell, state) = forced.iter().next()?;
                *forced = forced.about(forced.cells() - Cells::from(cell));
                Some(tap((cell, state)))
            }
            Self::Flag { candidates } => {
                let &country = candidates.first().filter(|_| under_way.next().is_none())?;
                let guess = Command::Guess { play: play.into(), country: country.code().into() };
                Some((Subject::Country(country), guess))
            }
            Self::Nothing => (Cells(u64::MAX) - taken).first().map(|cell| tap((cell, State::One))),
        }
    }

    /// How many squares are hidden, on a board that has an end.
    pub fn hidden(&self) -> Option<usize> {
        let Self::Board { judge, .. } = self else { return None };
        Some(judge.hidden().len().into())
    }
}
