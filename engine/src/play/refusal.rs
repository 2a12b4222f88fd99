//! The reasons for which a play refuses a command.

use crate::cells::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    #[error("that square is already revealed")]
    AlreadyRevealed,
    #[error("the clues do not force that")]
    NotForced,
    #[error("this race has not begun")]
    NotBegun,
    #[error("you are locked out after a mistake")]
    LockedOut { wait_ms: u64 },
    #[error("this race has no hints")]
    NoHints,
    #[error("that square has no clue in your hand")]
    NotInHand,
    #[error("that country has already been guessed")]
    AlreadyGuessed,
    #[error("this game has no such move")]
    OtherGame,
    #[error("this play is over")]
    Over,
    #[error("the solver ran out of its work budget; the command was not counted as a mistake or a hint")]
    Undecided,
}
