//! The messages that wait for one peer, and their form on NATS. A frame for many of its sockets crosses once.
//!
//! A payload is a [`Header`] as JSON, and then a line for each [`PeerMessage`]. One without messages is a heartbeat.
//!
//! ```text
//! shard TAB message as JSON TAB the text, if it is a frame
//! ```
//!
//! Compact JSON has no raw tab or newline. The shard lets a message be passed to its thread before it is decoded.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::mem::take;

use bytestring::ByteString;
use hunchless_engine::{PlayId, RoomCode};
use serde::{Deserialize, Serialize};

use super::messages::{LinkId, PeerMessage, SharedFrame};
use super::peers::Stamp;
use crate::outbox::Delivery;
use crate::runtime::Shard;
use crate::store::NodeId;

/// A payload takes no more messages past this size. With the largest frame it stays under NATS's limit of a megabyte.
const PAYLOAD_BYTES: usize = 256 * 1024;
/// How many of the latest messages are searched for the same frame. A room sends each follower a few in a row.
const LOOK_BACK: usize = 8;
/// The most plays in a header, at 30 bytes each.
const MAX_PLAYS: usize = 4096;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub from: NodeId,
    /// Missing on a node's heartbeat to itself.
    pub stamp: Option<Stamp>,
    /// The rooms of plays that the receiver's sockets have begun to follow.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub plays: BTreeMap<PlayId, RoomCode>,
}

#[derive(Default)]
pub struct Batch {
    messages: Vec<PeerMessage>,
    /// For each link, the index after its latest message. Its next frame cannot join an earlier one.
    ends: HashMap<LinkId, usize>,
    plays: BTreeMap<PlayId, RoomCode>,
    follows_loss: bool,
}

pub struct EncodedBatch {
    /// The lines of each payload. There is at least one payload.
    bodies: Vec<Vec<u8>>,
    plays: BTreeMap<PlayId, RoomCode>,
    /// Whether messages were discarded just before these.
    pub follows_loss: bool,
}

/// A message that has been received, and not yet decoded.
pub struct Line {
    pub shard: Shard,
    text: ByteString,
}

impl Batch {
    pub const fn len(&self) -> usize {
        self.messages.len()
    }

    pub fn push(&mut self, message: PeerMessage) {
        self.ends.insert(message.link(), self.messages.len() + 1);
        self.messages.push(message);
    }

    pub fn discard(&mut self) {
        *self = Self { follows_loss: true, ..Self::default() };
    }

    /// Any past `MAX_PLAYS` are left out, and the peer then asks the database.
    pub fn announce(&mut self, play: PlayId, room: RoomCode) {
        if self.plays.len() < MAX_PLAYS {
            self.plays.insert(play, room);
        }
    }

    pub fn push_frame(&mut self, link: LinkId, text: &ByteString, delivery: Delivery) {
        let end = self.ends.entry(link).or_default();
        let earliest = self.messages.len().saturating_sub(LOOK_BACK).max(*end);
        for (index, message) in self.messages.iter_mut().enumerate().skip(earliest) {
            if let PeerMessage::Frame(frame) = message
                && std::ptr::eq::<str>(&*frame.text, &**text)
                && frame.link.shard() == link.shard()
            {
                *end = index + 1;
                return frame.other_links.push(link);
            }
        }
        self.push(PeerMessage::Frame(SharedFrame {
            link,
            other_links: Vec::new(),
            delivery,
            text: text.clone(),
        }));
    }

    pub fn encode(self) -> EncodedBatch {
        let mut bodies = Vec::new();
        let mut body = Vec::new();
        for message in self.messages {
            if body.len() > PAYLOAD_BYTES {
                bodies.push(take(&mut body));
            }
            write!(body, "\n{}\t", message.link().shard().0).expect("a vector takes any write");
            serde_json::to_writer(&mut body, &message).expect("messages have no maps and no floats");
            body.push(b'\t');
            if let PeerMessage::Frame(frame) = message {
                body.extend_from_slice(frame.text.as_bytes());
            }
        }
        bodies.push(body);
        EncodedBatch { bodies, plays: self.plays, follows_loss: self.follows_loss }
    }
}

impl EncodedBatch {
    /// `header` is called for each payload, and is given the plays the first time.
    pub fn payloads(mut self, mut header: impl FnMut(BTreeMap<PlayId, RoomCode>) -> Header) -> Vec<Vec<u8>> {
        let with_header = |body| {
            let header = serde_json::to_vec(&header(take(&mut self.plays))).expect("a play's id is a string");
            [header, body].concat()
        };
        self.bodies.into_iter().map(with_header).collect()
    }
}

