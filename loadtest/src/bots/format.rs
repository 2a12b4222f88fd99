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

    /// None for what is played alone.
    pub const fn mode(self) -> Option<Mode> {
        match self {
            Self::Free | Self::Daily | Self::Mystery => None,
            Self::Coop | Self::MysteryCoop => Some(Mode::Coop),
            Self::Race | Self::MysteryRace => Some(Mode::Race),
            Self::Split => Some(Mode::Split),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lineup {
    pub format: Format,
    pub players: usize,
    pub spectators: usize,
    /// Spectators who never read their sockets.
    pub stalled: usize,
    pub size: Size,
    pub level: Level,
}

impl Lineup {
    pub const fn is_race(&self) -> bool {
        matches!(self.format.mode(), Some(Mode::Race))
    }

    /// Those who must be shown every move of a shared play.
    pub const fn readers(&self) -> usize {
        self.players + self.spectators
    }

    pub const fn sockets(&self) -> usize {
        self.readers() + self.stalled
    }
}
