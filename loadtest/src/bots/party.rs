//! Those who play together, or one who plays alone: their sockets, and the commands that await an answer.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::stream::{BoxStream, SelectAll, SplitSink};
use futures_util::{SinkExt, StreamExt, stream};
use hunchless_engine::room::Setup;
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::Command;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::{self, Message};

use super::ledger::Ledger;
use super::reasoning::{Knowledge, Subject};
use super::venue::{Socket, Venue};
use super::{Dialect, Lineup};
use crate::{Error, Result, unreadable};

/// How long a party waits for what the server owes it.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Table {
    pub play: PlayId,
    pub knowledge: Knowledge,
    pub ledger: Ledger,
    /// The member whose play it is, unless all share it.
    pub owner: Option<usize>,
    pub is_over: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Move(PlayId, Subject),
    Start(Instant),
    Other,
}

pub(super) struct Asked {
    pub member: usize,
    pub purpose: Purpose,
    frame: Message,
    /// When it is to be sent, or sent again.
    pub send_at: Option<Instant>,
}

pub struct Party {
    pub(super) venue: Arc<Venue>,
    pub lineup: Lineup,
    pub(super) room: Option<String>,
    /// By member: the players, then the spectators, then those who stall.
    passes: Vec<String>,
    sinks: Vec<SplitSink<Socket, Message>>,
    frames: SelectAll<BoxStream<'static, (usize, tungstenite::Result<Message>)>>,
    stalled: Vec<Socket>,
    /// The plays of the latest round, after any earlier ones that a member has yet to leave.
    pub(super) tables: Vec<Table>,
    pub(super) following: Vec<Option<PlayId>>,
    /// The plays of a new round that nobody has been shown yet.
    pub(super) awaited: usize,
    pub(super) asked: BTreeMap<u64, Asked>,
    commands: u64,
    pub(super) turn: usize,
}

impl Party {
    /// Makes the guests and their room. Nobody is connected yet.
    pub async fn enrol(venue: Arc<Venue>, lineup: Lineup) -> Result<Self> {
        let (room, mut passes) = match lineup.format.mode() {
            None => (None, Vec::new()),
            Some(mode) => {
                let seats =
                    (lineup.players as i64).try_into().map_err(|cause: &str| Error::Setup(cause.into()))?;
                let (room, host) = venue.open_room(Setup { game: lineup.format.game(), mode, seats }).await?;
                (Some(room), vec![host])
            }
        };
        passes.extend(
            try_join_all((passes.len()..lineup.sockets()).map(|_| venue.guest(room.as_deref()))).await?,
        );
        Ok(Self {
            venue,
            lineup,
            room,
            passes,
            sinks: Vec::new(),
            frames: SelectAll::new(),
            stalled: Vec::new(),
            tables: Vec::new(),
            following: vec![None; lineup.readers()],
            awaited: 0,
            asked: BTreeMap::new(),
            commands: 0,
            turn: 0,
        })
    }

    /// Hangs up without a word, as a lost network does.
    pub fn hang_up(&mut self) {
        (self.sinks, self.frames, self.stalled) = Default::default();
    }

    /// Connects everyone, brings them back to where they were, and sends again what was not answered.
    pub async fn connect(&mut self) -> Result<()> {
        let readers = self.lineup.readers();
        let dial = |(member, pass): (usize, &String)| {
            let (venue, pass) = (Arc::clone(&self.venue), pass.clone());
            async move { venue.connect(&pass, member >= readers).await }
        };
        // The host goes first, since that is how a room of Colyseus knows who it is.
        let mut dials: Vec<_> = self.passes.iter().enumerate().map(dial).collect();
        let mut sockets = Vec::new();
        if self.venue.dialect == Dialect::Colyseus {
            sockets.push(dials.remove(0).await?);
        }
        sockets.extend(try_join_all(dials).await?);
        self.stalled = sockets.split_off(readers);
        for (member, socket) in sockets.into_iter().enumerate() {
            let (sink, frames) = socket.split();
            let frames = frames.chain(stream::iter([Err(tungstenite::Error::ConnectionClosed)]));
            self.frames.push(frames.map(move |frame| (member, frame)).boxed());
            self.sinks.push(sink);
        }
        let unanswered = std::mem::take(&mut self.asked);
        self.take_places().await?;
        self.pump_until(|party| party.asked.is_empty()).await?;
        self.asked = unanswered;
        self.asked.values_mut().for_each(|asked| asked.send_at = Some(Instant::now()));
        self.pump_until(|party| party.asked.is_empty()).await
    }

