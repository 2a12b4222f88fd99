//! The console's questions to other nodes, as NATS requests: a node's statistics, and a look at a room.

use std::time::Duration;

use async_nats::SubscribeError;
use futures_util::StreamExt;
use hunchless_engine::RoomCode;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bus::Bus;
use crate::store::NodeId;

/// A room that is stuck must not keep the console from another.
const ANSWERS_AT_ONCE: usize = 16;

/// The last words of their subjects.
const STATS: &str = "survey";
const ROOM: &str = "room";

impl Bus {
    /// Answers other nodes' `request_stats` with what `stats` gives, from now on.
    pub async fn serve_stats<T: Serialize>(
        &'static self,
        stats: impl Fn() -> T + 'static,
    ) -> Result<(), SubscribeError> {
        self.serve(STATS, async move |_| Some(stats())).await
    }

    /// None unless `node` answers within a second.
    pub async fn request_stats<T: DeserializeOwned>(&self, node: &NodeId) -> Option<T> {
        self.request(node, STATS, String::new()).await
    }

    /// Answers other nodes' `request_room` with what `look` gives, from now on.
    pub async fn serve_rooms<T: Serialize>(
        &'static self,
        look: impl AsyncFn(RoomCode) -> T + 'static,
    ) -> Result<(), SubscribeError> {
        self.serve(ROOM, async move |code| Some(look(code.parse().ok()?).await)).await
    }

    /// None unless `node` answers within a second.
    pub async fn request_room<T: DeserializeOwned>(&self, node: &NodeId, code: RoomCode) -> Option<T> {
        self.request(node, ROOM, code.into()).await
    }

    async fn serve<T: Serialize>(
        &'static self,
        topic: &str,
        answer: impl AsyncFn(String) -> Option<T> + 'static,
    ) -> Result<(), SubscribeError> {
        let requests = self.client.subscribe(self.subject(&self.node, topic)).await?;
        actix::spawn(async move {
            let reply = async |request: async_nats::Message| {
                if let Some(reply_to) = request.reply
                    && let Some(answer) = answer(String::from_utf8_lossy(&request.payload).into()).await
                    && let Ok(payload) = serde_json::to_vec(&answer)
                {
                    drop(self.client.publish(reply_to, payload.into()).await);
                }
            };
            requests.for_each_concurrent(ANSWERS_AT_ONCE, reply).await;
        });
        Ok(())
    }

    async fn request<T: DeserializeOwned>(&self, node: &NodeId, topic: &str, question: String) -> Option<T> {
        let request = self.client.request(self.subject(node, topic), question.into());
        let answer = tokio::time::timeout(Duration::from_secs(1), request).await.ok()?.ok()?;
        serde_json::from_slice(&answer.payload).ok()
    }
}
