//! `Clue`, and the translation of each statement into the constraints that define its meaning.

use serde::{Deserialize, Serialize};

use super::selector::{Layout, Selector};
use super::statement::{Amount, Relation, Statement};
use crate::cells::{Cell, Cells, State};
use crate::constraint::{Compare, Comparison, Constraint, Count, Part, Test};

/// A statement and the constraints that define its meaning. The constraints are sent and stored with the
/// statement, so a client can solve with a statement that it cannot word, and a stored board keeps its
/// meaning in later releases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Clue {
    pub says: Statement,
    /// The meaning of the statement: all of these constraints hold.
    pub constraints: Vec<Constraint>,
}

impl Clue {
    pub fn new(says: Statement, layout: &Layout) -> Self {
        Self { says, constraints: constraints(says, layout) }
    }

    pub fn meaning(&self) -> &[Constraint] {
        &self.constraints
    }
}

fn count(cells: Cells, state: State, amount: Amount) -> Constraint {
    let test = match amount {
        Amount::Exactly { n } => Test::Eq { n: n.into() },
        Amount::AtLeast { n } => Test::Ge { n: n.into() },
        Amount::AtMost { n } => Test::Le { n: n.into() },
        Amount::None => Test::Eq { n: 0 },
        Amount::All => Test::Eq { n: cells.len().into() },
        Amount::Odd => Test::Odd,
        Amount::Even => Test::Even,
    };
    Constraint::count(cells, state, test)
}

/// One side of a comparison: the number of `cells` in `state`.
struct Operand {
    cells: Cells,
    state: State,
}

fn compare(left: Operand, op: Comparison, right: Operand) -> Constraint {
    Constraint::Compare(Compare {
        a: left.cells,
        a_state: left.state,
        op,
        b: right.cells,
        b_state: right.state,
    })
}

/// The constraint that exactly `matching` of `sets` have exactly `n` squares in `state`.
fn having(matching: i32, sets: Vec<Cells>, state: State, n: u8) -> Constraint {
    let part = |cells| Part::Count(Count { cells, state, test: Test::Eq { n: n.into() } });
    Constraint::Among { of: sets.into_iter().map(part).collect(), test: Test::Eq { n: matching } }
}

fn constraints(statement: Statement, layout: &Layout) -> Vec<Constraint> {
    let grid = layout.grid;
    let of = |set: Selector| set.cells(layout);
    let pair = |a: Cell, b: Cell| Cells::from(a) | b;
    let rivals = |set: Selector| -> Vec<Cells> {
        let family = set.family().map(|family| family.members(layout)).unwrap_or_default();
        family.into_iter().filter(|other| *other != set).map(of).collect()
    };
    let exactly = |n| Amount::Exactly { n };
    match statement {
        Statement::Count { set, state, amount } => vec![count(of(set), state, amount)],
        Statement::Overlap { a, b, state, amount } => vec![count(of(a) & of(b), state, amount)],
        Statement::Beside { set, direction, state, amount } => {
            vec![count(grid.shift(of(set), direction), state, amount)]
        }
        Statement::Share { a, b, state, n, m } => {
            vec![count(of(a), state, exactly(m)), count(of(a) & of(b), state, exactly(n))]
        }
        Statement::OneOf { cell, set, state, n } => {
            vec![
                count(cell.into(), state, Amount::All),
                count(of(set), state, n.map_or(Amount::AtLeast { n: 2 }, exactly)),
            ]
        }
        Statement::Compare { a, a_state, relation, b, b_state } => {
            let op = if relation == Relation::More { Comparison::Gt } else { Comparison::Eq };
            let left = Operand { cells: of(a), state: a_state };
            let right = Operand { cells: of(b), state: b_state };
            vec![compare(left, op, right)]
        }
        Statement::Implies { a, a_state, b, b_state } => {
            let left = Operand { cells: a.into(), state: a_state };
            let right = Operand { cells: b.into(), state: b_state };
            vec![compare(left, Comparison::Le, right)]
        }
        Statement::ExactlyOne { a, b, state } => vec![count(pair(a, b), state, exactly(1))],
        Statement::Alike { a, b } => vec![count(pair(a, b), State::One, Amount::Even)],
        Statement::Different { a, b } => vec![count(pair(a, b), State::One, Amount::Odd)],
        Statement::Nearest { cell, state, steps } => {
            let nearer = grid.within(cell, steps.saturating_sub(1));
            let none_nearer = (steps > 1).then(|| count(nearer - cell, state, Amount::None));
            none_nearer
                .into_iter()
                .chain([count(grid.within(cell, steps) - nearer, state, Amount::AtLeast { n: 1 })])
                .collect()
        }
        Statement::Connected { set, state, both } => {
            let amount = if both { exactly(2) } else { Amount::AtLeast { n: 1 } };
            vec![count(of(set), state, amount), Constraint::Connected { cells: of(set), state }]
        }
        Statement::Most { set, state } => {
            let operand = |cells| Operand { cells, state };
            let beats = |rival| compare(operand(of(set)), Comparison::Gt, operand(rival));
            rivals(set).into_iter().map(beats).collect()
        }
        Statement::Only { set, state, n } => {
            vec![count(of(set), state, exactly(n)), having(0, rivals(set), state, n)]
        }
        Statement::OnlyOne { family, state, n } => {
            vec![having(1, family.members(layout).into_iter().map(of).collect(), state, n)]
        }
        Statement::Each { family, state, amount } => {
            family.members(layout).into_iter().map(|set| count(of(set), state, amount)).collect()
        }
    }
}
