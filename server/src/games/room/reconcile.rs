//! Reconciliation: after every change, and on a timer, a room does whatever is due and updates its plays and followers.
//!
//! It works only from the current state, never from what just happened. So a reconciliation that was cut short, by a
//! crash or a failed commit, is finished by the next.

use std::time::Duration;

use hunchless_engine::room::Event;
use hunchless_engine::{Millis, PlayId, Seat};

use super::messages::{Disconnected, Tick, Unfollow};
use super::state::RoomActor;
use crate::games::actor::{Handles, Priority, Scope};
use crate::games::boards::new_play_id;
use crate::runtime::{Refused, clock};
use crate::store::{ExtraWrite, NewPlay};

/// How often an occupied room notes in the database that it is in use.
const SEEN_EVERY_MS: u64 = 3_600_000;
/// Changes of focus and progress are merged for this long, and a millisecond more for each follower.
const PULSE_MS: u64 = 80;

impl Handles<Disconnected> for RoomActor {
    type Reply = ();

    fn priority(_: &Disconnected) -> Priority {
        Priority::Reminder
    }

    async fn handle(&mut self, _: Disconnected) -> Result<(), Refused> {
        if !self.is_crowded() {
            return self.reconcile().await;
        }
        // The next pulse updates the attendance once, for all who have left by then.
        self.pulse_soon();
        Ok(())
    }
}

impl Handles<Unfollow> for RoomActor {
    type Reply = ();

    fn priority(Unfollow(caller): &Unfollow) -> Priority {
        Priority::Of(caller.account)
    }

    async fn handle(&mut self, Unfollow(caller): Unfollow) -> Result<(), Refused> {
        // The room may have been subscribing the socket to a new play just as it unsubscribed.
        caller.outbox.unsubscribe_from_room(self.code);
        if self.seat_of(caller.account).is_some() { self.handle(Disconnected).await } else { Ok(()) }
    }
}

impl Handles<Tick> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, _: Tick) -> Result<(), Refused> {
        self.schedule.timer = None;
        self.reconcile().await
    }
}

impl RoomActor {
    pub(super) fn update_attendance(&mut self) {
        let connected = self.audience.participation();
        self.pages.retain(|seat, _| connected.contains_key(seat));
        self.attendance.update(&connected, self.now());
        self.attendance.set_hidden(self.audience.hidden_seats());
    }

    /// Does all that is due, and brings the plays and the followers up to date.
    pub(super) async fn reconcile(&mut self) -> Result<(), Refused> {
        self.schedule.unfinished = true;
        self.pause_for_outages().await?;
        self.update_attendance();
        self.commit(self.departures(), None, Vec::new()).await?;
        while let Some(event) = self.room.tick(&self.progress, &self.attendance, new_play_id()) {
            let rows = match event {
                Event::Entered { play, .. } => {
                    vec![ExtraWrite::play(self.code, self.copy_of_the_race(play).await?)]
                }
                _ => Vec::new(),
            };
            self.commit(vec![event], None, rows).await?;
        }
        self.send_changed_rosters().await?;
        if let Some(ending) = self.room.due_ending(&self.progress, &self.attendance) {
            let placings = self.close_plays().await?;
            self.commit(vec![Event::RoundEnded { ending, placings }], None, Vec::new()).await?;
        }
        self.note_followers(Scope::All).await?;
        self.favour_players();
        self.refresh_pulse();
        let now = self.now();
        let is_pulse_due = [self.schedule.pulse_due, self.updates.batch_due(self.audience.size())]
            .into_iter()
            .flatten()
            .any(|due| due <= now);
        if is_pulse_due {
            self.schedule.pulse_due = None;
            self.updates.release(self.audience.size(), now);
        }
        self.tell_followers(Scope::All);
        self.audience.set_told(self.journal.seq());
        self.show_plays(Scope::All).await?;
        self.schedule.unfinished = false;
        self.note_use().await;
        self.update_listing().await;
        if !is_pulse_due && self.updates.is_holding_back() {
            self.pulse_soon();
        }
        self.set_timer();
        Ok(())
    }

    /// Reconciles after `seat` has come, gone or changed. For one of a crowd it serves that seat alone, and leaves
    /// the rest to the next pulse, so its cost does not grow with the crowd.
    pub(super) async fn reconcile_seat(&mut self, seat: Seat) -> Result<(), Refused> {
        if !self.is_one_of_a_crowd(seat) {
            return self.reconcile().await;
        }
        self.schedule.unfinished = true;
        self.unsubscribe_unless_inside(seat).await?;
        self.note_followers(Scope::Seat(seat)).await?;
        self.tell_followers(Scope::Seat(seat));
        self.show_plays(Scope::Seat(seat)).await?;
        self.schedule.unfinished = false;
        self.pulse_soon();
        Ok(())
    }

    fn favour_players(&self) {
        let players = self.members.iter().filter(|member| !self.room.is_onlooker(member.seat));
        self.audience.gate.favour(players.filter_map(|member| member.account).collect());
    }

    /// A latecomer's own play, on the board of the race in progress.
    async fn copy_of_the_race(&self, id: PlayId) -> Result<NewPlay, Refused> {
        let first =
            self.room.playing().and_then(|round| round.plan.plays.all().next()).expect("a race has a play");
        let (_, setup) = self.context.store.play(first).await?.ok_or_else(|| Refused::not_found("play"))?;
        Ok(NewPlay { id, setup, deal: None, ranking: None })
    }

    /// Records that the room was in use: from time to time, and when the last follower leaves.
    async fn note_use(&mut self) {
        let now = self.now();
        let occupied = !self.audience.is_empty();
        let was_occupied = std::mem::replace(&mut self.schedule.occupied, occupied);
        let is_due = if occupied { now.since(self.schedule.seen) >= SEEN_EVERY_MS } else { was_occupied };
        if is_due {
            self.schedule.seen = now;
            if let Err(error) = self.context.store.note_room_seen(self.code, clock::now()).await {
                tracing::warn!(error = ?error.to_string(), "cannot note that a room is in use");
            }
        }
    }

    pub(super) fn pulse_soon(&mut self) {
        let soon = self.now().plus(PULSE_MS + self.audience.size() as u64);
        let due = *self.schedule.pulse_due.get_or_insert(soon);
        self.tick_by(due);
    }

    fn set_timer(&mut self) {
        let seen_due = self.schedule.occupied.then(|| self.schedule.seen.plus(SEEN_EVERY_MS));
        let dues = [
            self.room.next_tick(&self.attendance),
            self.schedule.pulse_due,
            self.updates.batch_due(self.audience.size()),
            seen_due,
            self.seek_public_board(),
        ];
        if let Some(due) = dues.into_iter().flatten().min() {
            self.tick_by(due);
        }
    }

    /// Sets the timer, unless it is set for sooner.
    fn tick_by(&mut self, due: Millis) {
        if self.schedule.timer.as_ref().is_some_and(|(set, _)| *set <= due) {
            return;
        }
        let Self { rooms, code, .. } = *self;
        let wait = Duration::from_millis(due.since(self.now()) + 1);
        let task = actix::spawn(async move {
            tokio::time::sleep(wait).await;
            rooms.tell_if_loaded(code, Tick).await;
        });
        if let Some((_, later)) = self.schedule.timer.replace((due, task)) {
            later.abort();
        }
    }
}
