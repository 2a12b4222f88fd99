//! The rules of Hunchless, as pure functions and state machines.
//!
//! Nothing here does I/O, reads a clock or puts a clue into words. The server runs this code natively and
//! the browser runs it as WebAssembly, so the two cannot disagree about a move.
//!
//! Start with [`Judge`], [`play::Play`] and [`room::Room`], which each have an example.
//!
//! # Layers
//!
//! A module imports only from its own row and the rows below it, and never in a cycle.
//!
//! | Modules | What they hold |
//! |---|---|
//! | `room`, `mystery`, `ranking`, `review`, `studio` | Rooms and their rounds; the flag game; the order of a ranking; looking back at plays; boards that people make |
//! | `play`, `generator` | One attempt at a board; making boards |
//! | `help`, `board` | Hints and explanations; a whole board with its solution |
//! | `judge`, `position`, `step`, `puzzle` | Judging a tap; a player's view; the easiest step; puzzle files |
//! | `solver`, `clue`, `score` | What constraints force; statements and their meaning; a solved board's score |
//! | `constraint`, `known`, `level` | The four constraints; a partly known board; levels and sizes |
//! | `cells`, `grid`, `ids`, `name`, `country`, `streak` | Value types |
//! | `text`, `tsv` | Reading typed text and codes; reading the tables of `data/` |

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
pub mod review;
pub mod room;
pub mod score;
pub mod solver;
mod step;
mod streak;
pub mod studio;
pub mod text;
mod tsv;

pub use board::Board;
pub use cells::{Cell, Cells, State};
pub use constraint::{Compare, Comparison, Constraint, Count, Part, Test};
pub use grid::{Direction, Grid, GridError};
pub use ids::{LinkId, Millis, PlayId, RoomCode, Seat, Seq};
pub use judge::Judge;
pub use known::Known;
pub use level::{Level, Size};
pub use name::{Name, NameError};
pub use position::{ClueId, Position, Revealed};
pub use streak::Streak;
