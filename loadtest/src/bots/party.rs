//! A party: the members of one room, or one solo player, with their sockets and their pending commands.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use hunchless_engine::room::Setup;
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::Command;
use tokio::time::{Instant, Sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::chat::ChatChecker;
use super::codec::{Codec, Decoder};
use super::connector::{Connector, Socket};
use super::delivery::DeliveryChecker;
use super::format::PartySpec;
use super::reasoning::{Knowledge, MoveKey, SnapshotMoves};
use super::sockets::Sockets;
use crate::{Error, Result, unreadable};

/// How long a party waits for an answer or an event before it fails the run.
pub(super) const SERVER_TIMEOUT: Duration = Duration::from_secs(30);

/// One play that the party follows.
pub(super) struct TrackedPlay {
    pub play: PlayId,
    pub knowledge: Knowledge,
    pub checker: DeliveryChecker,
    /// In a race, the members whose play this is. Empty if the whole party shares it.
    pub team: Vec<usize>,
    pub is_over: bool,
    /// The mistakes that the party has made in it, in order.
    pub mistakes: Vec<MoveKey>,
    /// The digest of the latest snapshot and what it shows, so that another member's copy is not parsed.
    pub snapshot: Option<(u64, SnapshotMoves)>,
}

/// What a command was sent for, which decides what to record when it is answered.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Move(PlayId, MoveKey),
    Start(Instant),
    Other,
}

/// A command that has not been answered yet.
pub(super) struct PendingCommand {
    pub member: usize,
    pub purpose: Purpose,
    frame: Message,
    /// When to send or resend the command. `None` while it is in flight.
    pub send_at: Option<Instant>,
    /// When it was last sent.
    pub sent_at: Instant,
}

pub struct Party {
    pub(super) connector: Arc<Connector>,
    pub spec: PartySpec,
    pub(super) room: Option<String>,
    /// What each member connects with. Members are numbered from the players, through the spectators, to the
    /// stalled readers.
    credentials: Vec<String>,
    sockets: Sockets,
    pub(super) decoder: Decoder,
    /// One timer for every wait, since setting up a new one costs more than handling a frame.
    timer: Pin<Box<Sleep>>,
    stalled: Vec<Socket>,
    /// The plays of the latest round, preceded by any earlier ones that a member still follows.
    pub(super) plays: Vec<TrackedPlay>,
    pub(super) following: Vec<Option<PlayId>>,
    /// How many first snapshots of a new round are yet to come: one for each racer, or else one.
    pub(super) awaited: usize,
    pub(super) pending: BTreeMap<u64, PendingCommand>,
    commands: u64,
    pub(super) turn: usize,
    /// How many moves the party has made.
    pub(super) moves: usize,
    pub(super) chat: ChatChecker,
    /// When the last line of chat was due.
    pub(super) spoke_at: Option<Instant>,
}

impl Party {
    /// Creates the guests and their room, without connecting any socket.
    pub async fn register(connector: Arc<Connector>, spec: PartySpec) -> Result<Self> {
        let mut room = None;
        let mut credentials = Vec::new();
        if let Some(mode) = spec.format.mode() {
            let seats = (spec.players as i64).try_into().map_err(|cause: &str| Error::Setup(cause.into()))?;
            let (name, host) =
                connector.open_room(Setup { game: spec.format.game(), mode, seats, preset: None }).await?;
            room = Some(name);
            credentials.push(host);
        }
        credentials.extend(
            try_join_all((credentials.len()..spec.sockets()).map(|_| connector.guest(room.as_deref())))
                .await?,
        );
        Ok(Self {
            connector,
            spec,
            room,
            credentials,
            sockets: Sockets::default(),
            decoder: Decoder::default(),
            timer: Box::pin(sleep_until(Instant::now())),
            stalled: Vec::new(),
            plays: Vec::new(),
            following: vec![None; spec.readers()],
            awaited: 0,
            pending: BTreeMap::new(),
            commands: 0,
            turn: 0,
            moves: 0,
            chat: ChatChecker::new(spec.readers()),
            spoke_at: None,
        })
    }

    /// Drops every socket without a close frame, as a network failure does.
    pub fn hang_up(&mut self) {
        self.sockets = Sockets::default();
        self.stalled = Vec::new();
    }

    /// Connects every member, rejoins the room or resumes the play, and resends the unanswered commands.
    pub async fn connect(&mut self) -> Result<()> {
        let readers = self.spec.readers();
        let dial = |(member, credential): (usize, &String)| {
            let connector = Arc::clone(&self.connector);
            let credential = credential.clone();
            async move { connector.connect(&credential, member >= readers).await }
        };
        // The host connects first, because a Colyseus room makes its first client the host.
        let mut dials: Vec<_> = self.credentials.iter().enumerate().map(dial).collect();
        let mut sockets = Vec::new();
        if self.connector.codec == Codec::Colyseus {
            sockets.push(dials.remove(0).await?);
        }
        sockets.extend(try_join_all(dials).await?);
        self.stalled = sockets.split_off(readers);
        for socket in sockets {
            self.sockets.push(socket);
        }
        let unanswered = std::mem::take(&mut self.pending);
        self.rejoin().await?;
        self.poll_until(|party| party.pending.is_empty()).await?;
        self.pending = unanswered;
        for pending in self.pending.values_mut() {
            pending.send_at = Some(Instant::now());
        }
        self.poll_until(|party| party.pending.is_empty()).await
    }

