//! Starts rounds, and makes moves on a schedule.
//!
//! The load is open-loop, to avoid coordinated omission: a move's latency runs from when it was scheduled. A
//! move that must wait for a clue or a board is late by that wait, so a server that stalls cannot hide it by
//! slowing the bots down.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use hunchless_schema::wire::{Command, Order, Start, StartMode};
use tokio::time::Instant;

use super::codec::Codec;
use super::format::Format;
use super::party::{Party, Purpose};
use super::reasoning::MoveKey;
use crate::{Result, unreadable};

/// How long after the end of a stage an overdue move may still be sent.
const OVERTIME: Duration = Duration::from_secs(1);
/// Where the bots err and chat, one tap in this many is wrong, and another comes with a line of chat.
const TAPS_PER_MISTAKE_AND_LINE: usize = 20;
/// The server lets each member say a line this often.
const CHAT_INTERVAL: Duration = Duration::from_millis(1500);

/// How the bots behave in a stage, besides making correct moves.
#[derive(Clone, Copy, Default)]
pub struct Conduct {
    /// Whether they make mistakes and chat. It suits only co-op rooms, since a race locks a player out.
    pub errs_and_chats: bool,
    /// Whether the moves that a party cannot make until its next round are skipped, instead of waiting.
    pub skips_between_rounds: bool,
}

/// When a party makes its moves: at `first`, and then every `period` until `end`.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub first: Instant,
    pub period: Duration,
    pub end: Instant,
    pub conduct: Conduct,
}

impl Party {
    fn is_settled(&self) -> bool {
        self.pending.is_empty()
            && self.awaited == 0
            && self.chat.is_settled()
            && self.plays.iter().all(|tracked| tracked.checker.is_settled())
    }

    /// Waits until every command is answered, and every viewer has every event.
    pub async fn settle(&mut self) -> Result<()> {
        self.poll_until(Self::is_settled).await
    }

    fn has_open_play(&self) -> bool {
        self.plays.iter().any(|tracked| !tracked.is_over)
    }

    /// The fewest hidden squares on any of the party's boards.
    pub fn hidden(&self) -> Option<usize> {
        self.plays.iter().filter_map(|tracked| tracked.knowledge.hidden()).min()
    }

    fn start(&mut self) {
        let size = Some(self.spec.size);
        let level = Some(self.spec.level);
        let start = match self.spec.format {
            Format::Daily if self.plays.is_empty() => {
                Start { mode: Some(StartMode::Daily), ..Start::default() }
            }
            Format::Mystery => Start { mode: Some(StartMode::Mystery), ..Start::default() },
            Format::Free | Format::Daily => {
                Start { mode: Some(StartMode::Free), size, level, ..Start::default() }
            }
            _ => Start { room: self.room.clone(), teams: self.spec.teams(), size, level, ..Start::default() },
        };
        self.awaited = if self.spec.is_race() { self.spec.players } else { 1 };
        self.enqueue(0, Command::Start(start), Purpose::Start(Instant::now()));
    }

    /// Starts a new play, ending the current round first if there is one, and waits until it has settled.
    pub async fn begin(&mut self) -> Result<()> {
        self.ask_for_play().await?;
        self.settle().await
    }

    /// Like `begin`, but limits how many parties ask for a board at once.
    pub async fn begin_in_turn(&mut self) -> Result<()> {
        let connector = Arc::clone(&self.connector);
        let permit = self.idle_until(connector.deals.acquire()).await?;
        self.ask_for_play().await?;
        drop(permit);
        self.settle().await
    }

    async fn ask_for_play(&mut self) -> Result<()> {
        match (self.connector.codec, self.room.clone()) {
            (Codec::Relay, _) => return Ok(()),
            (Codec::Hunchless, Some(room)) if self.has_open_play() => {
                self.enqueue(0, Command::Room { room, order: Order::EndRound }, Purpose::Other);
                self.settle().await?;
            }
            _ => {}
        }
        self.start();
        self.poll_until(|party| party.pending.is_empty()).await
    }

