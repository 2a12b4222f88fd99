//! Each statement against its plain reading, worked out from coordinates on every world of a small board.

use hunchless_engine::clue::{Amount, Family, Layout, Relation, Selector, Statement};
use hunchless_engine::{Cell, Cells, Direction, State};

use crate::generator::EVERY_KIND;

type Place = (i32, i32);

struct Reading<'a> {
    layout: &'a Layout,
    world: Cells,
}

fn step(direction: Direction) -> Place {
    match direction {
        Direction::Up => (0, -1),
        Direction::Down => (0, 1),
        Direction::Left => (-1, 0),
        Direction::Right => (1, 0),
    }
}

fn is(amount: Amount, found: usize, total: usize) -> bool {
    match amount {
        Amount::Exactly { n } => found == usize::from(n),
        Amount::AtLeast { n } => found >= usize::from(n),
        Amount::AtMost { n } => found <= usize::from(n),
        Amount::None => found == 0,
        Amount::All => found == total,
        Amount::Odd => found % 2 == 1,
        Amount::Even => found.is_multiple_of(2),
    }
}

impl Reading<'_> {
    fn place(&self, cell: Cell) -> Place {
        let width = i32::from(self.layout.grid.width());
        (cell.index() as i32 % width, cell.index() as i32 / width)
    }

    fn distance(&self, a: Cell, b: Cell) -> i32 {
        (self.place(a).0 - self.place(b).0).abs() + (self.place(a).1 - self.place(b).1).abs()
    }

    fn squares(&self, set: Selector) -> Vec<Cell> {
        let grid = self.layout.grid;
        let belongs = |&square: &Cell| {
            let (x, y) = self.place(square);
            let from = |cell| (x - self.place(cell).0, y - self.place(cell).1);
            let outer =
                [x == 0 || x + 1 == i32::from(grid.width()), y == 0 || y + 1 == i32::from(grid.height())];
            match set {
                Selector::Board => true,
                Selector::Square { cell } => square == cell,
                Selector::Neighbours { cell } => from(cell).0.abs().max(from(cell).1.abs()) == 1,
                Selector::Adjacent { cell } => self.distance(square, cell) == 1,
                Selector::Row { row } => y == i32::from(row),
                Selector::Column { column } => x == i32::from(column),
                Selector::Corners => outer == [true, true],
                Selector::Edge => outer.contains(&true),
                Selector::Interior => outer == [false, false],
                Selector::Side { cell, direction } => {
                    (from(cell).0.signum(), from(cell).1.signum()) == step(direction)
                }
                Selector::Between { a, b } => {
                    ![a, b].contains(&square)
                        && self.distance(a, square) + self.distance(square, b) == self.distance(a, b)
                }
                Selector::Tag { tag } => self.layout.tags[square.index()] == tag,
            }
        };
        grid.all().into_iter().filter(belongs).collect()
    }

    fn state(&self, cell: Cell) -> State {
        State::of(cell, self.world)
    }

    fn those(&self, set: Selector, state: State) -> Vec<Cell> {
        self.squares(set).into_iter().filter(|&cell| self.state(cell) == state).collect()
    }

    fn numbers(&self, family: Family, state: State) -> Vec<usize> {
        family.members(self.layout).into_iter().map(|set| self.those(set, state).len()).collect()
    }

    fn is_true(&self, says: Statement) -> bool {
        let number = |set, state| self.those(set, state).len();
        let shared =
            |a, b, state| self.those(a, state).iter().filter(|cell| self.squares(b).contains(cell)).count();
        match says {
            Statement::Count { set, state, amount } => {
                is(amount, number(set, state), self.squares(set).len())
            }
            Statement::Overlap { a, b, state, amount } => {
                is(amount, shared(a, b, state), shared(a, b, state) + shared(a, b, state.other()))
            }
            Statement::Beside { set, direction, state, amount } => {
                let next = |&cell: &Cell| {
                    (self.place(cell).0 + step(direction).0, self.place(cell).1 + step(direction).1)
                };
                let places: Vec<Place> =
                    self.those(Selector::Board, state).into_iter().map(|cell| self.place(cell)).collect();
                is(
                    amount,
                    self.squares(set).iter().filter(|cell| places.contains(&next(cell))).count(),
                    self.squares(set).len(),
                )
            }
            Statement::Share { a, b, state, n, m } => {
                number(a, state) == usize::from(m) && shared(a, b, state) == usize::from(n)
            }
            Statement::OneOf { cell, set, state, n } => {
                self.those(set, state).contains(&cell)
                    && n.map_or(number(set, state) >= 2, |n| number(set, state) == usize::from(n))
            }
            Statement::Compare { a, a_state, relation: Relation::More, b, b_state } => {
                number(a, a_state) > number(b, b_state)
            }
            Statement::Compare { a, a_state, relation: Relation::AsMany, b, b_state } => {
                number(a, a_state) == number(b, b_state)
            }
            Statement::Implies { a, a_state, b, b_state } => {
                self.state(a) != a_state || self.state(b) == b_state
            }
            Statement::ExactlyOne { a, b, state } => (self.state(a) == state) != (self.state(b) == state),
            Statement::Alike { a, b } => self.state(a) == self.state(b),
            Statement::Different { a, b } => self.state(a) != self.state(b),
            Statement::Nearest { cell, state, steps } => {
                let others = self.those(Selector::Board, state).into_iter().filter(|&other| other != cell);
                others.map(|other| self.distance(cell, other)).min() == Some(steps.into())
            }
            Statement::Connected { set, state, both } => {
                let mut apart = self.those(set, state);
                let enough = if both { apart.len() == 2 } else { !apart.is_empty() };
                let mut joined: Vec<Cell> = apart.pop().into_iter().collect();
                while let Some(next) =
                    apart.iter().position(|&a| joined.iter().any(|&b| self.distance(a, b) == 1))
                {
                    joined.push(apart.remove(next));
                }
                enough && apart.is_empty()
            }
            Statement::Most { set, state } => {
                self.numbers(set.family().unwrap(), state)
                    .iter()
                    .filter(|&&other| other >= number(set, state))
                    .count()
                    == 1
            }
            Statement::Only { set, state, n } => {
                number(set, state) == usize::from(n)
                    && self.is_true(Statement::OnlyOne { family: set.family().unwrap(), state, n })
            }
            Statement::OnlyOne { family, state, n } => {
                self.numbers(family, state).iter().filter(|&&found| found == usize::from(n)).count() == 1
            }
            Statement::Each { family, state, amount } => {
                self.numbers(family, state).into_iter().all(|found| is(amount, found, usize::MAX))
            }
        }
    }
}

#[test]
fn constraints_hold_in_just_the_worlds_where_their_statement_is_true() {
    let mut forms = std::collections::BTreeSet::new();
    for board in EVERY_KIND.iter().filter(|board| board.layout.grid.all().len() <= 24) {
        let layout = &board.layout;
        let all = board.layout.grid.all();
        // Worlds near the solution, where a statement is true often enough to be tested both ways.
        let changes = (0..300_u64)
            .map(|index| index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
            .map(|bits| all & Cells(bits >> 8 & bits >> 36));
        for clue in board.clues.iter().flatten() {
            forms.insert(clue.says.form());
            for world in changes.clone().map(|change| board.solution ^ change) {
                let holds = clue.meaning().iter().all(|constraint| constraint.holds(layout.grid, world));
                assert_eq!(
                    holds,
                    Reading { layout, world }.is_true(clue.says),
                    "{:?} {:?}",
                    clue.says,
                    layout.grid.draw(world)
                );
            }
        }
    }
    assert_eq!(forms.len(), 16);
}
