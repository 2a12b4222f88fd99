//! Draws a layout, a solution, and statements that are true of them.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::clue::{Amount, Layout, Relation, Selector, Statement, Tag};
use crate::{Cells, Grid, State};

pub(super) struct Truth {
    pub layout: Layout,
    pub solution: Cells,
    /// Every selector of two squares or more, sorted by kind.
    selectors: Vec<Vec<Selector>>,
}

impl Truth {
    pub fn draw(grid: Grid, rng: &mut impl Rng) -> Self {
        let squares = grid.all().len();
        let tag_count = (squares / 4).clamp(3, Tag::MAX);
        let mut tags: Vec<Tag> = (0..squares).map(|index| Tag(index % tag_count)).collect();
        tags.shuffle(rng);
        let mut cells: Vec<_> = grid.all().into_iter().collect();
        cells.shuffle(rng);
        let ones = rng.random_range(squares / 3..=squares * 3 / 5);
        let solution = cells.iter().copied().take(ones.into()).collect();

        let pairs = cells.iter().flat_map(|&a| cells.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
        let mut selectors: Vec<Vec<Selector>> = vec![
            vec![Selector::Board, Selector::Corners, Selector::Edge],
            cells.iter().map(|&cell| Selector::Neighbours { cell }).collect(),
            (0..grid.height()).map(|row| Selector::Row { row }).collect(),
            (0..grid.width()).map(|column| Selector::Column { column }).collect(),
            pairs.map(|(a, b)| Selector::Between { a, b }).collect(),
            (0..tag_count).map(|tag| Selector::Tag { tag: Tag(tag) }).collect(),
        ];
        let layout = Layout { grid, tags };
        selectors.iter_mut().for_each(|kind| kind.retain(|selector| selector.cells(&layout).len() >= 2));
        Self { layout, solution, selectors }
    }

    fn number(&self, set: Selector, state: State) -> u8 {
        set.cells(&self.layout).in_state(state, self.solution).len()
    }

    /// A true statement, or `None` when the draw led to nothing worth saying.
    pub fn statement(&self, rng: &mut impl Rng) -> Option<Statement> {
        let kind = self.selectors.choose(rng)?;
        let (set, state) = (*kind.choose(rng)?, *State::BOTH.choose(rng)?);
        let n = self.number(set, state);
        if rng.random_ratio(3, 5) {
            let amount = match rng.random_range(0..4_u8) {
                _ if n == 0 => Amount::None,
                _ if n == set.cells(&self.layout).len() => Amount::All,
                0 => Amount::AtLeast { n },
                1 => Amount::AtMost { n },
                _ => Amount::Exactly { n },
            };
            return Some(Statement::Count { set, state, amount });
        }
        let other = *kind.iter().choose(rng)?;
        let other_state = if other == set { state.other() } else { state };
        let relation = match n.checked_sub(self.number(other, other_state))? {
            0 => Relation::AsMany,
            _ => Relation::More,
        };
        Some(Statement::Compare { a: set, a_state: state, relation, b: other, b_state: other_state })
    }
}
