//! What the server sends on the websocket.

use hunchless_engine::mystery::{Country, FlagHint};
use hunchless_engine::play::Outcome;
use hunchless_engine::{Cell, PlayId, RoomCode, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::{ChatLine, CommandId, Guess, HintStep, Pulse, Refusal, RoomSnapshot, Snapshot, Square, Status};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// Follows the snapshots and events that its command caused.
    Ok {
        id: CommandId,
        #[serde(flatten)]
        accepted: Accepted,
    },
    Refused {
        /// Null when the message had no id that could be read.
        id: Option<String>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Play(Snapshot),
    Revealed {
        play: PlayId,
        seq: Seq,
        #[serde(flatten)]
        square: Square,
        /// Whether the hint in hand has served its purpose, and is gone.
        ends_hint: bool,
    },
    Hinted {
        play: PlayId,
        seq: Seq,
        seat: Seat,
        hint: HintStep,
    },
    Mistake {
        play: PlayId,
        seq: Seq,
        seat: Seat,
        cell: Cell,
        /// In a race, how much longer the player may not tap. Otherwise 0.
        locked_ms: u64,
    },
    /// In split clues. A snapshot follows, with each clue shown to its new holder.
    HandPassed {
        play: PlayId,
        seq: Seq,
        to: Seat,
    },
    Guessed {
        play: PlayId,
        seq: Seq,
        #[serde(flatten)]
        guess: Guess,
        /// The hint that this guess brings, unless it was right or the last.
        hint: Option<FlagHint>,
    },
    Finished {
        play: PlayId,
        seq: Seq,
        #[serde(flatten)]
        outcome: Outcome,
        /// In Mystery, unless a race ended before its last guess with no win.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "describe", ts(optional))]
        answer: Option<Country>,
    },
    Status(Status),
    /// Sent on joining, and again whenever the room changes.
    Room(RoomSnapshot),
    Pulse(Pulse),
    /// The latest lines of chat, oldest first. Sent on joining, and again if some are deleted.
    Chat {
        room: RoomCode,
        lines: Vec<ChatLine>,
    },
    Said {
        room: RoomCode,
        room_seq: Seq,
        #[serde(flatten)]
        line: ChatLine,
    },
    Pointed {
        room: RoomCode,
        seat: Seat,
        cell: Cell,
        clue: bool,
    },
    /// The last word from a room to someone who has left it, or has been kicked, or when the operator closes it.
    Dismissed {
        room: RoomCode,
        kicked: bool,
        closed: bool,
    },
}

/// What an `ok` says besides its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Accepted {
    /// For a solo `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayId>,
    /// For `join`: the room's code, in its usual spelling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomCode>,
    /// For `join`: the player's own seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}
