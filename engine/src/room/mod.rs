//! A group of players and the rounds that they play, as a state machine like a play's.
//!
//! `decide` judges a member's command, `upkeep` says what the passing of time calls for, and `apply`
//! folds an event in. Who is connected is not part of the state: it comes in as an `Attendance`.

mod attendance;
mod chat;
mod command;
mod decide;
mod pace;
mod round;
mod scoring;
mod setup;
mod upkeep;

pub use attendance::{Attendance, Place, Presence};
pub use chat::ChatText;
pub use command::{Command, Event, Refusal};
pub use round::{COUNTDOWN_MS, Ending, Plan, Plays, Round};
pub use scoring::Placing;
use serde::{Deserialize, Serialize};
pub use setup::{Capacity, Game, Mode, Settings, Setup, TimeLimit};

use crate::{Millis, Seat};

/// The most people that a room ever has, counting those who left.
pub const MAX_MEMBERS: usize = 2048;
/// The most who may wait for the host's approval.
pub const MAX_WAITING: usize = 64;
/// Past this many events a room takes no more commands, which bounds its log.
pub const MAX_EVENTS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Holds one of the room's seats.
    Player,
    Spectator,
    /// Waits for the host's approval to play.
    WaitingToPlay,
    WaitingToWatch,
    Left,
    /// May never come back.
    Kicked,
}

impl Role {
    /// Whether a member is inside, where the game and the chat can be seen.
    pub const fn is_inside(self) -> bool {
        matches!(self, Self::Player | Self::Spectator)
    }

    pub const fn is_waiting(self) -> bool {
        matches!(self, Self::WaitingToPlay | Self::WaitingToWatch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub role: Role,
    pub muted: bool,
    pub score: u32,
    /// Whether they have ever held a seat.
    pub has_played: bool,
    chat: pace::Allowance,
    /// For changes of name and role, each of which everyone is told of.
    changes: pace::Allowance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    setup: Setup,
    settings: Settings,
    /// By seat. A member keeps their number for good, whatever their role.
    members: Vec<Member>,
    /// The creator, or whoever the room was handed to. They host whenever they are here.
    owner: Seat,
    /// The owner, or someone standing in.
    host: Seat,
    round: Option<Round>,
    events: u32,
}

impl Room {
    /// The seat of the creator, who holds it from the start.
    pub const CREATOR: Seat = Seat(0);

    pub fn new(setup: Setup) -> Self {
        let (owner, settings) = (Self::CREATOR, Settings::default());
        let mut room =
            Self { setup, settings, members: Vec::new(), owner, host: owner, round: None, events: 0 };
        room.set_role(owner, Role::Player);
        room
    }

    /// Its mode is that of the latest round.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub const fn owner(&self) -> Seat {
        self.owner
    }

    pub const fn host(&self) -> Seat {
        self.host
    }

    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The round in progress.
    pub fn playing(&self) -> Option<&Round> {
        self.round().filter(|round| round.placings.is_none())
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.get(usize::from(seat.0))
    }

    pub fn role(&self, seat: Seat) -> Role {
        self.member(seat).map_or(Role::Left, |member| member.role)
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> + Clone {
        (0..).map(Seat).zip(&self.members)
    }

    /// Whether `seat` has no part in the game: it is not a player's, a racer's, the host's or the owner's.
    /// An onlooker's coming and going changes nothing for anyone else's play.
    pub fn is_onlooker(&self, seat: Seat) -> bool {
        let races = |round: &Round| round.plan.plays.racers().iter().any(|&(racer, _)| racer == seat);
        let plays = |member: &Member| {
            member.role == Role::Player || member.has_played && self.round().is_some_and(races)
        };
        seat != self.host && seat != self.owner && !self.member(seat).is_some_and(plays)
    }

    /// The number that the next newcomer gets.
    pub const fn next_seat(&self) -> Seat {
        Seat(self.members.len() as u16)
    }

    fn players(&self) -> impl Iterator<Item = Seat> + Clone {
        self.members().filter(|(_, member)| member.role == Role::Player).map(|(seat, _)| seat)
    }

    fn has_free_seat(&self) -> bool {
        self.players().count() < self.setup.seats.0.into()
    }

    /// The players who may move in the latest round.
    pub fn movers(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players().filter(|seat| !self.round().is_some_and(|round| round.gave_up.contains(seat)))
    }

    fn set_role(&mut self, seat: Seat, role: Role) {
        if seat == self.next_seat() {
            self.members.push(Member {
                role,
                muted: false,
                score: 0,
                has_played: false,
                chat: pace::Allowance::default(),
                changes: pace::Allowance::default(),
            });
        }
        let member = &mut self.members[usize::from(seat.0)];
        member.role = role;
        member.has_played |= role == Role::Player;
    }

    pub fn apply(&mut self, event: &Event, at: Millis) {
        self.events += 1;
        let mut change =
            |seat: Seat, change: &dyn Fn(&mut Member)| self.members.get_mut(usize::from(seat.0)).map(change);
        match *event {
            Event::RoleChanged { seat, role } => {
                change(seat, &|member| member.changes.spend(at));
                self.set_role(seat, role);
            }
            Event::Muted { seat, muted } => drop(change(seat, &|member| member.muted = muted)),
            Event::Said { seat } => drop(change(seat, &|member| member.chat.spend(at))),
            Event::Renamed { seat } => drop(change(seat, &|member| member.changes.spend(at))),
            Event::Configured(settings) => self.settings = settings,
            Event::HostChanged { host, owner } => (self.host, self.owner) = (host, owner),
            Event::RoundStarted(ref plan) => {
                self.setup.mode = plan.plays.mode();
                self.round = Some(Round::new(self.round().map_or(1, |last| last.number + 1), plan.clone()));
            }
            Event::RoundEnded { ref placings, .. } => {
                for placing in placings {
                    change(placing.seat, &|member| member.score += placing.points);
                }
            }
            Event::CountdownEnded
            | Event::Entered { .. }
            | Event::GaveUp { .. }
            | Event::HandPassed { .. } => {}
        }
        if let Some(round) = &mut self.round {
            round.apply(event);
        }
    }
}
