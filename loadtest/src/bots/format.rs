//! What a party plays, and who is in it.

use hunchless_engine::room::{Game, Mode, TeamCount};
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
    TeamsCoop,
    TeamsSplit,
    MysteryTeams,
}

impl Format {
    pub const fn game(self) -> Game {
        match self {
            Self::Mystery | Self::MysteryCoop | Self::MysteryRace | Self::MysteryTeams => Game::Mystery,
            _ => Game::Deduction,
        }
    }

    /// The room's mode. `None` for a solo format.
    pub const fn mode(self) -> Option<Mode> {
        match self {
            Self::Free | Self::Daily | Self::Mystery => None,
            Self::Coop | Self::MysteryCoop | Self::TeamsCoop | Self::MysteryTeams => Some(Mode::Coop),
            Self::Race | Self::MysteryRace => Some(Mode::Race),
            Self::Split | Self::TeamsSplit => Some(Mode::Split),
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
    /// How many teams of about four race each other. Fewer than four players stay one team.
    pub fn teams(&self) -> Option<TeamCount> {
        let wants_teams =
            matches!(self.format, Format::TeamsCoop | Format::TeamsSplit | Format::MysteryTeams);
        (wants_teams && self.players >= 4).then(|| TeamCount::for_players(self.players))
    }

    pub fn is_race(&self) -> bool {
        self.format.mode() == Some(Mode::Race) || self.teams().is_some()
    }

    /// The number of members who read their sockets, and so must receive every move of a shared play.
    pub const fn readers(&self) -> usize {
        self.players + self.spectators
    }

    pub const fn sockets(&self) -> usize {
        self.readers() + self.stalled
    }
}
