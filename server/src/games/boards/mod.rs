//! Where boards come from: made on demand on threads of their own, or derived from a date.

mod edition;
mod generated;
mod generator;
mod source;
mod themes;

pub use edition::Edition;
pub use generated::Generated;
pub use source::Boards;
