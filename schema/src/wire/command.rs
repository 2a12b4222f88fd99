//! What a client sends on the websocket.

use hunchless_engine::room::{ChatText, TimeLimit};
use hunchless_engine::{Cell, Level, Name, Seat, Seq, Size, State};
use serde::{Deserialize, Serialize};

/// The most bytes in one message from a client, its fragments added up.
pub const MAX_MESSAGE_BYTES: usize = 8 * 1024;

/// Chosen by the client and never reused by its player: 1 to 64 characters, none a control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct CommandId(String);

impl CommandId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for CommandId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let fits = (1..=64).contains(&id.chars().count()) && !id.contains(char::is_control);
        if fits { Ok(Self(id)) } else { Err("an id has 1 to 64 characters, and no control character") }
    }
}

/// A command and its id. It gets exactly one answer: `ok` or `refused`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(expecting = "a JSON object with a type and an id")]
pub struct Request {
    pub id: CommandId,
    #[serde(flatten)]
    pub command: Command,
}

/// Plays and rooms are named here by plain text, so that any name of nothing is `not_found`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Start(Start),
    /// Take a seat in a room, or return to one's own.
    Join {
        room: String,
        /// Watch instead. A player who asks this keeps their seat, but this socket is shown nothing private.
        #[serde(default)]
        #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
        spectate: bool,
        /// Send the snapshot of the latest round even if it is over.
        #[serde(default)]
        #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
        recap: bool,
    },
    /// Anything else that a member asks of their room, named by `do`.
    Room {
        room: String,
        #[serde(flatten)]
        order: Order,
    },
    /// Claim that a square is in a state.
    Tap {
        play: String,
        cell: Cell,
        state: State,
    },
    /// The next step of a hint. After the last step it changes nothing and counts nothing.
    Hint {
        play: String,
    },
    /// In Mystery: a country, by its code or by a name as typed.
    Guess {
        play: String,
        country: String,
    },
    /// Follow a play again: the events after `after`, or a snapshot.
    Resume {
        play: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        after: Option<Seq>,
    },
    /// Only asks for an answer. A browser cannot see websocket pings, so this is how it tests its link.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Order {
    Say {
        text: ChatText,
    },
    /// Which square of a shared board one is looking at, if any, and whether one's page is hidden.
    Focus {
        cell: Option<Cell>,
        #[serde(default)]
        hidden: bool,
    },
    /// Draws everyone's eye to a square of a shared board, or with `clue` to that square's clue.
    Point {
        cell: Cell,
        #[serde(default)]
        clue: bool,
    },
    /// Sits out the rest of the round.
    GiveUp,
    /// Gives up one's seat, and stays to watch. A host who does this hosts without playing.
    Stand,
    Leave,
    /// One's own name in this room. The host may change anyone's but the owner's.
    Rename {
        seat: Seat,
        name: Name,
    },
    /// Host: lets in someone who is waiting. If every seat is taken, they watch.
    Approve {
        seat: Seat,
    },
    /// Host: removes a member, or turns away someone who is waiting, for good.
    Kick {
        seat: Seat,
    },
    /// Host: stops a member from chatting, pointing and renaming themselves.
    Mute {
        seat: Seat,
        muted: bool,
    },
    /// Host: makes someone else the host.
    HandOver {
        seat: Seat,
    },
    /// Host: changes the settings that are given.
    Configure {
        locked: Option<bool>,
        approval: Option<bool>,
        chat_off: Option<bool>,
        pinned: Option<bool>,
    },
    /// Host: ends the round now.
    EndRound,
    /// Host: deals one of a player's hands again, to `to` or else to whoever holds the fewest.
    PassHand {
        from: Seat,
        to: Option<Seat>,
    },
}

/// Starts a solo play (give `mode`) or a room's next round (give `room`).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Start {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<StartMode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// For free play and rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// For free play and rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// For free play and rooms. One is drawn if none is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// For the weekly edition and the archive: a date such as `2027-03-08`, not after today.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// For rooms, in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<TimeLimit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StartMode {
    /// Today's board. Starting it again returns to the same play.
    Daily,
    /// One of a week's seven boards: today's, unless a day is given.
    Weekly,
    /// The daily of an earlier day.
    Archive,
    Free,
    Mystery,
    /// This and the next two go with a room. A round that names none has the mode of the last.
    Coop,
    Race,
    Split,
}
