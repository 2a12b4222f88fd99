//! Help for players: hints, their explanations, counter-examples, and the squares that each clue covers. All
//! of it is computed from a `Position`, and so from visible clues alone.

mod chain;
mod counter_example;
mod explanation;
mod hint;
mod inspection;
mod line;
mod proof;
mod standing;

pub use hint::Hint;
pub use inspection::Inspection;
pub use line::Line;
pub use proof::Proof;
pub use standing::Standing;
