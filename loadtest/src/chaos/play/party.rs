//! The members of one room, or one solo player, who play a few rounds of one format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use hunchless_engine::room::{Mode, TeamCount};
use hunchless_engine::{Cell, PlayId};
use hunchless_schema::wire::{Command, Order, RoomCreated, SignedIn, Start, StartMode};
use parking_lot::Mutex;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::client::{Client, Received};
use super::member::{Member, pooled};
use super::progress::Progress;
use super::{Context, http};
use crate::{Format, Result};

/// The time between a party's moves.
const PACE: Duration = Duration::from_millis(250);

/// A command that has no final answer yet.
pub struct Pending {
    pub member: usize,
    pub command: Command,
    pub sent: Instant,
    /// Whether it is a mistake that is made on purpose.
    pub is_wrong: bool,
}

pub struct Party<'a> {
    pub context: &'a Context,
    pub progress: &'a Mutex<Progress>,
    pub format: Format,
    room: Option<String>,
    pub members: Vec<Member>,
    received: mpsc::UnboundedReceiver<Received>,
    pub pending: BTreeMap<String, Pending>,
    /// How many rounds are yet to be started.
    pub rounds_left: u32,
    mistakes: BTreeSet<(PlayId, Cell)>,
    turn: usize,
    rng: ChaCha8Rng,
    _clients: JoinSet<()>,
}

const fn has_teams(format: Format) -> bool {
    matches!(format, Format::TeamsCoop | Format::TeamsSplit | Format::MysteryTeams)
}

impl<'a> Party<'a> {
    /// Creates the guests and their room, and connects each to a different node.
    pub async fn gather(
        context: &'a Arc<Context>,
        format: Format,
        progress: &'a Mutex<Progress>,
        mut rng: ChaCha8Rng,
    ) -> Self {
        let players = match format.mode() {
            None => 1,
            Some(_) if has_teams(format) => 4,
            Some(_) => 3,
        };
        let first_node = rng.random_range(0..context.ports.len());
        let (sender, received) = mpsc::unbounded_channel();
        let mut room = None;
        let mut members = Vec::new();
        let mut clients = JoinSet::new();
        for member in 0..players {
            let node = first_node + member;
            let SignedIn { token, .. } = http::post(context, node, "auth/guest", "", json!({})).await;
            if let Some(mode) = format.mode().filter(|_| room.is_none()) {
                let setup = json!({ "game": format.game(), "mode": mode, "retry_key": "first" });
                let RoomCreated { code } = http::post(context, node, "rooms", &token, setup).await;
                room = Some(code.to_string());
            }
            let subscription = room.clone().map(|room| Command::Join { room, spectate: false, recap: true });
            let (outbox, requests) = mpsc::unbounded_channel();
            let context = Arc::clone(context);
            let received = sender.clone();
            clients.spawn(Client { context, member, token, node, requests, subscription, received }.run());
            members.push(Member { requests: outbox, room: None, view: None });
        }
        Self {
            context,
            progress,
            format,
            room,
            members,
            received,
            pending: BTreeMap::new(),
            // A player has only one daily.
            rounds_left: if format == Format::Daily { 1 } else { rng.random_range(2..=4) },
            mistakes: BTreeSet::new(),
            turn: 0,
            rng,
            _clients: clients,
        }
    }

    /// Returns once every member has seen the last round end, and every command is answered.
    pub async fn play(mut self) -> Result<()> {
        let mut ticks = interval(PACE);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.rounds_left > 0 || !self.is_between_rounds() || !self.pending.is_empty() {
            tokio::select! {
                biased;
                Some(received) = self.received.recv() => self.receive(received)?,
                _ = ticks.tick() => self.act()?,
            }
            if self.is_between_rounds() {
                self.progress.lock().note_round_end();
            }
        }
        Ok(())
    }

    /// Every member must agree, so one who is no longer sent anything leaves the party stuck.
    fn is_between_rounds(&self) -> bool {
        let number = |member: &Member| member.round().map(|round| round.number);
        self.members.iter().all(|member| match self.room {
            None => member.open_play().is_none(),
            Some(_) => {
                let is_over = member.room.is_some() && member.round().is_none_or(|round| round.over);
                is_over && number(member) == number(&self.members[0])
            }
        })
    }

