//! What a party plays, and who is in it.

use hunchless_engine::room::{Game, Mode};
use hunchless_engine::{Level, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Free,
    Daily,
    Coop,
    Race,
    Split,
    Mystery,
    MysteryCoop,
    MysteryRace,
}

impl Format {
    pub const fn game(self) -> Game {
        match self {
            Self::Mystery | Self::MysteryCoop | Self::MysteryRace => Game::Mystery,
            _ => Game::Deduction,
        }
    }

    /// The room's mode. `None` for a solo format.
    pub const fn mode(self) -> Option<Mode> {
        match self {
            Self::Free | Self::Daily | Self::Mystery => None,
            Self::Coop | Self::MysteryCoop => Some(Mode::Coop),
            Self::Race | Self::MysteryRace => Some(Mode::Race),
            Self::Split => Some(Mode::Split),
        }
    }
}

/// The composition of one party, and what it plays.
#[derive(Clone, Copy, Debug)]
pub struct PartySpec {
    pub format: Format,
    pub players: usize,
    pub spectators: usize,
    /// Spectators who never read their sockets.
    pub stalled: usize,
    pub size: Size,
    pub level: Level,
}

impl PartySpec {
    pub const fn is_race(&self) -> bool {
        matches!(self.format.mode(), Some(Mode::Race))
    }

    /// The number of members who read their sockets, and so must receive every move of a shared play.
    pub const fn readers(&self) -> usize {
        self.players + self.spectators
    }

    pub const fn sockets(&self) -> usize {
        self.readers() + self.stalled
    }
}
