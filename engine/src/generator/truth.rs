//! The first things drawn for a board: its tags and its solution, and the sets that clues can name.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::cells::{Cell, Cells, State};
use crate::clue::{Clue, Family, Layout, Selector, Tag};
use crate::grid::{Direction, Grid};

/// The solution that a board is to have.
#[derive(Clone, Copy)]
pub(super) enum Solution {
    /// Any with so many squares in state 1.
    Marking(u8),
    Exactly(Cells),
}

pub(super) struct Truth {
    pub layout: Layout,
    pub solution: Cells,
    /// Every selector of two squares or more with its squares, grouped by kind.
    kinds: Vec<Vec<(Selector, Cells)>>,
    /// Indices into `kinds`, each repeated as often as its sampling weight.
    lots: Vec<usize>,
}

impl Truth {
    /// Draws tags, and as much of the solution as is left to chance.
    pub fn draw(grid: Grid, solution: Solution, rng: &mut impl Rng) -> Self {
        let cells = grid.all().into_iter();
        let squares = grid.all().len();
        let mut used: Vec<Tag> = (0..Tag::MAX).map(Tag).collect();
        used.shuffle(rng);
        used.truncate((squares / 4).max(3).into());
        let mut tags: Vec<Tag> = used.into_iter().cycle().take(squares.into()).collect();
        tags.shuffle(rng);
        let solution = match solution {
            Solution::Exactly(marked) => marked,
            Solution::Marking(count) => {
                let mut shuffled: Vec<Cell> = cells.clone().collect();
                shuffled.shuffle(rng);
                shuffled.into_iter().take(count.into()).collect()
            }
        };

        let layout = Layout { grid, tags };
        let pairs = cells.clone().flat_map(|a| cells.clone().filter(move |&b| a < b).map(move |b| (a, b)));
        let sides =
            cells.clone().flat_map(|cell| Direction::ALL.map(|direction| Selector::Side { cell, direction }));
        let kinds: [(usize, Vec<Selector>); 8] = [
            (3, vec![Selector::Board, Selector::Corners, Selector::Edge, Selector::Interior]),
            (7, cells.clone().map(|cell| Selector::Neighbours { cell }).collect()),
            (2, cells.clone().map(|cell| Selector::Adjacent { cell }).collect()),
            (4, Family::Rows.members(&layout)),
            (4, Family::Columns.members(&layout)),
            (4, Family::Tags.members(&layout)),
            (3, sides.collect()),
            (1, pairs.map(|(a, b)| Selector::Between { a, b }).collect()),
        ];
        let lots = kinds.iter().enumerate().flat_map(|(index, (weight, _))| vec![index; *weight]).collect();
        let with_cells = |kind: Vec<Selector>| {
            kind.into_iter()
                .map(|set| (set, set.cells(&layout)))
                .filter(|(_, cells)| cells.len() >= 2)
                .collect()
        };
        let kinds = kinds.into_iter().map(|(_, kind)| with_cells(kind)).collect();
        Self { layout, solution, kinds, lots }
    }

    pub fn cells(&self, set: Selector) -> Cells {
        set.cells(&self.layout)
    }

    /// Whether `clue` would be true if `world` were the solution.
    pub fn would_hold(&self, clue: &Clue, world: Cells) -> bool {
        clue.constraints.iter().all(|part| part.holds(self.layout.grid, world))
    }

    /// How many of `cells` are in `state`.
    pub fn number(&self, cells: Cells, state: State) -> u8 {
        cells.in_state(state, self.solution).len()
    }

    /// Picks a kind of selector at random by weight, and returns all selectors of that kind.
    pub fn kind(&self, rng: &mut impl Rng) -> &[(Selector, Cells)] {
        self.lots.choose(rng).map_or(&[], |&index| &self.kinds[index])
    }
}
