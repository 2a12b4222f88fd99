//! Encodes and decodes the websocket frames of each kind of server. The benchmark's peers use Hunchless's
//! field names.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use hunchless_engine::mystery::Country;
use hunchless_engine::{Cell, PlayId, Seq};
use hunchless_schema::wire::{Command, Order, RefusalCode, Request};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{Error, Result, unreadable};

/// The type bytes that start Colyseus's frames.
pub(super) const JOIN_ROOM: u8 = 10;
const ERROR: u8 = 11;
const ROOM_DATA: u8 = 13;

/// How many decoded frames a party keeps. Its members are seldom further apart than that.
const RECENT_FRAMES: usize = 6;
/// How the commonest frames that the bots ignore begin. Any other is ignored once it has been parsed.
const IGNORED: [&str; 2] = [r#"{"type":"room","#, r#"{"type":"pulse","#];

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
    Said,
    #[default]
    #[serde(other)]
    Other,
}

/// The fields that are decoded from every frame. The rest of an event is decoded only by the first member to
/// receive it.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Envelope {
    #[serde(default, rename = "type")]
    pub kind: Kind,
    /// The id of the command that this frame answers. A peer answers a tap with the event itself.
    #[serde(default, deserialize_with = "command_number")]
    pub id: Option<u64>,
    pub play: Option<PlayId>,
    pub seq: Option<Seq>,
    pub cell: Option<Cell>,
    pub country: Option<Country>,
    pub code: Option<RefusalCode>,
    pub message: Option<String>,
    pub retry_after_ms: Option<u64>,
    pub room_seq: Option<Seq>,
    pub text: Option<String>,
    /// A hash of the whole frame, or 0 for an answer.
    #[serde(skip)]
    pub digest: u64,
}

/// The bots number their commands, so any other id matches none of them.
fn command_number<'de, D: Deserializer<'de>>(id: D) -> std::result::Result<Option<u64>, D::Error> {
    Ok(Option::<&str>::deserialize(id)?.and_then(|id| id.parse().ok()))
}

impl Envelope {
    /// The play and the sequence number, which every snapshot and event must have.
    pub fn play_and_seq(&self) -> Result<(PlayId, Seq)> {
        self.play.zip(self.seq).ok_or_else(|| unreadable("an event has no play or no seq"))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Body<'a> {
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
}

struct Decoded {
    frame: Box<[u8]>,
    envelope: Envelope,
}

/// Decodes the frames of one party. A broadcast is parsed once, and recognised by its bytes when the other
/// members receive it.
#[derive(Default)]
pub(super) struct Decoder {
    /// The newest comes first.
    recent: VecDeque<Decoded>,
}

impl Decoder {
    /// `None` for a control frame, which carries no message, and for a message that the bots ignore.
    pub fn decode<'a>(&mut self, frame: &'a Message) -> Result<Option<(Envelope, Body<'a>)>> {
        let (bytes, kind, body) = match frame {
            Message::Text(text) if IGNORED.iter().any(|start| text.starts_with(start)) => return Ok(None),
            Message::Text(text) => (text.as_bytes(), None, Body::Json(text)),
            Message::Binary(bytes) => match bytes.split_first() {
                Some((&ROOM_DATA, mut rest)) => {
                    let kind = rmp_serde::from_read(&mut rest).map_err(unreadable)?;
                    (&bytes[..], Some(kind), Body::MessagePack(rest))
                }
                Some((&ERROR, rest)) => return Err(Error::Refused(String::from_utf8_lossy(rest).into())),
                _ => return Ok(None),
            },
            Message::Close(reason) => {
                let cause = reason.as_ref().map_or("it closed a websocket".into(), ToString::to_string);
                return Err(Error::Refused(cause));
            }
            _ => return Ok(None),
        };
        if let Some(known) = self.recent.iter().find(|known| *known.frame == *bytes) {
            return Ok(Some((known.envelope.clone(), body)));
        }
        let mut envelope: Envelope = body.read()?;
        envelope.kind = kind.unwrap_or(envelope.kind);
        // An answer goes to one member, so it will not be seen again.
        if !matches!(envelope.kind, Kind::Ok | Kind::Refused) {
            envelope.digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
            self.recent.truncate(RECENT_FRAMES - 1);
            self.recent.push_front(Decoded { frame: bytes.into(), envelope: envelope.clone() });
        }
        Ok(Some((envelope, body)))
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
            Command::Room { order: Order::Say { text, .. }, .. } => {
                ("say", json!({ "id": id, "text": text }))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_taken_for_an_earlier_one_only_if_every_byte_is_the_same() {
        let mut decoder = Decoder::default();
        let mut decode = |seat: u8| {
            let frame = Message::from(format!(r#"{{"type":"revealed","seq":3,"seat":{seat}}}"#));
            let (envelope, _) = decoder.decode(&frame).unwrap().unwrap();
            (envelope.kind, envelope.seq, envelope.digest)
        };
        let first = decode(1);
        assert_eq!((first.0, first.1), (Kind::Revealed, Some(Seq(3))));
        assert_ne!(decode(2), first);
        assert_eq!(decode(1), first);
    }
}
