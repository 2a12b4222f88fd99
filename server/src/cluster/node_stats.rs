//! Asking every node how it is doing, for the console.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;

use super::node::Cluster;
use crate::app::App;
use crate::operator::{NodeStats, node_stats};
use crate::store::{NodeId, StoreError};

impl Cluster {
    pub(super) async fn serve_stats(
        &'static self,
        app: &'static App,
    ) -> Result<(), async_nats::SubscribeError> {
        let mut questions = self.bus.client.subscribe(self.bus.subject(&app.node, "survey")).await?;
        actix::spawn(async move {
            while let Some(question) = questions.next().await {
                if let (Some(asker), Ok(answer)) = (question.reply, serde_json::to_vec(&node_stats(app))) {
                    drop(self.bus.client.publish(asker, answer.into()).await);
                }
            }
        });
        Ok(())
    }

    /// Each other node that holds a lease, with its answer if one came within a second.
    pub async fn stats_of_peers(&self, app: &App) -> Result<Vec<(NodeId, Option<NodeStats>)>, StoreError> {
        let ask = async |node: NodeId| {
            let asking = self.bus.client.request(self.bus.subject(&node, "survey"), "".into());
            let answer = tokio::time::timeout(Duration::from_secs(1), asking).await.ok().and_then(Result::ok);
            (node, answer.and_then(|answer| serde_json::from_slice(&answer.payload).ok()))
        };
        Ok(join_all(app.store.leased_nodes().await?.into_iter().filter(|node| *node != app.node).map(ask))
            .await)
    }
}
