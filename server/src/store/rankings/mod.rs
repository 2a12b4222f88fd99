//! Standings, the pages of a ranking, and leagues.

pub mod leagues;
mod pages;
pub mod standings;

pub use pages::{RankingScope, parse_ranking_cursor};
pub use standings::RankingId;
