//! Boards for a solution that a maker has chosen.

use rand::Rng;

use super::builder;
use super::difficulty::Difficulty;
use super::seed::Seed;
use super::sweep::resists_sweeping;
use super::truth::Solution;
use crate::board::Board;
use crate::cells::Cells;
use crate::level::{Level, Size};

/// One level is tried this often, divided by the number of squares. Small boards are the hardest to fill and the
/// quickest to try.
const ATTEMPTS_BY_SQUARES: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBoard {
    #[error("no fair chain of clues was found for this solution at level {asked}; level {nearest} has one")]
    AtLevel { asked: Level, nearest: Level },
    #[error("no fair chain of clues was found for this solution at any level; mark more squares, or fewer")]
    AtAll,
}

fn search(size: Size, level: Level, marked: Cells, rng: &mut impl Rng) -> Option<Board> {
    let difficulty = Difficulty::new(size.grid(), level);
    let attempts = ATTEMPTS_BY_SQUARES / usize::from(size.grid().all().len());
    (0..attempts)
        .find_map(|_| builder::build(&difficulty, Solution::Exactly(marked), rng).filter(resists_sweeping))
}

/// A board on which exactly the `marked` squares are in state 1. They must be on the board.
pub fn generate_for(size: Size, level: Level, marked: Cells, seed: Seed) -> Result<Board, NoBoard> {
    let mut rng = seed.rng();
    at_or_near(level, |level| search(size, level, marked, &mut rng))
}

fn at_or_near(level: Level, search: impl FnMut(Level) -> Option<Board>) -> Result<Board, NoBoard> {
    let mut levels: Vec<Level> = Level::all().collect();
    levels.sort_by_key(|other| other.number().abs_diff(level.number()));
    match levels.into_iter().find_map(search) {
        Some(board) if board.level == level => Ok(board),
        Some(board) => Err(NoBoard::AtLevel { asked: level, nearest: board.level }),
        None => Err(NoBoard::AtAll),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::generate;

    #[test]
    fn of_the_levels_that_have_a_board_the_nearest_is_offered_and_of_two_the_easier() {
        let level = |number: i64| Level::try_from(number).unwrap();
        let found = |asked, possible: &[u8]| {
            let board = |level| generate("3x3".parse().unwrap(), level, 1.into()).ok();
            at_or_near(level(asked), |level| board(level).filter(|_| possible.contains(&level.number())))
                .map(|board| board.level)
        };
        assert_eq!(found(4, &[3, 4, 5]), Ok(level(4)));
        assert_eq!(found(4, &[1, 5]), Err(NoBoard::AtLevel { asked: level(4), nearest: level(5) }));
        assert_eq!(found(4, &[2, 6]), Err(NoBoard::AtLevel { asked: level(4), nearest: level(2) }));
        assert_eq!(found(4, &[]), Err(NoBoard::AtAll));
    }
}
