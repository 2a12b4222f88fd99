//! A room's configuration: the setup chosen by its creator, and the settings that its host can change.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// The length of the countdown before a race. Nobody sees the board until it ends.
pub const COUNTDOWN_MS: u64 = 3000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[default]
    Deduction,
    Mystery,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Everyone plays on one board.
    #[default]
    Coop,
    /// Everyone plays their own copy of one board.
    Race,
    /// Everyone plays on one board, but each clue is dealt to one player.
    Split,
}

impl Mode {
    /// The time from the host's start until play begins.
    pub const fn countdown_ms(self) -> u64 {
        match self {
            Self::Race => COUNTDOWN_MS,
            Self::Coop | Self::Split => 0,
        }
    }
}

impl Game {
    /// Checks that this game can be played in `mode`. Mystery has no clues to split.
    pub fn check(self, mode: Mode) -> Result<(), Refusal> {
        if (self, mode) == (Self::Mystery, Mode::Split) { Err(Refusal::NoSuchMode) } else { Ok(()) }
    }
}

/// How many players a room seats: 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct Capacity(pub(super) u8);

impl Default for Capacity {
    fn default() -> Self {
        Self(8)
    }
}

impl TryFrom<i64> for Capacity {
    type Error = &'static str;

    fn try_from(seats: i64) -> Result<Self, Self::Error> {
        if (1..=64).contains(&seats) { Ok(Self(seats as u8)) } else { Err("a room has from 1 to 64 seats") }
    }
}

/// The length of a round, in seconds: from 1 to 7,200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct TimeLimit(u16);

impl TimeLimit {
    pub const fn milliseconds(self) -> u64 {
        self.0 as u64 * 1000
    }
}

impl TryFrom<i64> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: i64) -> Result<Self, Self::Error> {
        if (1..=7200).contains(&seconds) {
            Ok(Self(seconds as u16))
        } else {
            Err("a time limit is from 1 to 7200 seconds")
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(default)]
pub struct Setup {
    pub game: Game,
    /// The mode of a round that is started without one.
    pub mode: Mode,
    pub seats: Capacity,
}

/// The settings that the host can change. All are false in a new room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Settings {
    /// Whether the room refuses new members, and gives no seat to those who came only to watch.
    pub locked: bool,
    /// Whether new members must wait for the host's approval, as must those who came to watch and want a seat.
    pub approval: bool,
    pub chat_off: bool,
    /// Whether the host stays the host while gone, instead of being replaced by a stand-in.
    pub pinned: bool,
}
