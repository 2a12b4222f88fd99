//! 2,000 spectators of one room.
//!
//! Their browsers would be on other machines. So that they leave the cores to the server, they all run on one
//! thread of the lowest priority, and parse nothing that they are sent.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt, stream};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::harness::{Server, Socket, eventually};

pub const SIZE: usize = 2000;

pub struct Crowd<'a> {
    server: &'a Server,
    code: String,
    tokens: Vec<String>,
    runtime: Handle,
    /// Dropping it ends the crowd's thread.
    _stop: oneshot::Sender<()>,
}

/// The task that reads a spectator's socket, and closes it when aborted.
pub type Spectator = JoinHandle<()>;

async fn spectate(address: String, token: String, code: String) -> Spectator {
    let request = ClientRequestBuilder::new(format!("ws://{address}/api/ws").parse().unwrap())
        .with_header("Authorization", format!("Bearer {token}"));
    let connection = TcpStream::connect(address).await.unwrap();
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, connection, Some(config)).await.unwrap();
    let id = format!("{:x}", rand::random::<u64>());
    let join = json!({ "type": "join", "id": id, "room": code, "spectate": true });
    socket.send(join.to_string().into()).await.unwrap();
    loop {
        let frame = socket.next().await.unwrap().unwrap().into_data();
        assert!(!frame.starts_with(br#"{"type":"refused""#), "{frame:?}");
        if frame.starts_with(br#"{"type":"ok""#) {
            return tokio::spawn(socket.for_each(async |_| ()));
        }
    }
}

impl<'a> Crowd<'a> {
    /// The crowd, still outside, and the host of the co-op round that it will watch.
    pub fn gather(server: &'a Server) -> (Self, Socket) {
        let (code, [mut host]) = server.room_of("coop");
        host.ok(json!({ "type": "start", "room": code }));
        let tokens = (0..SIZE).map(|_| server.guest("Spectator")).collect();
        let runtime = Builder::new_current_thread().enable_io().build().unwrap();
        let (stop, stopped) = oneshot::channel();
        let crowd = Self { server, code, tokens, runtime: runtime.handle().clone(), _stop: stop };
        std::thread::spawn(move || {
            rustix::process::nice(19).unwrap();
            runtime.block_on(stopped)
        });
        (crowd, host)
    }

    /// They connect and join, so many at a time.
    pub fn come(&self, at_a_time: usize) -> Vec<Spectator> {
        let arrive = |token: &String| spectate(self.server.address.clone(), token.clone(), self.code.clone());
        let arrivals: Vec<_> = self.tokens.iter().map(arrive).collect();
        let all = self.runtime.spawn(stream::iter(arrivals).buffer_unordered(at_a_time).collect());
        self.runtime.block_on(all).unwrap()
    }

    /// They all leave at once.
    pub fn go(&self, spectators: Vec<Spectator>) {
        let others = self.server.gauge("sockets") - spectators.len() as u64;
        spectators.iter().for_each(Spectator::abort);
        eventually!(|| self.server.gauge("sockets") <= others);
        std::thread::sleep(Duration::from_secs(1));
    }

    pub fn come_and_go(&self, at_a_time: usize) {
        self.go(self.come(at_a_time));
    }
}
