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
use crate::Result;

/// How long after the end of a stage an overdue move may still be sent.
const OVERTIME: Duration = Duration::from_secs(1);

/// When a party makes its moves: at `first`, and then every `period` until `end`.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub first: Instant,
    pub period: Duration,
    pub end: Instant,
}

impl Party {
    fn is_settled(&self) -> bool {
        self.pending.is_empty()
            && self.awaited == 0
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
    fn make_move(&mut self, due: Instant) -> bool {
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
                    tracked.knowledge.next_move(tracked.play, tracked.checker.in_flight())
            {
                tracked.checker.sent(key, due);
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
        if !self.make_move(Instant::now()) {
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
    pub async fn play(&mut self, Schedule { first: mut next, period, end }: Schedule) -> Result<()> {
        let mut due = VecDeque::new();
        loop {
            let now = Instant::now();
            while next <= now && next < end {
                self.connector.metrics.lock().lateness.record(next);
                due.push_back(next);
                next += period;
            }
            while let Some(&scheduled) = due.front()
                && self.make_move(scheduled)
            {
                due.pop_front();
            }
            self.play_on();
            // Nobody taps while a race counts down.
            if self.spec.is_race() && !self.has_open_play() {
                due.clear();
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
