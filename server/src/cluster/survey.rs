//! Asking every node how it is doing, for the console.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;

use super::Cluster;
use crate::app::App;
use crate::operator::{Survey, survey};
use crate::store::{NodeId, StoreError};

impl Cluster {
    pub(super) async fn answer_surveys(
        &'static self,
        app: &'static App,
    ) -> Result<(), async_nats::SubscribeError> {
        let mut questions = self.post.client.subscribe(self.post.subject(&app.node, "survey")).await?;
        actix::spawn(async move {
            while let Some(question) = questions.next().await {
                if let (Some(asker), Ok(answer)) = (question.reply, serde_json::to_vec(&survey(app))) {
                    drop(self.post.client.publish(asker, answer.into()).await);
                }
            }
        });
        Ok(())
    }

    /// Each other node that holds a lease, with its answer if one came within a second.
    pub async fn survey_others(&self, app: &App) -> Result<Vec<(NodeId, Option<Survey>)>, StoreError> {
        let ask = async |node: NodeId| {
            let asking = self.post.client.request(self.post.subject(&node, "survey"), "".into());
            let answer = tokio::time::timeout(Duration::from_secs(1), asking).await.ok().and_then(Result::ok);
            (node, answer.and_then(|answer| serde_json::from_slice(&answer.payload).ok()))
        };
        Ok(join_all(app.store.leased_nodes().await?.into_iter().filter(|node| *node != app.node).map(ask))
            .await)
    }
}
