//! A public room's own work: starting its rounds, and telling matchmaking when it is open and how many are in it.

use hunchless_engine::Millis;
use hunchless_engine::room::{Event, Mode, Pacer, RoundSpec};
use hunchless_schema::wire::Switch;

use super::messages::StartPublicRound;
use super::state::RoomActor;
use crate::games::actor::Handles;
use crate::runtime::{Refused, clock};
use crate::store::{ExtraWrite, Listing};

/// How long until a round that is due is tried again, if it has not started.
const RETRY_MS: u64 = 2000;
/// How long a count of players holds. It is written again at each round's start and end, which come sooner.
const COUNT_HOLDS_MS: u64 = 360_000;

impl Handles<StartPublicRound> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, StartPublicRound(found): StartPublicRound) -> Result<(), Refused> {
        self.update_attendance();
        let Some(lineup) = self.room.due_lineup(&self.attendance) else { return Ok(()) };
        let pacers = Pacer::fill(lineup.len(), found.ghosts, found.squares, found.par_ms);
        let plays = self.new_plays(Mode::Race.into(), lineup);
        let mut plan = self.plan(plays, &RoundSpec::public(self.room.setup().game), &found.board);
        plan.pacers = pacers;
        let events = self.room.begin(plan.clone(), &self.attendance);
        self.begin_round(events, None, &plan, found.board).await
    }
}

impl RoomActor {
    /// Refuses a new member or round while a switch that this room needs is off.
    pub(super) fn check_switches(&self) -> Result<(), Refused> {
        let switches = &self.context.admission.switches;
        switches.check_room(self.room.setup().game)?;
        if self.room.is_public() { switches.check(Switch::PublicRooms) } else { Ok(()) }
    }

    /// If a round is due, has its board found while the room carries on. Returns when to look again.
    pub(super) fn seek_public_board(&mut self) -> Option<Millis> {
        let lineup = self.room.due_lineup(&self.attendance)?;
        let is_seeking = self.schedule.board_search.as_ref().is_some_and(|task| !task.is_finished());
        let players: Vec<_> = lineup.into_iter().filter_map(|seat| self.account_at(seat)).collect();
        if !is_seeking && self.check_switches().and_then(|()| self.context.admission.overload.admit()).is_ok()
        {
            let Self { context, rooms, code, .. } = *self;
            let game = self.room.setup().game;
            self.schedule.board_search = Some(actix::spawn(async move {
                match context.boards.for_public_race(game, code, &players).await {
                    Ok(found) => rooms.tell_if_loaded(code, StartPublicRound(found)).await,
                    Err(refused) => tracing::warn!(cause = ?refused.0.message, "cannot start a public round"),
                }
            }));
        }
        Some(self.now().plus(RETRY_MS))
    }

    /// Tells matchmaking what has changed. A room that nobody has entered yet stays as matchmaking listed it.
    pub(super) async fn update_listing(&mut self) {
        if !self.room.is_public() || self.members.is_empty() {
            return;
        }
        let start = self.room.next_start().filter(|_| self.room.wants_newcomers());
        let playing = self.room.players_here(&self.attendance).len();
        if self.schedule.listed == Some((start, playing)) {
            return;
        }
        let now = clock::now();
        let open_until = start.map(|start| now.plus(start.since(self.now())));
        let listing = Listing { open_until, playing, counted_until: now.plus(COUNT_HOLDS_MS) };
        match self.context.store.list_public_room(self.code, listing).await {
            Ok(()) => self.schedule.listed = Some((start, playing)),
            Err(error) => tracing::warn!(error = ?error.to_string(), "cannot list a public room"),
        }
    }

    /// If `events` end a public race, the rows that let its solved plays be ghosts.
    pub(super) fn public_runs(&self, events: &[Event]) -> Vec<ExtraWrite> {
        let ends_race = self.room.is_public() && matches!(events.last(), Some(Event::RoundEnded { .. }));
        let solved = self.progress.iter().filter(|(_, progress)| ends_race && progress.is_solved());
        solved.map(|(&play, _)| ExtraWrite::public_run(play)).collect()
    }
}
