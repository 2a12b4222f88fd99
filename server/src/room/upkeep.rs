//! The review that follows every change, and the timer that brings one about when nothing changes.
//!
//! A review works only from how things stand, never from what just happened. So one that was cut
//! short, by a crash or a failed commit, is finished by the next.

use std::time::Duration;

use hunchless_engine::room::{Command, Event};
use hunchless_engine::{Millis, PlayId, RoomCode};
use hunchless_schema::wire::Pulse;
use tokio::task::JoinHandle;

use super::LiveRoom;
use crate::app::App;
use crate::clock;
use crate::live::Answers;
use crate::refused::Refused;
use crate::store::NewPlay;

/// How often an occupied room notes in the database that it is in use.
const SEEN_EVERY_MS: u64 = 3_600_000;
/// Changes of focus and progress are merged for this long, and a millisecond more for each follower.
const PULSE_MS: u64 = 80;

/// How soon the followers need a snapshot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum News {
    None,
    CanWait,
    Urgent,
}

pub(super) struct Upkeep {
    /// Set while a review is under way, and so left set by one that failed.
    pub unfinished: bool,
    pub news: News,
    pub last_pulse: Option<Pulse>,
    pulse_due: Option<Millis>,
    occupied: bool,
    seen: Millis,
    timer: Option<(Millis, JoinHandle<()>)>,
}

impl Upkeep {
    pub const fn new(seen: Millis) -> Self {
        // Followers that outlived the last actor may have missed something.
        Self {
            unfinished: false,
            news: News::Urgent,
            last_pulse: None,
            pulse_due: None,
            occupied: false,
            seen,
            timer: None,
        }
    }
}

impl Drop for Upkeep {
    fn drop(&mut self) {
        self.timer.iter().for_each(|(_, task)| task.abort());
    }
}

/// Has a room see who is there, if it is loaded.
pub fn nudge(app: &'static App, code: RoomCode) {
    // Sockets are also dropped as their thread's runtime shuts down, when nothing can be spawned.
    if let Ok(runtime) = tokio::runtime::Handle::try_current() {
        runtime.spawn(app.rooms.tell_if_loaded(code, Review { timed: false }));
    }
}

struct Review {
    timed: bool,
}

impl Answers<Review> for LiveRoom {
    type Reply = ();

    async fn answer(&mut self, Review { timed }: Review) -> Result<(), Refused> {
        self.upkeep.timer.take_if(|_| timed);
        self.review().await
    }
}

impl LiveRoom {
    pub(super) fn call_roll(&mut self) {
        let connected = self.audience.places();
        self.glances.retain(|seat, _| connected.contains_key(seat));
        self.attendance.call_roll(&connected, clock::now());
    }

    /// Does all that is due, and brings the plays and the followers up to date.
    pub(super) async fn review(&mut self) -> Result<(), Refused> {
        self.upkeep.unfinished = true;
        self.call_roll();
        self.commit(self.departures(), None, Vec::new()).await?;
        while let Some(event) = self.room.upkeep(&self.attendance, PlayId::draw(&mut rand::rng())) {
            let rows = match event {
                Event::Entered { play, .. } => vec![self.copy_of_the_race(play).await?.in_room(self.code)],
                _ => Vec::new(),
            };
            self.commit(vec![event], None, rows).await?;
        }
        self.brief_plays().await?;
        if let Some(ending) = self.room.due_ending(&self.progress, &self.attendance) {
            let placings = self.close_plays().await?;
            self.commit(vec![Event::RoundEnded { ending, placings }], None, Vec::new()).await?;
        }
        let is_pulse_due = self.upkeep.pulse_due.take_if(|due| *due <= clock::now()).is_some();
        self.tell_followers(is_pulse_due);
        self.show_plays().await?;
        self.upkeep.unfinished = false;
        self.note_use().await;
        if is_pulse_due {
            self.set_timer()
        } else {
            self.pulse_soon()
        }
        Ok(())
    }

    /// The events that take out those whose accounts are gone.
    fn departures(&self) -> Vec<Event> {
        let orphans = self.members.iter().filter(|member| member.account.is_none());
        orphans
            .flat_map(|member| {
                self.room.decide(member.seat, Command::Leave, &self.attendance).unwrap_or_default()
            })
            .collect()
    }

    async fn copy_of_the_race(&self, id: PlayId) -> Result<NewPlay, Refused> {
        let first =
            self.room.playing().and_then(|round| round.plan.plays.all().next()).expect("a race has a play");
        let (_, outset) = self.app.store.play(first).await?.ok_or_else(|| Refused::not_found("play"))?;
        Ok(NewPlay { id, outset, deal: None, ranking: None })
    }

    /// Records that the room was in use: from time to time, and when the last follower leaves.
    async fn note_use(&mut self) {
        let (occupied, now) = (!self.audience.is_empty(), clock::now());
        let was_occupied = std::mem::replace(&mut self.upkeep.occupied, occupied);
        if if occupied { now.since(self.upkeep.seen) >= SEEN_EVERY_MS } else { was_occupied } {
            self.upkeep.seen = now;
            if let Err(error) = self.app.store.note_room_seen(self.code, now).await {
                tracing::warn!( error = ?error.to_string(), "cannot note that a room is in use");
            }
        }
    }

    pub(super) fn pulse_soon(&mut self) {
        let delay = PULSE_MS + self.audience.len() as u64;
        self.upkeep.pulse_due.get_or_insert_with(|| clock::now().plus(delay));
        self.set_timer();
    }

    fn set_timer(&mut self) {
        let seen_due = self.upkeep.occupied.then(|| self.upkeep.seen.plus(SEEN_EVERY_MS));
        let Some(due) = [self.room.next_upkeep(&self.attendance), self.upkeep.pulse_due, seen_due]
            .into_iter()
            .flatten()
            .min()
        else {
            return;
        };
        if self.upkeep.timer.as_ref().is_some_and(|(set, _)| *set <= due) {
            return;
        }
        let (app, code, wait) = (self.app, self.code, Duration::from_millis(due.since(clock::now()) + 1));
        let task = actix::spawn(async move {
            tokio::time::sleep(wait).await;
            app.rooms.tell_if_loaded(code, Review { timed: true }).await;
        });
        self.upkeep.timer.replace((due, task)).into_iter().for_each(|(_, earlier)| earlier.abort());
    }
}
