//! What holds of every generated board.

use hunchless_engine::generator::generate;
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Level, Size};

use crate::board;

#[test]
fn boards_of_every_size_and_level_have_true_clues_and_can_be_finished() {
    for (seed, size) in (0..).zip(Size::all()) {
        for level in Level::all() {
            let puzzle = Puzzle::try_from(generate(size, level, seed.into()).unwrap().to_file()).unwrap();
            assert!(puzzle.waves(&mut { Budget::TAP }).unwrap().solved, "{size} at level {level}");
        }
    }
}

#[test]
fn a_seed_gives_one_board_and_another_seed_another() {
    assert_eq!(board("4x5", 3, 1), board("4x5", 3, 1));
    assert_ne!(board("4x5", 3, 1).solution, board("4x5", 3, 2).solution);
}