    async fn take_places(&mut self) -> Result<()> {
        match (self.venue.dialect, self.room.clone()) {
            (Dialect::Colyseus, _) => {}
            (Dialect::Relay, room) => {
                let play = room.unwrap_or_default().parse().map_err(unreadable)?;
                let table = self.lay_table(play, Knowledge::Nothing, 0);
                let ledger = &mut self.tables[table].ledger;
                (0..self.sinks.len()).try_for_each(|member| ledger.snapshot(member, Seq::default(), &[]))?;
                self.following.fill(Some(play));
            }
            (Dialect::Hunchless, None) => {
                if let Some(Table { play, ledger, .. }) = self.tables.last() {
                    self.ask(
                        0,
                        Command::Resume { play: (*play).into(), after: ledger.seen_by(0) },
                        Purpose::Other,
                    );
                }
            }
            (Dialect::Hunchless, Some(room)) => {
                let join = |spectate| Command::Join { room: room.clone(), spectate, recap: true };
                for member in 0..self.sinks.len() {
                    self.ask(member, join(member >= self.lineup.players), Purpose::Other);
                }
                for socket in &mut self.stalled {
                    socket.send(Dialect::Hunchless.frame(0, join(true))).await?;
                }
            }
        }
        Ok(())
    }

    /// Returns the place of a new table, of a play that `member` was the first to be shown.
    pub(super) fn lay_table(&mut self, play: PlayId, knowledge: Knowledge, member: usize) -> usize {
        let (members, owner) = (self.lineup.readers(), self.lineup.is_race().then_some(member));
        let ledger = Ledger::new(members, if owner.is_some() { 1 } else { members });
        self.awaited = self.awaited.saturating_sub(1);
        self.tables.push(Table { play, knowledge, ledger, owner, is_over: false });
        self.tables.len() - 1
    }

    pub(super) fn ask(&mut self, member: usize, command: Command, purpose: Purpose) {
        self.commands += 1;
        let frame = self.venue.dialect.frame(self.commands, command);
        self.asked.insert(self.commands, Asked { member, purpose, frame, send_at: Some(Instant::now()) });
    }

    /// Sends what is ready, and then hears one frame, unless `until` or the next sending comes first.
    pub(super) async fn pump(&mut self, mut until: Instant) -> Result<()> {
        for asked in self.asked.values_mut() {
            if asked.send_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.sinks[asked.member].send(asked.frame.clone()).await?;
            }
            until = asked.send_at.map_or(until, |at| at.min(until));
        }
        tokio::select! {
            biased;
            Some((member, frame)) = self.frames.next() => self.hear(member, &frame?),
            () = tokio::time::sleep_until(until) => Ok(()),
        }
    }

    pub(super) async fn pump_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            if Instant::now() >= deadline {
                let unsettled = self.tables.iter().find(|table| !table.ledger.is_settled());
                let cause = match unsettled {
                    Some(table) => table.ledger.complaint(),
                    None if self.asked.is_empty() => "a round never began".into(),
                    None => "a command was never carried out".into(),
                };
                return Err(Error::Broken(format!("{cause}, in {} s", PATIENCE.as_secs())));
            }
            self.pump(deadline).await?;
        }
        Ok(())
    }

    /// Keeps reading, and so answering pings, until `other` is done.
    pub async fn idle_until<T>(&mut self, other: impl Future<Output = T>) -> Result<T> {
        let mut other = std::pin::pin!(other);
        loop {
            tokio::select! {
                outcome = &mut other => return Ok(outcome),
                Some((member, frame)) = self.frames.next() => self.hear(member, &frame?)?,
            }
        }
    }

    /// Has those who stalled read at last, and counts those whom the server has let go.
    pub async fn count_dropped(&mut self) -> usize {
        let is_dropped = async |socket: &mut Socket| {
            // A connection that the server has forgotten only shows as such once something is sent on it.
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
