//! What the rooms play in a comparison.

use std::time::Duration;

use super::servers::ServerKind;
use crate::bots::{Codec, Format, PartySpec};
use crate::{Result, unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Workload {
    /// Correct taps on 8x8 boards that are dealt between stages
    Bursts,
    /// Round after round on 4x5 boards, with some mistakes and chat
    Rounds,
}

impl Workload {
    pub(super) fn spec(self) -> Result<PartySpec> {
        let size = match self {
            // The largest boards last longest.
            Self::Bursts => "8x8",
            Self::Rounds => "4x5",
        };
        let size = size.parse().map_err(unreadable)?;
        let level = "1".parse().map_err(unreadable)?;
        Ok(PartySpec { format: Format::Coop, players: 8, spectators: 0, stalled: 0, size, level })
    }

    pub(super) const fn stage_length(self) -> Duration {
        match self {
            Self::Bursts => Duration::from_secs(4),
            Self::Rounds => Duration::from_secs(20),
        }
    }

    /// A rate that every server holds, at which their CPU per tap is compared.
    pub(super) const fn equal_rate(self) -> u32 {
        match self {
            Self::Bursts => 3000,
            Self::Rounds => 1500,
        }
    }

    /// A relay has no boards, and so no rounds.
    pub(super) fn runs_on(self, server: ServerKind) -> bool {
        self == Self::Bursts || server.codec() != Codec::Relay
    }
}
