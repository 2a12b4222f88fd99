//! A group of players and the rounds that they play, as a state machine like a play's.

use serde::{Deserialize, Serialize};

use crate::{PlayId, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[default]
    Deduction,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Everyone plays on one board.
    #[default]
    Coop,
}

/// How many players a room seats: 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "i64")]
pub struct Capacity(u8);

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

/// What a room's creator chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(default)]
pub struct Setup {
    pub game: Game,
    pub mode: Mode,
    pub seats: Capacity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub play: PlayId,
    pub over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Someone who has no seat asks for one.
    Join,
    StartRound {
        by: Seat,
        play: PlayId,
    },
    /// A play has reported that it is finished.
    EndRound {
        play: PlayId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Joined { seat: Seat },
    RoundStarted { play: PlayId },
    RoundEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("every seat in this room is taken")]
    Full,
    #[error("only the host can do that")]
    NotHost,
    #[error("a round is still being played")]
    RoundInProgress,
    #[error("that round is not being played")]
    NoSuchRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    setup: Setup,
    seated: u16,
    round: Option<Round>,
}

impl Room {
    /// The seat of the creator, who holds it from the start.
    pub const HOST: Seat = Seat(0);

    pub const fn new(setup: Setup) -> Self {
        Self { setup, seated: 1, round: None }
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn round(&self) -> Option<Round> {
        self.round
    }

    /// The play of the round in progress.
    pub fn playing(&self) -> Option<PlayId> {
        self.round.filter(|round| !round.over).map(|round| round.play)
    }

    pub fn decide(&self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Join if self.seated >= self.setup.seats.0.into() => Err(Refusal::Full),
            Command::Join => Ok(Event::Joined { seat: Seat(self.seated) }),
            Command::StartRound { by, .. } if by != Self::HOST => Err(Refusal::NotHost),
            Command::StartRound { .. } if self.playing().is_some() => Err(Refusal::RoundInProgress),
            Command::StartRound { play, .. } => Ok(Event::RoundStarted { play }),
            Command::EndRound { play } if self.playing() == Some(play) => Ok(Event::RoundEnded),
            Command::EndRound { .. } => Err(Refusal::NoSuchRound),
        }
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Joined { .. } => self.seated += 1,
            Event::RoundStarted { play } => {
                self.round =
                    Some(Round { number: self.round.map_or(1, |last| last.number + 1), play, over: false });
            }
            Event::RoundEnded => self.round = self.round.map(|round| Round { over: true, ..round }),
        }
    }
}
