//! Rejects boards that fall to a player who does not read, and only tries each square in turn. On the
//! smallest boards that can cost so few lockouts that it wins a race.

use crate::board::Board;
use crate::cells::{Cell, State};
use crate::clue::Clue;
use crate::judge::Judge;
use crate::solver::Budget;

/// Whether trying both states of each square, in reading order and round again, makes at least one mistake for
/// each square that starts hidden.
pub(super) fn resists_sweeping(board: &Board) -> bool {
    let mut judge = Judge::new(board.layout.grid, board.opening.iter().map(Clue::meaning));
    let reveal = |judge: &mut Judge, cell: Cell| {
        judge.reveal(cell, State::of(cell, board.solution), board.clue(cell).map(Clue::meaning));
    };
    for cell in board.initial {
        reveal(&mut judge, cell);
    }

    let enough = judge.hidden().len();
    let mut mistakes = 0;
    while !judge.hidden().is_empty() {
        for cell in judge.hidden() {
            let is_forced = |state| judge.forces(cell, state, Budget::TAP) == Ok(true);
            match State::BOTH.into_iter().position(is_forced) {
                Some(misses) => {
                    mistakes += misses;
                    reveal(&mut judge, cell);
                }
                None => mistakes += State::BOTH.len(),
            }
            if mistakes >= usize::from(enough) {
                return true;
            }
        }
    }
    false
}
