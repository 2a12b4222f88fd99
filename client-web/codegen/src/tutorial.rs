//! The tutorial's board. Its statements are chosen to teach, and the engine gives them their meaning.

use hunchless_engine::clue::{Amount, Clue, Layout, Relation, Selector, Statement, Tag};
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Board, Cell, Grid, State};
use serde_json::json;

use crate::Outcome;

/// Prints every square with its state and clue, and the waves in which they are forced.
pub fn print() -> Outcome {
    let layout = Layout { grid: Grid::new(3, 3)?, tags: [0, 1, 2, 2, 0, 1, 1, 2, 0].map(Tag).into() };
    let cell = |index: i64| Cell::try_from(index);
    let count = |set, amount| Some(Statement::Count { set, state: State::One, amount });
    let exactly = |n| Amount::Exactly { n };
    let a = Selector::Row { row: 2 };
    let b = Selector::Row { row: 1 };
    let statements = [
        // First a square given outright, then a count, then neighbours with their diagonals.
        count(Selector::Square { cell: cell(1)? }, Amount::All),
        count(Selector::Row { row: 0 }, exactly(2)),
        count(Selector::Neighbours { cell: cell(2)? }, exactly(1)),
        None,
        // These two force nothing apart. Together they settle two squares, and leave two that would be a guess.
        count(Selector::Column { column: 0 }, exactly(1)),
        count(Selector::Neighbours { cell: cell(4)? }, exactly(3)),
        None,
        None,
        Some(Statement::Compare { a, a_state: State::One, relation: Relation::More, b, b_state: State::One }),
    ];
    let clues = statements.map(|says| says.map(|says| Clue::new(says, &layout))).into();
    let solution = [cell(1)?, cell(2)?, cell(6)?].into_iter().collect();
    let board = Board {
        layout,
        level: 1.try_into()?,
        effort: 1,
        solution,
        initial: cell(0)?.into(),
        opening: Vec::new(),
        clues,
    };
    let waves = Puzzle::try_from(board.to_file())?.waves(&mut { Budget::TAP })?;
    if !waves.solved {
        return Err("the tutorial's board cannot be finished".into());
    }
    let squares: Vec<_> = board.layout.grid.all().into_iter().map(|cell| board.reveal(cell)).collect();
    let tags = &board.layout.tags;
    let initial = board.initial;
    println!(
        "{}",
        json!({ "width": 3, "height": 3, "tags": tags, "initial": initial, "squares": squares, "waves": waves.waves })
    );
    Ok(())
}
