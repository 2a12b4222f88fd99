//! What the server sends on the websocket.

use hunchless_engine::clue::Clue;
use hunchless_engine::mystery::{Country, FlagHint};
use hunchless_engine::play::Outcome;
use hunchless_engine::room::Reaction;
use hunchless_engine::{Cell, PlayId, RoomCode, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::{
    ChatLine, ClassOverview, CommandId, Guess, HintStep, Pulse, Refusal, RoomSnapshot, Snapshot, Square,
    Status,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// The command succeeded. This is sent after the snapshots and events that the command caused.
    Ok {
        id: CommandId,
        #[serde(flatten)]
        accepted: Accepted,
    },
    Refused {
        /// The id of the refused command. Null if the message had no readable id.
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
        /// Whether this square ends the active hint.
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
        /// The time left of the play's lockout in a race, which holds for a whole team. 0 in other modes.
        locked_ms: u64,
    },
    /// A hand has passed to another player in split clues. A snapshot follows, in which the new holder sees
    /// its clues.
    HandPassed {
        play: PlayId,
        seq: Seq,
        to: Seat,
    },
    /// In split clues, the holder of a square's clue has shown it to everyone.
    Shared {
        play: PlayId,
        seq: Seq,
        seat: Seat,
        cell: Cell,
        clue: Option<Clue>,
    },
    Guessed {
        play: PlayId,
        seq: Seq,
        #[serde(flatten)]
        guess: Guess,
        /// The hint that this guess unlocks. Null if the guess was correct or was the last.
        hint: Option<FlagHint>,
    },
    Finished {
        play: PlayId,
        seq: Seq,
        #[serde(flatten)]
        outcome: Outcome,
        /// The hidden country, in Mystery. A racer who has not found it gets it only from the room, once the round is over.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "describe", ts(optional))]
        answer: Option<Country>,
    },
    Status(Status),
    /// The room's state. It is sent on joining, and again whenever the room changes.
    Room(RoomSnapshot),
    Pulse(Pulse),
    /// The latest chat messages, oldest first. They are sent on joining, and again if some are deleted. They
    /// replace all that the client had.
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
    Reacted {
        room: RoomCode,
        seat: Seat,
        reaction: Reaction,
    },
    /// In reply to `oversee`.
    Overview(ClassOverview),
    /// The last message from a room: the member has left or was kicked, or the operator has closed the room.
    Dismissed {
        room: RoomCode,
        kicked: bool,
        closed: bool,
    },
}

/// The fields of an `ok` besides its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Accepted {
    /// The id of the play, in reply to a solo `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayId>,
    /// The room's code in its canonical form, in reply to `join`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomCode>,
    /// The player's own seat, in reply to `join`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}
