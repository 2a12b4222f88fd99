//! The difficulty that the generator aims for at each level.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::phrasing::Phrasing;
use super::route::Stride;
use super::truth::Solution;
use crate::grid::Grid;
use crate::level::Level;
use crate::step;

pub(super) struct Difficulty {
    pub grid: Grid,
    pub level: Level,
    /// The accepted range of measured effort. A board outside it is discarded.
    pub effort: RangeInclusive<u16>,
    /// The most clues that a step may need at once.
    pub most_clues: u8,
    /// In split clues, the number of hands. As many squares show at the start, each with a starting clue.
    pub hands: Option<usize>,
    /// The least that one of the hardest steps must need and reveal, if the level has a crux.
    pub crux: Option<Stride>,
}

/// The level of a board that took `effort`: the one that it claims if that fits, and otherwise the closest.
pub(crate) fn level_of(grid: Grid, effort: u16, claimed: Option<Level>) -> Level {
    let miss = |&level: &Level| {
        let range = Difficulty::new(grid, level).effort;
        effort.abs_diff(effort.clamp(*range.start(), *range.end()))
    };
    claimed.into_iter().chain(Level::all()).min_by_key(miss).unwrap_or_default()
}

/// What a board shows before the first move.
pub(super) struct Start {
    pub squares: usize,
    pub opening_clues: usize,
}

impl Difficulty {
    /// How many clues a crux needs. No step is meant to need more, but at the top levels one may.
    pub const CRUX_CLUES: u8 = 3;

    pub fn new(grid: Grid, level: Level) -> Self {
        Self::scaled_to(grid.all().len().into(), grid, level)
    }

    /// For split clues. The range of effort is that of an ordinary board that starts with two squares showing
    /// and as many hidden.
    pub fn split(grid: Grid, level: Level, hands: usize) -> Self {
        let squares = u16::from(grid.all().len()) + 2 - hands as u16;
        Self { hands: Some(hands), ..Self::scaled_to(squares, grid, level) }
    }

    fn scaled_to(squares: u16, grid: Grid, level: Level) -> Self {
        let (effort, most_clues) = match level.number() {
            1 => (1..=2, 2),
            2 => (3..=4, 2),
            3 => (5..=6, 3),
            4 => (7..=9, 3),
            5 => (10..=11, 3),
            6 => (12..=14, step::MAX_CLUES),
            _ => (15..=19, step::MAX_CLUES),
        };
        // The ranges above are for 20 squares, of which one shows from the start. Each square past 20 counts
        // for three quarters, so that a large board takes longer without every step being hard.
        let scaled = |effort: u16| (effort * (squares - 1 - squares.saturating_sub(20) / 4) + 9) / 19;
        let effort = scaled(*effort.start())..=scaled(*effort.end());
        let crux = (level.number() >= 3).then_some(Stride {
            clues: Self::CRUX_CLUES,
            squares: if grid.all().len() < 16 { 2 } else { 3 },
        });
        Self { grid, level, effort, most_clues, hands: None, crux }
    }

    /// How many squares are in state 1: from a fifth of the board to four fifths. Draw it once for all attempts
    /// at a board, or the numbers that are easiest to build would crowd out the others.
    pub fn marked(&self, rng: &mut impl Rng) -> Solution {
        let squares = self.grid.all().len();
        let fewest = squares.div_ceil(5);
        Solution::Marking(rng.random_range(fewest..=squares - fewest))
    }

    /// How many squares are still hidden when the search begins to look for the crux.
    pub fn crux_from(&self, rng: &mut impl Rng) -> u8 {
        let squares = self.grid.all().len() - self.hands.map_or(0, |hands| hands as u8 - 2);
        rng.random_range(squares * 3 / 5..=squares - squares / 5)
    }

    pub const fn phrasing(&self) -> Phrasing {
        if self.level.number() <= 2 { Phrasing::Plain } else { Phrasing::Full }
    }

    /// Whether the first step must need several clues, and no clue may serve three steps running.
    pub const fn is_demanding(&self) -> bool {
        self.level.number() >= 5
    }

    /// The most clues that the search asks of a step.
    fn usual_clues(&self) -> u8 {
        self.most_clues.min(Self::CRUX_CLUES)
    }

    /// How many clues the next step should need. Hard steps go early, because the last squares of a board
    /// tend to be easy.
    pub fn next_step(&self, spent: u16, hidden: u8, rng: &mut impl Rng) -> u8 {
        let middle = (self.effort.start() + self.effort.end()).div_ceil(2);
        let remaining = u32::from(middle.saturating_sub(spent));
        let steps_left = (u32::from(hidden.saturating_sub(3)) * 3 / 5).max(1);
        let cost = (remaining + rng.random_range(0..steps_left)) / steps_left;
        (1 + cost).min(self.usual_clues().into()) as u8
    }

    /// Whether a partial board with `spent` effort and `hidden` squares left can still end within the effort
    /// range.
    pub fn is_in_reach(&self, spent: u16, hidden: u8) -> bool {
        let at_best = spent + u16::from(hidden) * u16::from(self.usual_clues() - 1) / 2;
        spent <= *self.effort.end() && at_best >= *self.effort.start()
    }

    /// Whether giveaways are allowed: clues that force a square when nothing is known but the square that
    /// holds them.
    pub const fn allows_giveaways(&self) -> bool {
        self.level.number() <= 2
    }

    /// How many squares are revealed at the start, and how many opening clues there are. Without giveaways,
    /// one square and its clue never force anything.
    pub fn start(&self, rng: &mut impl Rng) -> Start {
        if let Some(squares) = self.hands {
            // An opening clue belongs to no square, and so could belong to no hand.
            return Start { squares, opening_clues: 0 };
        }
        match rng.random_range(0..3_u8) {
            _ if self.allows_giveaways() => Start { squares: 1, opening_clues: 0 },
            0 => Start { squares: 1, opening_clues: 1 },
            _ => Start { squares: 2, opening_clues: 0 },
        }
    }

    /// How many squares the next step should reveal. One is hardest, but then every square would need a clue,
    /// and a board reads better when some squares have none.
    pub fn squares_per_step(&self, revealed: u8, clues: usize, rng: &mut impl Rng) -> u8 {
        let is_clue_heavy = 5 * clues > 4 * usize::from(revealed);
        1 + u8::from(is_clue_heavy && rng.random_ratio(1, 3))
    }

    /// The most squares that one step may reveal, so that no single deduction solves most of the board.
    pub fn most_squares(&self) -> u8 {
        (self.grid.all().len() / 4).clamp(4, 6)
    }

    /// How many unspent clues the generator keeps in play. Past this, it adds only clues that the next step
    /// needs. A crux is easier to find among more.
    pub fn live_clues(&self, is_crux_ahead: bool) -> usize {
        usize::from(self.most_clues) + 2 * usize::from(is_crux_ahead)
    }

    /// The most hidden squares that one clue may bear on when it appears.
    pub const fn widest_clue(&self) -> u8 {
        if self.allows_giveaways() { 10 } else { 16 }
    }
}
