//! The first things drawn for a board: its tags and its solution, and the sets that clues can name.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::cells::{Cell, Cells, State};
use crate::clue::{Family, Layout, Selector, Tag};
use crate::grid::{Direction, Grid};

pub(super) struct Truth {
    pub layout: Layout,
    pub solution: Cells,
    /// Every selector of two squares or more, grouped by kind, each group with its sampling weight.
    kinds: Vec<(u8, Vec<Selector>)>,
}

impl Truth {
    pub fn draw(grid: Grid, rng: &mut impl Rng) -> Self {
        let cells = grid.all().into_iter();
        let squares = grid.all().len();
        let mut used: Vec<Tag> = (0..Tag::MAX).map(Tag).collect();
        used.shuffle(rng);
        used.truncate((squares / 4).max(3).into());
        let mut tags: Vec<Tag> = used.into_iter().cycle().take(squares.into()).collect();
        tags.shuffle(rng);
        let mut shuffled: Vec<Cell> = cells.clone().collect();
        shuffled.shuffle(rng);
        let solution =
            shuffled.into_iter().take(rng.random_range(squares / 3..=squares * 3 / 5).into()).collect();

        let layout = Layout { grid, tags };
        let pairs = cells.clone().flat_map(|a| cells.clone().filter(move |&b| a < b).map(move |b| (a, b)));
        let sides =
            cells.clone().flat_map(|cell| Direction::ALL.map(|direction| Selector::Side { cell, direction }));
        let mut kinds: Vec<(u8, Vec<Selector>)> = vec![
            (3, vec![Selector::Board, Selector::Corners, Selector::Edge, Selector::Interior]),
            (7, cells.clone().map(|cell| Selector::Neighbours { cell }).collect()),
            (2, cells.clone().map(|cell| Selector::Adjacent { cell }).collect()),
            (4, Family::Rows.members(&layout)),
            (4, Family::Columns.members(&layout)),
            (4, Family::Tags.members(&layout)),
            (3, sides.collect()),
            (1, pairs.map(|(a, b)| Selector::Between { a, b }).collect()),
        ];
        for (_, kind) in &mut kinds {
            kind.retain(|set| set.cells(&layout).len() >= 2);
        }
        Self { layout, solution, kinds }
    }

    pub fn cells(&self, set: Selector) -> Cells {
        set.cells(&self.layout)
    }

    /// How many of `cells` are in `state`.
    pub fn number(&self, cells: Cells, state: State) -> u8 {
        cells.in_state(state, self.solution).len()
    }

    /// Picks a kind of selector at random by weight, and returns all selectors of that kind.
    pub fn kind(&self, rng: &mut impl Rng) -> &[Selector] {
        self.kinds.choose_weighted(rng, |(weight, _)| *weight).map_or(&[], |(_, kind)| kind)
    }
}
