//! How a round is played: its game, its mode, and how many teams race each other.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, require};

/// The length of the countdown before a race. Nobody sees the board until it ends.
pub const COUNTDOWN_MS: u64 = 3000;
/// The size that teams are given when nobody has chosen how many there are.
pub(super) const USUAL_TEAM_SIZE: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[default]
    Deduction,
    Mystery,
}

impl Game {
    /// Checks that this game can be played in `mode`. Mystery has no clues to split.
    pub fn check(self, mode: Mode) -> Result<(), Refusal> {
        require((self, mode) != (Self::Mystery, Mode::Split), Refusal::NoSuchMode)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Everyone in a team plays on one board.
    #[default]
    Coop,
    /// Everyone plays their own copy of one board.
    Race,
    /// Everyone in a team plays on one board, but each clue is dealt to one player.
    Split,
}

impl Mode {
    /// How many players a team may begin a round with.
    pub(super) const fn team_sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Split => 2..=8,
            Self::Coop | Self::Race => 1..=usize::MAX,
        }
    }
}

/// How many teams race each other: 2 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct TeamCount(u8);

impl TeamCount {
    const MAX: u8 = 16;

    /// The count that gives so many players teams of about four.
    pub fn for_players(players: usize) -> Self {
        let teams = (players + USUAL_TEAM_SIZE / 2) / USUAL_TEAM_SIZE;
        Self(teams.clamp(2, Self::MAX.into()) as u8)
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub const fn has(self, team: TeamId) -> bool {
        team.0 <= self.0
    }

    pub fn ids(self) -> impl Iterator<Item = TeamId> + Clone {
        (1..=self.0).map(TeamId)
    }
}

impl TryFrom<i64> for TeamCount {
    type Error = &'static str;

    fn try_from(teams: i64) -> Result<Self, Self::Error> {
        let fits = (2..=Self::MAX.into()).contains(&teams);
        if fits { Ok(Self(teams as u8)) } else { Err("there are from 2 to 16 teams") }
    }
}

/// A team's number, from 1 to 16. Clients give each number a name and a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct TeamId(u8);

impl TeamId {
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<i64> for TeamId {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        let fits = (1..=TeamCount::MAX.into()).contains(&number);
        if fits { Ok(Self(number as u8)) } else { Err("a team's number is from 1 to 16") }
    }
}

/// A mode, and for a team race the number of teams that each play in that mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub mode: Mode,
    pub teams: Option<TeamCount>,
}

impl From<Mode> for Format {
    fn from(mode: Mode) -> Self {
        Self { mode, teams: None }
    }
}

impl Format {
    /// Whether several plays compete: one for each player, or one for each team.
    pub const fn is_race(self) -> bool {
        matches!(self.mode, Mode::Race) || self.teams.is_some()
    }

    /// The time from the start command until play begins.
    pub const fn countdown_ms(self) -> u64 {
        if self.is_race() { COUNTDOWN_MS } else { 0 }
    }

    /// Checks that so many players can play `game` like this.
    pub fn check(self, game: Game, players: usize) -> Result<(), Refusal> {
        game.check(self.mode)?;
        require(self.mode != Mode::Race || self.teams.is_none(), Refusal::NoTeamsInRace)?;
        let teams = self.teams.map_or(1, TeamCount::get);
        let sizes = self.mode.team_sizes();
        let fits = sizes.contains(&(players / teams)) && sizes.contains(&players.div_ceil(teams));
        match self.mode {
            _ if fits => Ok(()),
            Mode::Split => Err(Refusal::NotTwoToEight),
            _ if players == 0 => Err(Refusal::NoPlayers),
            _ => Err(Refusal::TooFewForTeams),
        }
    }
}