    async fn rejoin(&mut self) -> Result<()> {
        match (self.connector.codec, self.room.clone()) {
            (Codec::Colyseus, _) => {}
            (Codec::Relay, room) => {
                let play = room.unwrap_or_default().parse().map_err(unreadable)?;
                let index = self.track_play(play, Knowledge::Nothing);
                let checker = &mut self.plays[index].checker;
                (0..self.spec.readers())
                    .try_for_each(|member| checker.snapshot(member, Seq::default(), &[]))?;
                self.following.fill(Some(play));
            }
            (Codec::Hunchless, None) => {
                if let Some(TrackedPlay { play, checker, .. }) = self.plays.last() {
                    let resume = Command::Resume { play: (*play).into(), after: checker.seen_by(0) };
                    self.enqueue(0, resume, Purpose::Other);
                }
            }
            (Codec::Hunchless, Some(room)) => {
                let join = |spectate| Command::Join { room: room.clone(), spectate, recap: true };
                for member in 0..self.spec.readers() {
                    self.enqueue(member, join(member >= self.spec.players), Purpose::Other);
                }
                for socket in &mut self.stalled {
                    socket.send(Codec::Hunchless.encode(0, join(true))).await?;
                }
            }
        }
        Ok(())
    }

    /// Starts to track a play from its first snapshot, and returns its index.
    pub(super) fn track_play(&mut self, play: PlayId, knowledge: Knowledge) -> usize {
        let members = self.spec.readers();
        let checker = DeliveryChecker::new(members, if self.spec.is_race() { 0 } else { members });
        if !self.spec.is_race() {
            self.awaited = 0;
        }
        self.plays.push(TrackedPlay {
            play,
            knowledge,
            checker,
            team: Vec::new(),
            is_over: false,
            mistakes: Vec::new(),
            snapshot: None,
        });
        self.plays.len() - 1
    }

    pub(super) fn enqueue(&mut self, member: usize, command: Command, purpose: Purpose) {
        self.commands += 1;
        let frame = self.connector.codec.encode(self.commands, command);
        let now = Instant::now();
        let pending = PendingCommand { member, purpose, frame, send_at: Some(now), sent_at: now };
        self.pending.insert(self.commands, pending);
    }

    /// Sends the commands that are due, and then handles one frame. It returns early at `until`, or when
    /// another command is due.
    pub(super) async fn poll(&mut self, mut until: Instant) -> Result<()> {
        for pending in self.pending.values_mut() {
            if pending.send_at.take_if(|at| *at <= Instant::now()).is_some() {
                pending.sent_at = Instant::now();
                self.sockets.send(pending.member, pending.frame.clone()).await?;
            }
            until = pending.send_at.map_or(until, |at| at.min(until));
        }
        let next = poll_fn(|context| {
            if let Poll::Ready(frame) = self.sockets.poll_frame(context) {
                return Poll::Ready(Some(frame));
            }
            if self.timer.deadline() != until {
                self.timer.as_mut().reset(until);
            }
            self.timer.as_mut().poll(context).map(|()| None)
        });
        next.await.transpose()?.map_or(Ok(()), |(member, frame)| self.receive(member, &frame))
    }

    pub(super) async fn poll_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        let deadline = Instant::now() + SERVER_TIMEOUT;
        while !is_done(self) {
            if Instant::now() >= deadline {
                let unsettled = self.plays.iter().find(|tracked| !tracked.checker.is_settled());
                let cause = match unsettled {
                    Some(tracked) => tracked.checker.describe_problem(),
                    None if !self.chat.is_settled() => "a line of chat never reached every member".into(),
                    None if self.pending.is_empty() => "a round never began".into(),
                    None => "a command was never accepted".into(),
                };
                return Err(Error::Violation(format!("{cause}, in {} s", SERVER_TIMEOUT.as_secs())));
            }
            self.poll(deadline).await?;
        }
        Ok(())
    }

    /// Awaits `other` while it keeps reading the sockets, so that pings are answered.
    pub async fn idle_until<T>(&mut self, other: impl Future<Output = T>) -> Result<T> {
        let mut other = std::pin::pin!(other);
        loop {
            tokio::select! {
                outcome = &mut other => return Ok(outcome),
                next = poll_fn(|context| self.sockets.poll_frame(context)) => {
                    let (member, frame) = next?;
                    self.receive(member, &frame)?;
                }
            }
        }
    }

    /// Reads the stalled sockets at last, and counts those that the server has evicted.
    pub async fn count_dropped(&mut self) -> usize {
        let is_dropped = async |socket: &mut Socket| {
            // A connection that the server has dropped shows as closed only once something is sent on it.
            drop(socket.send(Message::Pong(Vec::new().into())).await);
            loop {
                match timeout(Duration::from_secs(2), socket.next()).await {
                    Err(_) => return false,
                    Ok(None | Some(Err(_) | Ok(Message::Close(_)))) => return true,
                    Ok(Some(Ok(_))) => {}
                }
            }
        };
        let mut dropped = 0;
        for socket in &mut self.stalled {
            dropped += usize::from(is_dropped(socket).await);
        }
        dropped
    }
}
