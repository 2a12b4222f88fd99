//! Starting rounds, and making moves on a schedule.
//!
//! A move's time runs from when it was due. One that must wait for a clue or a board is late by that
//! wait, so a server that stalls cannot hide it by slowing the bots down.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use hunchless_schema::wire::{Command, Order, Start, StartMode};
use tokio::time::Instant;

use super::party::Purpose;
use super::{Dialect, Format, Party};
use crate::Result;

/// How long after the end a move that was due may still be sent.
const OVERTIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Pace {
    pub first: Instant,
    pub period: Duration,
    pub end: Instant,
}

impl Party {
    fn is_settled(&self) -> bool {
        self.asked.is_empty()
            && self.awaited == 0
            && self.tables.iter().all(|table| table.ledger.is_settled())
    }

    /// Waits until everything is answered, and everyone has been shown it.
    pub async fn settle(&mut self) -> Result<()> {
        self.pump_until(Self::is_settled).await
    }

    fn has_open_play(&self) -> bool {
        self.tables.iter().any(|table| !table.is_over)
    }

    /// The fewest squares that any of its boards has left.
    pub fn hidden(&self) -> Option<usize> {
        self.tables.iter().filter_map(|table| table.knowledge.hidden()).min()
    }

    fn start(&mut self) {
        let (size, level) = (Some(self.lineup.size), Some(self.lineup.level));
        let start = match self.lineup.format {
            Format::Daily if self.tables.is_empty() => {
                Start { mode: Some(StartMode::Daily), ..Start::default() }
            }
            Format::Mystery => Start { mode: Some(StartMode::Mystery), ..Start::default() },
            Format::Free | Format::Daily => {
                Start { mode: Some(StartMode::Free), size, level, ..Start::default() }
            }
            _ => Start { room: self.room.clone(), size, level, ..Start::default() },
        };
        self.awaited = if self.lineup.is_race() { self.lineup.players } else { 1 };
        self.ask(0, Command::Start(start), Purpose::Start(Instant::now()));
    }

    /// Starts the first play, or a new one in place of what is being played.
    pub async fn begin(&mut self) -> Result<()> {
        self.ask_for_play().await?;
        self.settle().await
    }

    /// As `begin`, but only a few parties at a time.
    pub async fn begin_in_turn(&mut self) -> Result<()> {
        let venue = Arc::clone(&self.venue);
        let permit = self.idle_until(venue.deals.acquire()).await?;
        self.ask_for_play().await?;
        drop(permit);
        self.settle().await
    }

    async fn ask_for_play(&mut self) -> Result<()> {
        match (self.venue.dialect, self.room.clone()) {
            (Dialect::Relay, _) => return Ok(()),
            (Dialect::Hunchless, Some(room)) if self.has_open_play() => {
                self.ask(0, Command::Room { room, order: Order::EndRound }, Purpose::Other);
                self.settle().await?;
            }
            _ => {}
        }
        self.start();
        self.pump_until(|party| party.asked.is_empty()).await
    }

    /// Has the next player who can make a move make it. False if nobody can just now.
    fn make_move(&mut self, due: Instant) -> bool {
        for _ in 0..self.tables.len() {
            self.turn += 1;
            let place = self.turn % self.tables.len();
            let table = &mut self.tables[place];
            if !table.is_over
                && let Some((subject, command)) =
                    table.knowledge.next_move(table.play, table.ledger.under_way())
            {
                table.ledger.sent(subject, due);
                let (member, play) = (table.owner.unwrap_or(self.turn % self.lineup.players), table.play);
                self.ask(member, command, Purpose::Move(play, subject));
                return true;
            }
        }
        false
    }

    /// Notes that this party is playing, some time after the stage began.
    pub fn note_arrival(&self) {
        let mut tally = self.venue.tally.lock();
        let began = tally.began;
        tally.arrivals.note(began);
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
            return Err(crate::Error::Broken("a play has no move left, and has not ended".into()));
        }
        self.settle().await
    }

    /// Plays `share` of a board, untimed, so that the parties do not all finish theirs at one instant.
    pub async fn get_ahead(&mut self, share: f64) -> Result<()> {
        for _ in 0..(self.hidden().unwrap_or(0) as f64 * share) as usize {
            self.move_once().await?;
        }
        Ok(())
    }

    /// Plays round after round. The last moves may still be under way when this returns.
    pub async fn play(&mut self, Pace { first: mut next, period, end }: Pace) -> Result<()> {
        let mut due = VecDeque::new();
        loop {
            let now = Instant::now();
            while next <= now && next < end {
                self.venue.tally.lock().lateness.note(next);
                due.push_back(next);
                next += period;
            }
            while due.pop_front_if(|due| self.make_move(*due)).is_some() {}
            self.play_on();
            // Nobody taps while a race counts down.
            if self.lineup.is_race() && !self.has_open_play() {
                due.clear();
            }
            if now >= end + OVERTIME || now >= end && due.is_empty() {
                due.into_iter().for_each(|due| self.venue.tally.lock().note_unsent(due));
                return Ok(());
            }
            self.pump(if now < end { next.min(end) } else { end + OVERTIME }).await?;
        }
    }
}
