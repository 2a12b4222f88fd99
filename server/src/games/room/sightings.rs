//! For a round on a stored board: who is shown it, who had seen it before, and whose streak it keeps.

use std::collections::BTreeSet;

use hunchless_engine::room::{Event, Source};
use hunchless_engine::{PlayId, Seat};

use super::state::RoomActor;
use crate::games::actor::Scope;
use crate::games::boards::Edition;
use crate::runtime::{Refused, clock};
use crate::store::ExtraWrite;

impl RoomActor {
    /// Stores that `seats` see the latest round's board, if it is a stored one. It comes before they are shown it.
    async fn note_seats(&mut self, mut seats: BTreeSet<Seat>) -> Result<(), Refused> {
        let stored = self.room.round().filter(|round| round.plan.source.is_some());
        let Some(first) = stored.and_then(|round| round.plan.plays.all().next()) else { return Ok(()) };
        seats.retain(|seat| !self.sightings.noted.contains(seat));
        let accounts: Vec<_> = seats.iter().filter_map(|&seat| self.account_at(seat)).collect();
        if accounts.is_empty() {
            return Ok(());
        }
        let seen = self.context.store.note_sightings(first, accounts, clock::now()).await?;
        self.sightings.noted.extend(&seats);
        seats.retain(|&seat| self.account_at(seat).is_some_and(|account| seen.contains(&account)));
        // Only those who play are named, since onlookers can be thousands.
        seats.retain(|&seat| !self.room.is_onlooker(seat));
        if !seats.is_empty() {
            self.sightings.earlier.extend(seats);
            self.updates.announce();
        }
        Ok(())
    }

    /// Notes the followers who are about to be shown the board, or will be when the countdown ends, and those
    /// who are about to be told its answer.
    pub(super) async fn note_followers(&mut self, scope: Scope) -> Result<(), Refused> {
        let Some(round) = self.room.round().filter(|round| round.plan.source.is_some()) else {
            return Ok(());
        };
        let mut seats = BTreeSet::new();
        self.audience.for_each(scope, |follower| {
            let sees_play = round.plan.plays.of(follower.seat).is_some() && self.wants_play(round, follower);
            let hears_answer = round.answer().is_some() && self.room.role(follower.seat).is_inside();
            seats.extend((sees_play || hears_answer).then_some(follower.seat));
        });
        self.note_seats(seats).await
    }

    /// Notes a member who asks for a play by its id. It may be of an earlier round, whose board is not known here.
    pub(super) async fn note_asker(&mut self, seat: Seat, play: PlayId) -> Result<(), Refused> {
        if self.room.round().is_some_and(|round| round.plan.plays.contains(play)) {
            return self.note_seats([seat].into()).await;
        }
        if let Some(account) = self.account_at(seat) {
            self.context.store.note_sightings(play, vec![account], clock::now()).await?;
        }
        Ok(())
    }

    /// If `events` end a round on its day's daily, the rows that keep the streaks of all who solved it in time.
    pub(super) fn kept_streaks(&self, events: &[Event]) -> Vec<ExtraWrite> {
        let (Some(Event::RoundEnded { placings, .. }), Some(round)) = (events.last(), self.room.round())
        else {
            return Vec::new();
        };
        let Some(Source::Daily { day }) = &round.plan.source else { return Vec::new() };
        let Ok(edition) = day.parse().map(Edition::daily) else { return Vec::new() };
        let until = edition.counts_until(&self.context.settings.timezone);
        placings
            .iter()
            .filter(|placing| placing.solved_ms.is_some_and(|took| round.plan.starts.plus(took) <= until))
            .filter_map(|placing| Some(ExtraWrite::streak(self.account_at(placing.seat)?, edition.id())))
            .collect()
    }
}
