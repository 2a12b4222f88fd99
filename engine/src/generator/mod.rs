//! The board generator. It works backwards: it draws the solution, then adds true clues until they reveal all
//! of it.

mod alternatives;
mod builder;
mod clue_search;
mod difficulty;
mod generate;
mod given;
mod pacing;
mod phrasing;
mod route;
mod sampler;
mod seed;
mod split;
mod sweep;
mod truth;
mod variety;

pub(crate) use difficulty::level_of;
pub use generate::{GenerationFailed, VERSION, generate, generate_split, size_for_split};
pub use given::{NoBoard, generate_for};
pub use seed::Seed;
pub use split::{HandDeal, deal_hands};
