//! Finds slurs and obscenities in English, Portuguese and Spanish, and lets through the names and
//! words that merely contain one.
//!
//! A text is read as written, and then with each kind of disguise undone (`reading`). Aho-Corasick
//! finds the listed words in each reading (`dictionary`). A match counts if it lies on word
//! boundaries, or in a compound of known words, and no allowed word covers it (`filter`).

mod dictionary;
mod filter;
mod list;
mod reading;

pub use filter::WordFilter;
pub use list::{Cause, List, ListError};
