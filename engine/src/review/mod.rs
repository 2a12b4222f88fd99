//! Looking back: the review of one play that is over, the squares that its hints gave, statistics over many,
//! and several players' runs at one board.

mod analysis;
mod hinted;
mod mistake;
mod route;
mod run;
mod statistics;

pub use analysis::{MAX_REVIEWED_MISTAKES, Review, TakenStep};
pub use hinted::hinted_squares;
pub use mistake::{Cause, ReviewedMistake};
pub use route::{EasiestStep, ReviewError};
pub use run::{Run, StickingPoint};
pub use statistics::{LevelStatistics, statistics};
