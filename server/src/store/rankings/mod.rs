//! Standings, the pages of a ranking, and leagues.

pub mod leagues;
mod pages;
pub mod standings;

pub use leagues::{MAX_LEAGUES, MAX_MEMBERS, NotJoined};
pub use pages::{RankKey, RankingScope};
pub use standings::RankingId;