    fn act(&mut self) -> Result<()> {
        let is_paused = self.context.is_paused();
        self.progress.lock().advance(Instant::now(), is_paused);
        self.progress.lock().state = self.describe();
        if is_paused {
            return Ok(());
        }
        if !self.is_between_rounds() {
            self.chat();
            self.make_move()?;
        } else if self.pending.is_empty() && self.rounds_left > 0 {
            self.start();
        }
        Ok(())
    }

    fn describe(&self) -> String {
        let members: Vec<_> = self.members.iter().map(Member::to_string).collect();
        let pending: Vec<_> = self.pending.iter().map(|(id, pending)| (id, &pending.command)).collect();
        let room = self.room.as_deref().unwrap_or("no room");
        format!("{:?} in {room} sees {members:?}, and awaits answers to {pending:?}", self.format)
    }

    fn send(&mut self, member: usize, command: Command, is_wrong: bool) {
        let request = self.context.request(command.clone());
        self.pending
            .insert(request.id.as_str().into(), Pending { member, command, sent: Instant::now(), is_wrong });
        drop(self.members[member].requests.send(request));
    }

    fn start(&mut self) {
        let board = Start { size: "4x4".parse().ok(), level: "2".parse().ok(), ..Start::default() };
        let start = match self.format {
            Format::Daily => Start { mode: Some(StartMode::Daily), ..Start::default() },
            Format::Mystery => Start { mode: Some(StartMode::Mystery), ..Start::default() },
            Format::Free => Start { mode: Some(StartMode::Free), ..board },
            format => {
                let teams = has_teams(format).then(|| TeamCount::for_players(self.members.len()));
                Start { room: self.room.clone(), teams, ..board }
            }
        };
        self.send(0, Command::Start(start), false);
    }

    fn chat(&mut self) {
        let Some(room) = self.room.clone() else { return };
        let member = self.rng.random_range(0..self.members.len());
        let is_waiting = self.pending.values().any(|pending| matches!(pending.command, Command::Room { .. }));
        if !is_waiting && self.members[member].room.is_some() && self.rng.random_ratio(1, 6) {
            let text = format!("Line {}", self.context.unique()).parse().expect("it is short and visible");
            self.send(member, Command::Room { room, order: Order::Say { text, everyone: None } }, false);
        }
    }

    /// Moves for the next member whose play has no move in flight.
    fn make_move(&mut self) -> Result<()> {
        for _ in 0..self.members.len() {
            self.turn += 1;
            let member = self.turn % self.members.len();
            let Some(play) = self.members[member].open_play() else { continue };
            let id = play.to_string();
            if self.pending.values().any(|pending| play_of(&pending.command) == Some(&id)) {
                continue;
            }
            // In split clues the players tell each other what they hold.
            let is_split = self.format.mode() == Some(Mode::Split);
            let informants = if is_split { &self.members[..] } else { &self.members[member..=member] };
            let views = informants.iter().filter_map(|other| other.view.as_ref());
            let knowledge = pooled(self.format.game(), views.filter(|view| view.play == play))?;
            if let Some((_, mut command)) =
                knowledge.and_then(|mut known| known.next_move(play, std::iter::empty(), false))
            {
                let is_wrong = self.sometimes_spoil(play, &mut command);
                self.send(member, command, is_wrong);
                break;
            }
        }
        Ok(())
    }

    /// Returns whether it has turned the move into a mistake.
    fn sometimes_spoil(&mut self, play: PlayId, command: &mut Command) -> bool {
        // A mistake locks a racer out. Were all locked out at once, that would look like a stall.
        let is_race = self.format.mode() == Some(Mode::Race) || has_teams(self.format);
        let may_err = !is_race || self.mistakes.is_empty();
        if let Command::Tap { cell, state, .. } = command
            && may_err
            && self.rng.random_ratio(1, 12)
            && self.mistakes.insert((play, *cell))
        {
            *state = state.other();
            return true;
        }
        false
    }
}

/// The play that a move is made in.
pub const fn play_of(command: &Command) -> Option<&String> {
    match command {
        Command::Tap { play, .. } | Command::Guess { play, .. } => Some(play),
        _ => None,
    }
}
