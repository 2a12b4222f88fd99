//! Boards that people make: their own words for one, and puzzle files that they bring.

mod text;
mod worded;

pub use text::{BoardText, Field, Gender, Labels, StateWord, StateWords, TextError};
pub use worded::{Place, WordedError, WordedPuzzle};
