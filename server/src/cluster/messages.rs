//! What nodes send each other. Two versions run side by side during a deploy, so the JSON must not change.

use std::net::IpAddr;

use bytestring::ByteString;
use hunchless_schema::wire::{Accepted, Refusal, Request};
use serde::{Deserialize, Serialize};

use crate::games::{Caller, Following, Games};
use crate::outbox::Delivery;
use crate::runtime::{Refused, Shard};
use crate::store::{AccountId, Unit};

/// Names a link among those of the node that opened it. Its lowest byte is the shard of its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LinkId(u64);

impl LinkId {
    pub const fn new(number: u64, shard: Shard) -> Self {
        Self(number << 8 | shard.0 as u64)
    }

    pub const fn shard(self) -> Shard {
        Shard(self.0 as u8)
    }
}

#[derive(Serialize, Deserialize)]
pub enum PeerMessage {
    ToOwner(LinkId, ToOwner),
    FromOwner(LinkId, FromOwner),
    Frame(SharedFrame),
}

impl PeerMessage {
    /// The link that it concerns, or the first of them.
    pub const fn link(&self) -> LinkId {
        match self {
            Self::ToOwner(link, _) | Self::FromOwner(link, _) | Self::Frame(SharedFrame { link, .. }) => {
                *link
            }
        }
    }
}

/// A frame from an owner, for some sockets of one node that follow the same unit.
#[derive(Serialize, Deserialize)]
pub struct SharedFrame {
    pub link: LinkId,
    pub other_links: Vec<LinkId>,
    pub delivery: Delivery,
    /// It travels beside the JSON, so that it is neither escaped nor copied.
    #[serde(skip)]
    pub text: ByteString,
}

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Open { unit: Unit, account: AccountId, address: IpAddr },
    Request { request_id: u64, request: ForwardedRequest },
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum FromOwner {
    Answer { request_id: u64, answer: Result<Accepted, Refusal> },
    Ended,
}

/// What a socket's node asks of an owner, which may be that node itself.
#[derive(Clone, Serialize, Deserialize)]
pub enum ForwardedRequest {
    Command(Request),
    /// Follow again as before, from fresh snapshots.
    Refollow(Following),
}

impl ForwardedRequest {
    /// Runs it on this node.
    pub async fn run(self, games: &Games, caller: &Caller, unit: Unit) -> Result<Accepted, Refused> {
        match self {
            Self::Command(request) => games.execute(caller, request).await,
            // Boxed, so that this rare step does not enlarge every tap's future.
            Self::Refollow(following) => {
                Box::pin(games.refollow(caller, unit, following)).await.map(|()| Accepted::default())
            }
        }
    }
}
