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
        // Those figures are for 20 squares. The first and last few squares of any board cost little.
        let scaled = |effort: u16| (effort * u16::from(grid.all().len() - 4) + 8) / 16;
        Self { grid, level, effort: scaled(least)..=scaled(most), most_clues }
    }

    /// How many clues the next step should need. Effort is spent early, since endgames turn easy.
    pub fn next_step(&self, spent: u16, hidden: u8, rng: &mut impl Rng) -> u8 {
        let middle = (self.effort.start() + self.effort.end()).div_ceil(2);
        let owed = u32::from(middle.saturating_sub(spent));
        let steps_left = (u32::from(hidden.saturating_sub(3)) * 3 / 5).max(1);
        let cost = (owed + rng.random_range(0..steps_left)) / steps_left;
        (1 + cost).min(self.most_clues.into()) as u8
    }
}
