//! One guest with one socket, and what it has seen of its play.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hunchless_engine::room::Setup;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Grid, Position, RoomCode, Seq};
use hunchless_schema::wire::{
    Command, Message, NewGuest, PlaySnapshot, Request, RoomCreated, SignedIn, Snapshot,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite};

use crate::Error;

pub struct Bot {
    server: String,
    token: String,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    commands: u64,
    pub play: Option<PlaySnapshot>,
}

async fn post<T: DeserializeOwned + Send + 'static>(
    url: String,
    token: &str,
    body: impl Serialize + Send + 'static,
) -> Result<T, Error> {
    let request = ureq::post(url).header("Authorization", format!("Bearer {token}"));
    let reply = tokio::task::spawn_blocking(move || request.send_json(body)?.body_mut().read_json());
    Ok(reply.await.expect("a request does not panic")?)
}

impl Bot {
    /// `server` is a host and a port.
    pub async fn connect(server: &str) -> Result<Self, Error> {
        let SignedIn { token, .. } =
            post(format!("http://{server}/api/auth/guest"), "", NewGuest::default()).await?;
        let address = format!("ws://{server}/api/ws").parse().map_err(tungstenite::Error::from)?;
        let request =
            ClientRequestBuilder::new(address).with_header("Authorization", format!("Bearer {token}"));
        let (socket, _) = tokio_tungstenite::connect_async_with_config(request, None, true).await?;
        Ok(Self { server: server.into(), token, socket, commands: 0, play: None })
    }

    pub async fn open_room(&self, setup: Setup) -> Result<RoomCode, Error> {
        let RoomCreated { code } =
            post(format!("http://{}/api/rooms", self.server), &self.token, setup).await?;
        Ok(code)
    }

    /// Sends a command until it has a final answer.
    pub async fn send(&mut self, command: Command) -> Result<(), Error> {
        self.commands += 1;
        let id = self.commands.to_string().try_into().expect("a number is a valid id");
        let text = serde_json::to_string(&Request { id, command })?;
        self.socket.send(text.as_str().into()).await?;
        loop {
            match self.receive().await? {
                Message::Ok { .. } => return Ok(()),
                Message::Refused { refusal, .. } => {
                    let Some(wait) = refusal.retry_after_ms else { return Err(Error::Refused(refusal)) };
                    tokio::time::sleep(Duration::from_millis(wait)).await;
                    self.socket.send(text.as_str().into()).await?;
                }
                _ => {}
            }
        }
    }

    /// Reads one message, and checks that no event is lost, repeated or out of order.
    pub async fn receive(&mut self) -> Result<Message, Error> {
        let message = loop {
            let frame = self.socket.next().await.ok_or(tungstenite::Error::ConnectionClosed)??;
            if frame.is_text() {
                break serde_json::from_str(frame.to_text()?)?;
            }
        };
        match &message {
            Message::Play(Snapshot::Deduction(snapshot)) => self.play = Some(snapshot.clone()),
            Message::Revealed { seq, square, .. } => self.advance(*seq)?.revealed.push(square.clone()),
            Message::Mistake { seq, .. } => self.advance(*seq)?.mistakes += 1,
            Message::Hinted { seq, .. } => self.advance(*seq)?.hints_used += 1,
            Message::Finished { seq, outcome, .. } => self.advance(*seq)?.outcome = Some(*outcome),
            _ => {}
        }
        Ok(message)
    }

    fn advance(&mut self, seq: Seq) -> Result<&mut PlaySnapshot, Error> {
        let play = self.play.as_mut().filter(|play| play.seq.next() == seq);
        let play = play.ok_or_else(|| Error::Broken(format!("event {} came out of turn", seq.0)))?;
        play.seq = seq;
        Ok(play)
    }

    /// A tap that the visible clues force, if there is one.
    pub fn forced_tap(&self) -> Option<Command> {
        let play = self.play.as_ref()?;
        let grid = Grid::new(play.width.into(), play.height.into()).ok()?;
        let position =
            Position::seen(grid, &play.opening, play.revealed.iter().map(|square| &square.revealed));
        let (cell, state) = position.forced(Budget::TAP).ok()?.iter().next()?;
        Some(Command::Tap { play: play.play.into(), cell, state })
    }
}
