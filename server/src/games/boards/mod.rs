//! Where boards come from: made ahead or on demand on threads of their own, derived from a date, or read from a file.

mod edition;
mod generated;
mod generator;
mod made;
mod public;
pub mod puzzle_files;
mod recipe;
mod refusals;
mod source;
mod stock;
mod supply;
mod themes;

pub use edition::Edition;
pub use generated::{ChosenBoard, Generated, new_play_id};
pub use public::PublicBoard;
pub use source::Boards;
