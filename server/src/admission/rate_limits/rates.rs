//! What is rate limited, and by how much.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;
use hunchless_engine::play::Event;

/// How many may come at once, and how many a minute after that.
#[derive(Clone, Copy)]
pub(super) struct Rate(pub u32, pub u32);

impl Rate {
    pub fn quota(self) -> Quota {
        let Self(burst, per_minute) = self;
        let quota = Quota::with_period(Duration::from_secs(60) / per_minute).zip(NonZeroU32::new(burst));
        quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("no rate is zero")
    }
}

pub(super) struct Rates {
    /// What is limited, in the words of a refusal.
    pub what: &'static str,
    pub per_player: Option<Rate>,
    /// An address may be a school of 300.
    pub per_address: Rate,
}

impl Rates {
    const fn new(what: &'static str, per_player: Option<Rate>, per_address: Rate) -> Self {
        Self { what, per_player, per_address }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum RateLimit {
    Request,
    Command,
    NewGuest,
    NewRoom,
    NewLeague,
    NewBoard,
    /// Giving a board a link, or changing one that has a link.
    NewLink,
    /// Setting a link's closing date, or removing a row of its table.
    LinkChange,
    /// A play of any game. A race has one for each racer.
    NewPlay,
    Replay,
    Export,
    /// Naming a room that does not exist.
    WrongCode,
    /// A right tap, or a guess in Mystery.
    Move,
    Mistake,
    Hint,
    /// A join, a line of chat or any other order that a room stores.
    RoomChange,
    Report,
}

impl RateLimit {
    pub(super) const ALL: [Self; 17] = [
        Self::Request,
        Self::Command,
        Self::NewGuest,
        Self::NewRoom,
        Self::NewLeague,
        Self::NewBoard,
        Self::NewLink,
        Self::LinkChange,
        Self::NewPlay,
        Self::Replay,
        Self::Export,
        Self::WrongCode,
        Self::Move,
        Self::Mistake,
        Self::Hint,
        Self::RoomChange,
        Self::Report,
    ];

    /// What is stored has a large burst, for a lesson, and a slow refill, which bounds a day's total.
    pub(super) const fn rates(self) -> Rates {
        match self {
            Self::Request => Rates::new("requests", Some(Rate(600, 1200)), Rate(6000, 12_000)),
            Self::Command => Rates::new("commands", Some(Rate(400, 4800)), Rate(10_000, 60_000)),
            Self::NewGuest => Rates::new("new guests", None, Rate(400, 60)),
            Self::NewRoom => Rates::new("new rooms", Some(Rate(30, 10)), Rate(300, 60)),
            Self::NewLeague => Rates::new("new leagues", Some(Rate(30, 10)), Rate(300, 60)),
            Self::NewBoard => Rates::new("new boards", Some(Rate(60, 30)), Rate(4000, 60)),
            Self::NewLink => Rates::new("shared boards", Some(Rate(60, 10)), Rate(2000, 30)),
            Self::LinkChange => Rates::new("changes to shared boards", Some(Rate(300, 60)), Rate(3000, 240)),
            Self::NewPlay => Rates::new("new plays", Some(Rate(200, 60)), Rate(6000, 120)),
            Self::Replay => Rates::new("replays", Some(Rate(120, 60)), Rate(1200, 600)),
            Self::Export => Rates::new("exports", Some(Rate(10, 2)), Rate(400, 20)),
            Self::WrongCode => Rates::new("wrong room codes", Some(Rate(30, 5)), Rate(600, 20)),
            Self::Move => Rates::new("moves", Some(Rate(5000, 300)), Rate(200_000, 900)),
            Self::Mistake => Rates::new("mistakes", Some(Rate(300, 20)), Rate(20_000, 120)),
            Self::Hint => Rates::new("hints", Some(Rate(600, 30)), Rate(20_000, 120)),
            Self::RoomChange => Rates::new("room orders", Some(Rate(600, 60)), Rate(20_000, 240)),
            Self::Report => Rates::new("reports", Some(Rate(10, 1)), Rate(300, 2)),
        }
    }

    /// What a player is charged for having `event` stored.
    pub const fn storing(event: &Event) -> Self {
        match event {
            Event::Mistake { .. } => Self::Mistake,
            Event::Hinted { .. } => Self::Hint,
            _ => Self::Move,
        }
    }
}
