//! What each level asks of a board.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::{Grid, Level, step};

pub(super) struct Aim {
    pub grid: Grid,
    pub level: Level,
    /// A board whose measured effort is outside this is thrown away.
    pub effort: RangeInclusive<u16>,
    /// The most clues that a step may need at once.
    pub most_clues: u8,
    pub opening_clues: bool,
}

impl Aim {
    pub fn new(grid: Grid, level: Level) -> Self {
        let (least, most, most_clues) = match level.number() {
            1 => (1, 2, 2),
            2 => (3, 4, 2),
            3 => (5, 6, 3),
            4 => (7, 9, 3),
            5 => (10, 11, 3),
            6 => (12, 14, step::MAX_CLUES),
            _ => (15, 19, step::MAX_CLUES),
        };
        // Those figures are for 20 squares, of which one shows from the start. Each square past 20
        // counts for three quarters, so that a large board is long without being relentless.
        let squares = u16::from(grid.all().len());
        let scaled = |effort: u16| (effort * (squares - 1 - squares.saturating_sub(20) / 4) + 9) / 19;
        Self { grid, level, effort: scaled(least)..=scaled(most), most_clues, opening_clues: true }
    }

    /// How many clues the next step should need. Effort is spent early, since endgames turn easy.
    pub fn next_step(&self, spent: u16, hidden: u8, rng: &mut impl Rng) -> u8 {
        let middle = (self.effort.start() + self.effort.end()).div_ceil(2);
        let owed = u32::from(middle.saturating_sub(spent));
        let steps_left = (u32::from(hidden.saturating_sub(3)) * 3 / 5).max(1);
        let cost = (owed + rng.random_range(0..steps_left)) / steps_left;
        (1 + cost).min(self.most_clues.into()) as u8
    }

    /// Whether a board that has come this far can still end within its aim.
    pub fn is_in_reach(&self, spent: u16, hidden: u8) -> bool {
        let at_best = spent + u16::from(hidden) * u16::from(self.most_clues - 1) / 2;
        spent <= *self.effort.end() && at_best >= *self.effort.start()
    }

    /// Whether a clue may hand over a square outright: with nothing known but the square that holds it.
    pub const fn allows_gifts(&self) -> bool {
        self.level.number() <= 2
    }

    /// How many squares show at the start, and how many clues belong to none. Without gifts, one
    /// square and its clue are never enough.
    pub fn start(&self, rng: &mut impl Rng) -> (usize, usize) {
        match rng.random_range(0..3_u8) {
            _ if self.allows_gifts() => (1, 0),
            0 if self.opening_clues => (1, 1),
            _ => (2, 0),
        }
    }

    /// How many squares the next step should open. One is the most exacting, but each square would
    /// then need a clue, and a board reads better with some that are silent.
    pub fn squares_a_step(&self, revealed: u8, clues: usize, rng: &mut impl Rng) -> u8 {
        let talkative = 5 * clues > 4 * usize::from(revealed);
        1 + u8::from(talkative && rng.random_ratio(1, 3))
    }

    /// The most squares that one step may open. A board that falls all at once is no puzzle.
    pub fn most_squares(&self) -> u8 {
        (self.grid.all().len() / 4).clamp(4, 6)
    }

    /// How many unspent clues a board should have in play before further ones are held back.
    pub fn live_clues(&self) -> usize {
        usize::from(self.most_clues)
    }

    /// The most hidden squares that one clue may bear on when it appears.
    pub const fn widest_clue(&self) -> u8 {
        if self.allows_gifts() { 10 } else { 16 }
    }
}
