//! The solver against the walk, on clues that no generator would write.

use hunchless_engine::solver::walk::{self, WalkError};
use hunchless_engine::solver::{self, Budget, OutOfBudget, Rule, SolveError};
use hunchless_engine::{Cells, Compare, Comparison, Constraint, Count, Grid, Known, Part, State, Test};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::{cell, seeded};

fn cells(grid: Grid) -> impl Strategy<Value = Cells> {
    let bits = || any::<u64>();
    prop_oneof![
        bits(),
        (bits(), bits()).prop_map(|(a, b)| a & b),
        (bits(), bits()).prop_map(|(a, b)| a | b),
        (0..grid.height()).prop_map(move |row| grid.row(row).0),
        (0..grid.all().len()).prop_map(move |index| grid.neighbours(cell(index.into())).0),
        (0..grid.all().len()).prop_map(|index| 1 << index),
        Just(u64::MAX),
    ]
    .prop_map(move |bits| Cells(bits) & grid.all())
}

fn test(most: u8) -> impl Strategy<Value = Test> {
    let tests = |n| {
        select(vec![
            Test::Eq { n },
            Test::Eq { n },
            Test::Ge { n },
            Test::Le { n },
            Test::Gt { n },
            Test::Odd,
            Test::Even,
        ])
    };
    (-1..=i32::from(most) + 1).prop_flat_map(tests)
}

fn part(grid: Grid) -> impl Strategy<Value = Part> {
    let state = || select(&State::BOTH[..]);
    let count = (cells(grid), state())
        .prop_flat_map(|(cells, state)| test(cells.len()).prop_map(move |test| Count { cells, state, test }));
    let order = select(&[Comparison::Eq, Comparison::Ge, Comparison::Le, Comparison::Gt][..]);
    let compare = (cells(grid), state(), order, cells(grid), state())
        .prop_map(|(a, a_state, op, b, b_state)| Compare { a, a_state, op, b, b_state });
    prop_oneof![count.prop_map(Part::Count), compare.prop_map(Part::Compare)]
}

fn constraint(grid: Grid) -> impl Strategy<Value = Constraint> {
    let plain = part(grid).prop_map(|part| match part {
        Part::Count(count) => Constraint::Count(count),
        Part::Compare(compare) => Constraint::Compare(compare),
    });
    let connected = (cells(grid), select(&State::BOTH[..]))
        .prop_map(|(cells, state)| Constraint::Connected { cells, state });
    let among = (prop::collection::vec(part(grid), 0..5), test(3))
        .prop_map(|(of, test)| Constraint::Among { of, test });
    prop_oneof![3 => plain, 1 => connected, 1 => among]
}

/// A grid of any shape with at most 13 hidden squares, and clues that are true of one world or arbitrary.
fn position() -> impl Strategy<Value = (Grid, Known, Vec<Constraint>)> {
    let shapes =
        select(&[(1, 1), (3, 1), (1, 9), (3, 3), (4, 3), (4, 5), (5, 4), (8, 8), (64, 1), (2, 32)][..]);
    shapes.prop_flat_map(|(width, height)| {
        let grid = Grid::new(width, height).unwrap();
        let hidden = prop::collection::vec(0..i64::from(grid.all().len()), 1..=13);
        (hidden, any::<u64>(), prop::collection::vec(constraint(grid), 0..14), 0..4).prop_map(
            move |(hidden, world, mut constraints, truthful)| {
                let hidden: Cells = hidden.into_iter().map(cell).collect();
                match truthful {
                    0 => constraints.truncate(4),
                    _ => constraints.retain(|constraint| constraint.holds(grid, Cells(world))),
                }
                (grid, Known::showing(grid.all() - hidden, Cells(world)), constraints)
            },
        )
    })
}

#[test]
fn the_solver_equals_the_walk_on_forcing_stuck_and_contradictory_clues() {
    let seen = [const { std::cell::Cell::new(0) }; 3];
    let mut runner = TestRunner::new(seeded(6000));
    let outcome = runner.run(&position(), |(grid, known, constraints)| {
        let rules = Rule::compile(grid, &constraints);
        let found = solver::forced(known, &rules, &mut { Budget::FILE });
        let world = solver::world(known, &rules, Cells::NONE, &mut { Budget::FILE }).unwrap();
        let Ok(expected) = walk::forced(grid, known, &constraints) else {
            seen[0].update(|count| count + 1);
            prop_assert_eq!((found, world), (Err(SolveError::Contradiction), None));
            return Ok(());
        };
        seen[1 + usize::from(expected == Known::NOTHING)].update(|count| count + 1);
        prop_assert_eq!(found, Ok(expected));
        let world = world.unwrap();
        prop_assert_eq!(Known::showing(known.cells(), world), known);
        prop_assert!(constraints.iter().all(|constraint| constraint.holds(grid, world)));
        for (cell, state) in
            (grid.all() - known.cells()).into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state)))
        {
            let forces = solver::forces(known, &rules, cell, state, &mut { Budget::FILE });
            prop_assert_eq!(forces, Ok(expected.state(cell) == Some(state)));
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.iter().all(|count| count.get() > 600), "contradictory, forcing, stuck: {seen:?}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_short_budget_gives_an_error_or_the_right_answer((grid, known, constraints) in position(), steps in 0..60_u64) {
        let rules = Rule::compile(grid, &constraints);
        let hurried = solver::forced(known, &rules, &mut Budget(steps));
        if hurried != Err(OutOfBudget.into()) {
            prop_assert_eq!(hurried, solver::forced(known, &rules, &mut { Budget::FILE }));
        }
    }
}

#[test]
fn the_walk_refuses_more_than_21_free_squares() {
    let grid = Grid::new(11, 2).unwrap();
    assert_eq!(walk::forced(grid, Known::NOTHING, &[]), Err(WalkError::TooManyFree(22)));
    assert_eq!(walk::forced(grid, Known::NOTHING.with(cell(0), State::One), &[]), Ok(Known::NOTHING));
}

#[test]
fn two_totals_over_a_whole_large_board_force_the_square_they_differ_by() {
    let grid = Grid::new(8, 8).unwrap();
    let last = cell(63);
    for tests in [[Test::Eq { n: 30 }, Test::Eq { n: 29 }], [Test::Even, Test::Odd]] {
        let totals = [(grid.all(), tests[0]), (grid.all() - last, tests[1])];
        let rules =
            Rule::compile(grid, &totals.map(|(cells, test)| Constraint::count(cells, State::One, test)));
        let forced = solver::forced(Known::NOTHING, &rules, &mut { Budget::TAP });
        assert_eq!(forced, Ok(Known::NOTHING.with(last, State::One)));
    }
}
