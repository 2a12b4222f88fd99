//! The board generator. It works backwards: it draws the solution, then adds true clues until they reveal all
//! of it.

mod builder;
mod difficulty;
mod generate;
mod sampler;
mod seed;
mod split;
mod truth;
mod variety;

pub use generate::{GenerationFailed, VERSION, generate, generate_split};
pub use seed::Seed;