/// None for what is not a payload.
pub fn split(payload: &ByteString) -> Option<(Header, Vec<Line>)> {
    let mut lines = payload.split('\n');
    let header = serde_json::from_str(lines.next()?).ok()?;
    let line = |line: &str| {
        let (shard, text) = line.split_once('\t')?;
        Some(Line { shard: Shard(shard.parse().ok()?), text: payload.slice_ref(text) })
    };
    Some((header, lines.filter_map(line).collect()))
}

impl Line {
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// None for a message that only a newer version knows. It goes unanswered.
    pub fn decode(self) -> Option<PeerMessage> {
        let (json, text) = self.text.split_once('\t')?;
        Some(match serde_json::from_str(json).ok()? {
            PeerMessage::Frame(frame) => {
                PeerMessage::Frame(SharedFrame { text: self.text.slice_ref(text), ..frame })
            }
            other => other,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::messages::FromOwner;
    use super::*;

    fn link(number: u64) -> LinkId {
        LinkId::new(number, Shard(0))
    }

    fn encoded(batch: Batch) -> Vec<ByteString> {
        let header = |plays| Header {
            plays,
            ..serde_json::from_str(r#"{"from":"a-1","stamp":{"session":2,"number":3}}"#).unwrap()
        };
        batch.encode().payloads(header).into_iter().map(|payload| payload.try_into().unwrap()).collect()
    }

    /// Each frame with its links, as they come out at the other end.
    fn frames(batch: Batch) -> Vec<(String, Vec<LinkId>)> {
        let lines = encoded(batch).into_iter().flat_map(|payload| split(&payload).unwrap().1);
        let frame = |message| match message {
            PeerMessage::Frame(frame) => {
                Some((frame.text.into(), [vec![frame.link], frame.other_links].concat()))
            }
            _ => None,
        };
        lines.filter_map(Line::decode).filter_map(frame).collect()
    }

    #[test]
    fn a_frame_crosses_once_unless_that_would_change_the_order_for_a_socket() {
        let [one, two] = ["1", "2"].map(ByteString::from);
        let mut batch = Batch::default();
        for (number, text) in [(1, &one), (1, &two), (2, &one), (2, &two), (3, &two), (3, &one)] {
            batch.push_frame(link(number), text, Delivery::Queued);
        }
        batch.push(PeerMessage::FromOwner(link(4), FromOwner::Ended));
        batch.push_frame(link(4), &two, Delivery::Queued);
        let expected = [("1", &[1, 2][..]), ("2", &[1, 2, 3]), ("1", &[3]), ("2", &[4])];
        assert_eq!(
            frames(batch),
            expected.map(|(text, links)| (text.into(), links.iter().copied().map(link).collect()))
        );
    }

    #[test]
    fn a_large_batch_is_cut_into_payloads_that_nats_takes() {
        let large = |_| {
            let mut batch = Batch::default();
            (0..30).for_each(|number| {
                batch.push_frame(link(number), &"x".repeat(100_000).into(), Delivery::Queued)
            });
            batch
        };
        let [first, second] = [(); 2].map(large);
        assert!(encoded(first).iter().all(|payload| payload.len() < 1 << 19));
        assert_eq!(frames(second).len(), 30);
    }

    #[test]
    fn every_message_keeps_its_form_and_an_unknown_one_is_left_out() {
        let header =
            r#"{"from":"a-1","stamp":{"session":2,"number":3},"plays":{"00000000000000a1":"KT7MXP"}}"#;
        let messages = [
            (r#"{"ToOwner":[7,{"Open":{"unit":{"Room":"KT7MXP"},"account":7,"address":"192.0.2.1"}}]}"#, ""),
            (
                r#"{"ToOwner":[7,{"Request":{"request_id":2,"request":{"Refollow":{"watching":true,"play":null}}}}]}"#,
                "",
            ),
            (r#"{"ToOwner":[7,"Close"]}"#, ""),
            (r#"{"Frame":{"link":7,"other_links":[263],"delivery":"Direct"}}"#, r#"{"text":"a\tb\n"}"#),
            (r#"{"FromOwner":[7,{"Answer":{"request_id":2,"answer":{"Ok":{}}}}]}"#, ""),
            (r#"{"FromOwner":[7,"Ended"]}"#, ""),
        ];
        let payload =
            format!("{header}{}", messages.map(|(json, text)| format!("\n7\t{json}\t{text}")).concat());
        let (header, lines) = split(&format!("{payload}\n7\t{{\"Later\":1}}\t").into()).unwrap();
        assert!(lines.iter().all(|line| line.shard.0 == 7));
        let mut batch = Batch::default();
        header.plays.into_iter().for_each(|(play, room)| batch.announce(play, room));
        lines.into_iter().filter_map(Line::decode).for_each(|message| batch.push(message));
        assert_eq!(encoded(batch), [payload]);
    }
}
