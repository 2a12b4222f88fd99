//! The board generator. It works backwards: it draws the solution, then adds true clues until they reveal all
//! of it.

mod alternatives;
mod builder;
mod clue_search;
mod difficulty;
mod generate;
mod pacing;
mod phrasing;
mod route;
mod sampler;
mod seed;
mod split;
mod sweep;
mod truth;
mod variety;

pub use generate::{GenerationFailed, VERSION, generate, generate_split};
pub use seed::Seed;
