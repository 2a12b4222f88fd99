//! One player's connection, which hides lost sockets and temporary refusals as the browser's does.
//!
//! On a close, or a ping that goes unanswered, it connects to the next node, subscribes again, and sends each
//! unanswered command with its old id.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hunchless_schema::wire::{Command, Message, Refusal, RefusalCode, Request};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Utf8Bytes};

use super::Context;
use super::member::position;
use crate::Result;

/// The silence after which a socket is pinged.
const SILENCE: Duration = Duration::from_secs(1);
/// How long a handshake or a ping may take.
const TIMEOUT: Duration = Duration::from_secs(2);
const BACKOFF: Duration = Duration::from_millis(150);

type Socket = WebSocketStream<TcpStream>;

/// A push, or the final answer to one of the party's commands.
pub struct Received {
    pub member: usize,
    pub text: Utf8Bytes,
    pub message: serde_json::Result<Message>,
}

pub struct Client {
    pub context: Arc<Context>,
    pub member: usize,
    pub token: String,
    pub node: usize,
    pub requests: mpsc::UnboundedReceiver<Request>,
    /// The `join` or `resume` for a new socket.
    pub subscription: Option<Command>,
    pub received: mpsc::UnboundedSender<Received>,
}

struct Unanswered {
    request: Request,
    is_subscription: bool,
    /// None while it is in flight.
    send_at: Option<Instant>,
}

impl Context {
    pub(super) fn request(&self, command: Command) -> Request {
        Request { id: format!("c{}", self.unique()).try_into().expect("it is short and printable"), command }
    }
}

impl Client {
    /// Runs until its task is aborted.
    pub async fn run(mut self) {
        let mut unanswered = Vec::new();
        loop {
            let context = Arc::clone(&self.context);
            if let Ok(Ok(socket)) = timeout(TIMEOUT, self.connect()).await {
                tokio::select! {
                    _ = self.converse(socket, &mut unanswered) => {}
                    () = context.reconnect.notified() => {}
                }
            }
            self.node += 1;
            sleep(BACKOFF).await;
        }
    }

    async fn connect(&self) -> Result<Socket> {
        let port = self.context.port_of(self.node);
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let address = format!("ws://127.0.0.1:{port}/api/ws").parse().map_err(tungstenite::Error::from)?;
        let request =
            ClientRequestBuilder::new(address).with_header("Authorization", format!("Bearer {}", self.token));
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?.0)
    }

    /// Returns when the socket is of no more use.
    async fn converse(&mut self, mut socket: Socket, unanswered: &mut Vec<Unanswered>) -> Result<()> {
        unanswered.retain(|command| !command.is_subscription);
        if let Some(command) = self.subscription.clone() {
            let request = self.context.request(command);
            unanswered.insert(0, Unanswered { request, is_subscription: true, send_at: None });
        }
        for command in &mut *unanswered {
            command.send_at = Some(Instant::now());
        }
        let mut deadline = Instant::now() + SILENCE;
        let mut has_pinged = false;
        loop {
            self.send_due(&mut socket, unanswered).await?;
            let wake = unanswered.iter().filter_map(|command| command.send_at).fold(deadline, Instant::min);
            tokio::select! {
                biased;
                frame = socket.next() => {
                    let frame = frame.ok_or(tungstenite::Error::ConnectionClosed)??;
                    if let tungstenite::Message::Text(text) = frame {
                        deadline = Instant::now() + SILENCE;
                        has_pinged = false;
                        self.receive(text, unanswered);
                    }
                }
                Some(request) = self.requests.recv() => {
                    if matches!(&request.command, Command::Start(start) if start.room.is_none()) {
                        self.subscription = None;
                        unanswered.retain(|command| !command.is_subscription);
                    }
                    unanswered.push(Unanswered { request, is_subscription: false, send_at: Some(Instant::now()) });
                }
                () = sleep_until(wake) => if wake == deadline {
                    if has_pinged {
                        return Ok(());
                    }
                    send(&mut socket, &self.context.request(Command::Ping)).await?;
                    deadline = Instant::now() + TIMEOUT;
                    has_pinged = true;
                }
            }
        }
    }

    async fn send_due(&self, socket: &mut Socket, unanswered: &mut [Unanswered]) -> Result<()> {
        let now = Instant::now();
        for command in unanswered.iter_mut().filter(|command| command.send_at.is_some_and(|at| at <= now)) {
            if self.context.is_paused() && !command.is_subscription {
                command.send_at = Some(now + BACKOFF);
            } else {
                command.send_at = None;
                send(socket, &command.request).await?;
            }
        }
        Ok(())
    }

    /// Keeps a solo player's `resume` at the last event that they have.
    fn follow(&mut self, message: &Message) {
        let Some((play, seq)) = position(message) else { return };
        let is_snapshot = matches!(message, Message::Play(_));
        let advances = match &self.subscription {
            None => is_snapshot,
            Some(Command::Resume { after, .. }) => {
                is_snapshot || after.is_some_and(|after| after.next() == seq)
            }
            Some(_) => false,
        };
        if advances {
            self.subscription = Some(Command::Resume { play: play.into(), after: Some(seq) });
        }
    }

    fn receive(&mut self, text: Utf8Bytes, unanswered: &mut Vec<Unanswered>) {
        let message = serde_json::from_str(&text);
        message.iter().for_each(|message| self.follow(message));
        let answer = match &message {
            Ok(Message::Ok { id, .. }) => Some((id.as_str(), None)),
            Ok(Message::Refused { id: Some(id), refusal }) => Some((id.as_str(), retry_delay(refusal))),
            _ => None,
        };
        if let Some((id, retry_delay)) = answer {
            // The answer to a ping has done its work by arriving.
            let Some(index) = unanswered.iter().position(|command| command.request.id.as_str() == id) else {
                return;
            };
            if let Some(delay) = retry_delay {
                self.context
                    .log
                    .write("bots", format!("node {}: {text}", self.node % self.context.ports.len()));
                unanswered[index].send_at = Some(Instant::now() + delay);
                return;
            }
            unanswered.remove(index);
        }
        drop(self.received.send(Received { member: self.member, text, message }));
    }
}

fn retry_delay(refusal: &Refusal) -> Option<Duration> {
    let is_temporary = matches!(refusal.code, RefusalCode::Unavailable | RefusalCode::RateLimited);
    is_temporary.then(|| Duration::from_millis(refusal.retry_after_ms.unwrap_or(1000)))
}

async fn send(socket: &mut Socket, request: &Request) -> Result<()> {
    Ok(socket.send(serde_json::to_string(request).expect("a command has a JSON form").into()).await?)
}
