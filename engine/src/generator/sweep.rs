//! Rejects boards that fall to a player who does not read, and only tries each square in turn. On the
//! smallest boards that can cost so few lockouts that it wins a race.

use crate::board::Board;
use crate::cells::State;
use crate::solver::Budget;

/// Whether trying both states of each square, in reading order and round again, makes at least one mistake for
/// each square that starts hidden.
pub(super) fn resists_sweeping(board: &Board) -> bool {
    let mut judge = board.judge();
    let enough = judge.hidden().len();
    let mut mistakes = 0;
    while !judge.hidden().is_empty() {
        for cell in judge.hidden() {
            let is_forced = |state| judge.forces(cell, state, Budget::TAP) == Ok(true);
            match State::BOTH.into_iter().position(is_forced) {
                Some(misses) => {
                    mistakes += misses;
                    board.reveal_to(&mut judge, cell);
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
