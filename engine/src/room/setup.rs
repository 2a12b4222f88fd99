//! A room's configuration: the setup chosen by its creator, and the settings that its host can change.

use serde::{Deserialize, Serialize};

use super::format::{Game, Mode};

/// What each step of a hint adds to a racer's time, where hints are allowed.
const HINT_COST_MS: u64 = 10_000;

/// How many players a room seats: 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct Capacity(pub(super) u8);

impl Capacity {
    pub const MAX: Self = Self(64);
}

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

/// A kind of room with rules and first settings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// Members go by generated names, which only the owner sees through, and the host can see who is stuck where.
    Class,
    /// A room that matchmaking opens. It has no host and no chat, and starts one race after another by itself.
    Public,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(default)]
pub struct Setup {
    /// The game of the latest round, and of one that is started without a game.
    pub game: Game,
    /// The mode of a round that is started without one.
    pub mode: Mode,
    pub seats: Capacity,
    /// Left out for an ordinary room.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub preset: Option<Preset>,
}

impl Setup {
    pub const fn public(game: Game) -> Self {
        Self { game, mode: Mode::Race, seats: Capacity::MAX, preset: Some(Preset::Public) }
    }
}

/// The settings that the host can change. All are false in a new room, unless it has a preset.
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
    /// Whether players may move themselves to another team.
    #[serde(default)]
    pub choose_teams: bool,
    /// Whether races have hints, each step of which adds to the time. It takes effect from the next round.
    #[serde(default)]
    pub race_hints: bool,
    /// Whether the projector view shows only the first five of any table.
    #[serde(default)]
    pub top_five: bool,
    #[serde(default)]
    pub reactions_off: bool,
}

impl Settings {
    pub(super) fn of(preset: Option<Preset>) -> Self {
        let silent = Self { chat_off: true, ..Self::default() };
        match preset {
            None => Self::default(),
            // Hosting is pinned so that no pupil stands in.
            Some(Preset::Class) => Self { pinned: true, race_hints: true, top_five: true, ..silent },
            Some(Preset::Public) => silent,
        }
    }

    /// What a step of a hint costs in a race that starts now. `None` if it has no hints.
    pub fn hint_cost_ms(self) -> Option<u64> {
        self.race_hints.then_some(HINT_COST_MS)
    }
}
