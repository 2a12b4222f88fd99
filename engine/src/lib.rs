//! The rules of Hunchless, as pure functions and state machines.
//!
//! Nothing here does I/O, reads a clock or knows a sentence. The server runs this code natively and
//! the browser runs it as WebAssembly, so the two cannot disagree about a move.

mod board;
mod cells;
pub mod clue;
mod constraint;
mod country;
pub mod generator;
mod grid;
pub mod help;
mod ids;
mod judge;
mod known;
mod level;
pub mod mystery;
mod name;
pub mod play;
mod position;
pub mod puzzle;
pub mod ranking;
pub mod room;
pub mod score;
pub mod solver;
mod step;
mod streak;
mod text;
mod tsv;

pub use board::Board;
pub use cells::{Cell, Cells, State};
pub use constraint::{Compare, Comparison, Constraint, Count, Part, Test};
pub use grid::{Direction, Grid, GridError};
pub use ids::{Millis, PlayId, RoomCode, Seat, Seq};
pub use judge::Judge;
pub use known::Known;
pub use level::{Level, Size};
pub use name::{Name, NameError};
pub use position::{ClueId, Position, Revealed};
pub use streak::Streak;
