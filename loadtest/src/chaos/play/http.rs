//! HTTP requests to nodes that may be down or frozen.

use std::sync::LazyLock;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::task::spawn_blocking;

use super::Context;
use crate::Result;

/// It keeps no connection, since the process behind one may be gone by the next request.
static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
    let config = ureq::Agent::config_builder().proxy(None).max_idle_connections(0);
    config.timeout_global(Some(Duration::from_secs(2))).build().into()
});

pub async fn is_ready(port: u16) -> bool {
    let ask = move || AGENT.get(format!("http://127.0.0.1:{port}/readyz")).call().is_ok();
    spawn_blocking(ask).await.unwrap_or(false)
}

/// Asks one node after another until one agrees. If none ever does, the party counts as stuck.
pub(super) async fn post<T>(context: &Context, mut node: usize, path: &str, token: &str, body: Value) -> T
where
    T: DeserializeOwned + Send + 'static,
{
    loop {
        let request = AGENT.post(format!("http://127.0.0.1:{}/api/{path}", context.port_of(node)));
        let request = request.header("Authorization", format!("Bearer {token}"));
        let body = body.clone();
        let exchange = move || -> Result<T> { Ok(request.send_json(body)?.body_mut().read_json()?) };
        match spawn_blocking(exchange).await.expect("a request does not panic") {
            Ok(reply) => return reply,
            Err(cause) => context.log.write("bots", format!("POST /api/{path}: {cause}")),
        }
        node += 1;
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}
