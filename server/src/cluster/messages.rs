//! What nodes send each other. Two versions run side by side during a deploy, so the JSON must not change.

use std::net::IpAddr;

use hunchless_schema::wire::{Accepted, Refusal, Request};
use serde::{Deserialize, Serialize};

use crate::games::{Caller, Following, Games};
use crate::runtime::Refused;
use crate::store::{AccountId, NodeId, Unit};

/// Names a link among those of the node that opened it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LinkId(pub u64);

#[derive(Serialize, Deserialize)]
pub enum PeerMessage {
    #[serde(rename = "Beat")]
    Heartbeat,
    ToOwner(LinkId, ToOwner),
    FromOwner(LinkId, FromOwner),
}

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Open {
        unit: Unit,
        account: AccountId,
        address: IpAddr,
    },
    #[serde(rename = "Errand")]
    Request {
        #[serde(rename = "ticket")]
        request_id: u64,
        #[serde(rename = "errand")]
        request: ForwardedRequest,
    },
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum FromOwner {
    Frames(Vec<String>),
    Answer {
        #[serde(rename = "ticket")]
        request_id: u64,
        answer: Result<Accepted, Refusal>,
    },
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
            Self::Refollow(following) => {
                games.refollow(caller, unit, following).await.map(|()| Accepted::default())
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Envelope<N = PeerMessage> {
    pub from: NodeId,
    /// Its sequence number among those from this sender to this receiver.
    pub number: u64,
    #[serde(rename = "note")]
    pub message: N,
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_messages_of_the_last_release_are_read_and_written_unchanged() {
        let refollow = json!({ "Refollow": { "watching": true, "play": null } });
        let open = json!({ "unit": { "Room": "KT7MXP" }, "account": 7, "address": "192.0.2.1" });
        for note in [
            json!("Beat"),
            json!({ "ToOwner": [1, { "Open": open }] }),
            json!({ "ToOwner": [1, { "Errand": { "ticket": 2, "errand": refollow } }] }),
            json!({ "ToOwner": [1, "Close"] }),
            json!({ "FromOwner": [1, { "Frames": ["{}"] }] }),
            json!({ "FromOwner": [1, { "Answer": { "ticket": 2, "answer": { "Ok": Accepted::default() } } }] }),
            json!({ "FromOwner": [1, "Ended"] }),
        ] {
            let sent = json!({ "from": "a-1", "number": 3, "note": note });
            let read: Envelope = serde_json::from_str(&sent.to_string()).unwrap();
            assert_eq!(serde_json::from_str::<Value>(&serde_json::to_string(&read).unwrap()).unwrap(), sent);
        }
    }
}
