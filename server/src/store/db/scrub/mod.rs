//! Leaves no trace of a deleted account in a SQLite file.
//!
//! `secure_delete` zeroes a row where it lies, but not the stale copies that SQLite leaves behind when it moves
//! rows between pages. So after an account is deleted, each table that held what its owner typed is copied to
//! fresh pages, and its old pages are freed, which zeroes them. That goes in small steps through a [`Shadow`],
//! so moves are committed in between, however large the table is.

mod phases;
mod shadow;
#[cfg(test)]
mod tests;

pub use phases::{
    BOARD_TEXTS, PERSONAL, ROWS_PER_STEP, Scrub, discard_shadows, is_shadow, request, request_table,
    requested,
};
