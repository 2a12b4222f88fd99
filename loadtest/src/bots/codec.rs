//! Encodes and decodes the websocket frames of each kind of server. The benchmark's peers use Hunchless's
//! field names.

use std::time::Duration;

use hunchless_engine::mystery::Country;
use hunchless_engine::{Cell, PlayId, Seq};
use hunchless_schema::wire::{Command, RefusalCode, Request};
use serde::Deserialize;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{Error, Result, unreadable};

/// The type bytes that start Colyseus's frames.
pub(super) const JOIN_ROOM: u8 = 10;
const ERROR: u8 = 11;
const ROOM_DATA: u8 = 13;

/// The protocol of the server under test. It decides how frames are encoded, and how players and rooms are
/// created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Hunchless,
    Colyseus,
    Relay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Ok,
    Refused,
    Play,
    Revealed,
    Guessed,
    Finished,
    Mistake,
    HandPassed,
    #[default]
    #[serde(other)]
    Other,
}

/// The fields that are decoded from every frame. The rest of an event is decoded only by the first member to
/// receive it.
#[derive(Debug, Deserialize)]
pub(super) struct Envelope<'a> {
    #[serde(default, rename = "type")]
    pub kind: Kind,
    /// The id of the command that this frame answers. A peer answers a tap with the event itself.
    pub id: Option<&'a str>,
    pub play: Option<PlayId>,
    pub seq: Option<Seq>,
    pub cell: Option<Cell>,
    pub country: Option<Country>,
    pub code: Option<RefusalCode>,
    pub message: Option<String>,
    pub retry_after_ms: Option<u64>,
}

impl Envelope<'_> {
    /// The play and the sequence number, which every snapshot and event must have.
    pub fn play_and_seq(&self) -> Result<(PlayId, Seq)> {
        self.play.zip(self.seq).ok_or_else(|| unreadable("an event has no play or no seq"))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Json(&'a str),
    MessagePack(&'a [u8]),
}

impl<'a> Body<'a> {
    pub fn read<T: Deserialize<'a>>(self) -> Result<T> {
        match self {
            Self::Json(text) => serde_json::from_str(text).map_err(unreadable),
            Self::MessagePack(bytes) => rmp_serde::from_slice(bytes).map_err(unreadable),
        }
    }

    pub const fn bytes(self) -> &'a [u8] {
        match self {
            Self::Json(text) => text.as_bytes(),
            Self::MessagePack(bytes) => bytes,
        }
    }
}

/// Decodes a frame. `None` for a control frame, which carries no message.
pub(super) fn decode(frame: &Message) -> Result<Option<(Envelope<'_>, Body<'_>)>> {
    match frame {
        Message::Text(text) => Ok(Some((Body::Json(text).read()?, Body::Json(text)))),
        Message::Binary(bytes) => match bytes.split_first() {
            Some((&ROOM_DATA, mut rest)) => {
                let kind = rmp_serde::from_read(&mut rest).map_err(unreadable)?;
                let body = Body::MessagePack(rest);
                Ok(Some((Envelope { kind, ..body.read()? }, body)))
            }
            Some((&ERROR, rest)) => Err(Error::Refused(String::from_utf8_lossy(rest).into())),
            _ => Ok(None),
        },
        Message::Close(reason) => {
            Err(Error::Refused(reason.as_ref().map_or("it closed a websocket".into(), ToString::to_string)))
        }
        _ => Ok(None),
    }
}

/// The delay before retrying after a temporary refusal. A rate limit or a final refusal is an error, which
/// ends the run.
pub(super) fn retry_delay(
    code: Option<RefusalCode>,
    retry_after_ms: Option<u64>,
    cause: String,
) -> Result<Duration> {
    match (code, retry_after_ms) {
        (Some(RefusalCode::RateLimited), _) => Err(Error::Limited(cause)),
        (_, None) => Err(Error::Refused(cause)),
        (_, Some(wait)) => Ok(Duration::from_millis(wait)),
    }
}

impl Codec {
    pub(super) fn encode(self, id: u64, command: Command) -> Message {
        let id = id.to_string();
        let fields = |command| match command {
            Command::Tap { play, cell, state } => {
                ("tap", json!({ "id": id, "play": play, "cell": cell, "state": state }))
            }
            _ => ("start", json!({ "id": id })),
        };
        match self {
            Self::Relay => fields(command).1.to_string().into(),
            Self::Colyseus => {
                let (kind, fields) = fields(command);
                let mut bytes = vec![ROOM_DATA];
                for part in [json!(kind), fields] {
                    rmp_serde::encode::write(&mut bytes, &part).expect("JSON has a MessagePack form");
                }
                bytes.into()
            }
            Self::Hunchless => {
                let request = Request { id: id.try_into().expect("a number is a valid id"), command };
                serde_json::to_string(&request).expect("a command has a JSON form").into()
            }
        }
    }
}