    /// Makes a move for the next player who has one. False if nobody can move right now.
    fn make_move(&mut self, due: Instant, errs: bool) -> bool {
        // Who is in which team is known only once every racer has their board.
        if self.spec.teams().is_some() && self.awaited > 0 {
            return false;
        }
        for _ in 0..self.plays.len() {
            self.turn += 1;
            let index = self.turn % self.plays.len();
            let lap = self.turn / self.plays.len();
            let tracked = &mut self.plays[index];
            if !tracked.is_over
                && let Some((key, command)) =
                    tracked.knowledge.next_move(tracked.play, tracked.checker.in_flight(), errs)
            {
                tracked.checker.sent(key, due);
                if matches!(key, MoveKey::Mistake(_)) {
                    tracked.mistakes.push(key);
                }
                self.moves += 1;
                let member = match tracked.team.len() {
                    0 => self.turn % self.spec.players,
                    size => tracked.team[lap % size],
                };
                let play = tracked.play;
                self.enqueue(member, command, Purpose::Move(play, key));
                return true;
            }
        }
        false
    }

    /// Has the next player say a line, unless the party plays so fast that they would be over the limit.
    fn say(&mut self, due: Instant) -> Result<()> {
        let interval = CHAT_INTERVAL / self.spec.players as u32;
        let is_too_soon = self.spoke_at.is_some_and(|last| due <= last + interval);
        let Some(room) = self.room.clone().filter(|_| !is_too_soon) else { return Ok(()) };
        let number = self.moves / TAPS_PER_MISTAKE_AND_LINE;
        let text = format!("Look at the clue in the corner ({number})");
        let order = Order::Say { text: text.clone().try_into().map_err(unreadable)?, everyone: None };
        self.enqueue(number % self.spec.players, Command::Room { room, order }, Purpose::Other);
        self.chat.sent(text, due);
        self.spoke_at = Some(due);
        Ok(())
    }

    /// Makes as many of the moves that are `due` as the clues allow.
    fn catch_up(&mut self, due: &mut VecDeque<Instant>, errs_and_chats: bool) -> Result<()> {
        while let Some(&scheduled) = due.front() {
            let place = errs_and_chats.then_some(self.moves % TAPS_PER_MISTAKE_AND_LINE);
            if !self.make_move(scheduled, place == Some(TAPS_PER_MISTAKE_AND_LINE - 1)) {
                break;
            }
            due.pop_front();
            if place == Some(TAPS_PER_MISTAKE_AND_LINE / 2) {
                self.say(scheduled)?;
            }
        }
        Ok(())
    }

    /// Records the time from the start of the stage until now, when this party is playing.
    pub fn record_arrival(&self) {
        let mut metrics = self.connector.metrics.lock();
        let began = metrics.began;
        metrics.arrivals.record(began);
    }

    /// Starts the next round if the last is over.
    fn play_on(&mut self) {
        if !self.has_open_play() && self.is_settled() {
            self.start();
        }
    }

    /// Makes one move, and waits until everyone has it.
    pub async fn move_once(&mut self) -> Result<()> {
        self.settle().await?;
        self.play_on();
        self.settle().await?;
        if !self.make_move(Instant::now(), false) {
            return Err(crate::Error::Violation("a play has no move left, and has not ended".into()));
        }
        self.settle().await
    }

    /// Plays the fraction `share` of a board, untimed, so that the parties do not all finish at the same
    /// moment.
    pub async fn get_ahead(&mut self, share: f64) -> Result<()> {
        for _ in 0..(self.hidden().unwrap_or(0) as f64 * share) as usize {
            self.move_once().await?;
        }
        Ok(())
    }

    /// Plays round after round on a schedule. The last moves may still be in flight when this returns.
    pub async fn play(&mut self, schedule: Schedule) -> Result<()> {
        let Schedule { first: mut next, period, mut end, conduct } = schedule;
        let mut due = VecDeque::new();
        loop {
            let now = Instant::now();
            while next <= now && next < end {
                let mut metrics = self.connector.metrics.lock();
                if metrics.is_given_up() {
                    end = now;
                    break;
                }
                metrics.lateness.record(next);
                due.push_back(next);
                next += period;
            }
            self.catch_up(&mut due, conduct.errs_and_chats)?;
            self.play_on();
            // Nobody taps while a race counts down.
            let skips = self.spec.is_race() || conduct.skips_between_rounds;
            if skips && !due.is_empty() && !self.has_open_play() {
                self.connector.metrics.lock().skipped += due.drain(..).count() as u64;
            }
            if now >= end + OVERTIME || now >= end && due.is_empty() {
                for scheduled in due {
                    self.connector.metrics.lock().record_unsent(scheduled);
                }
                return Ok(());
            }
            self.poll(if now < end { next.min(end) } else { end + OVERTIME }).await?;
        }
    }
}
