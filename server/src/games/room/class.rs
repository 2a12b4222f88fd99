//! What the host of a class is told when they ask: who is behind each name, and who is stuck where.

use hunchless_engine::{PlayId, Seat};
use hunchless_schema::wire::{ClassOverview, Message, OwnName, PlayOverview};

use super::state::RoomActor;
use crate::outbox::{Outbox, encode};
use crate::runtime::Refused;

impl RoomActor {
    pub(super) async fn oversee(&mut self, host: Seat, outbox: &Outbox) -> Result<(), Refused> {
        let round = self.room.check_overview(host)?;
        let plays: Vec<PlayId> = round.into_iter().flat_map(|round| round.plan.plays.all()).collect();
        // A shared play does not report each move.
        if let Some(shared) = round.and_then(|round| round.plan.plays.shared()) {
            self.sent_rosters.remove(&shared);
            self.send_changed_rosters().await?;
        }
        let mut own_names = Vec::new();
        if self.room.sees_own_names(host) {
            let mut names = self.context.store.own_names(self.code).await?;
            own_names.extend(
                self.listed()
                    .into_iter()
                    .filter_map(|seat| Some(OwnName { seat, name: names.remove(&seat)? })),
            );
        }
        self.journal.guard.confirm().await?;
        let plays = plays.into_iter().filter_map(|play| self.play_overview(play)).collect();
        outbox.send(encode(&Message::Overview(ClassOverview { room: self.code, own_names, plays })));
        Ok(())
    }

    fn play_overview(&self, play: PlayId) -> Option<PlayOverview> {
        let progress = self.progress.get(&play)?;
        let total = progress.total();
        let stuck_ms = self.now().since(self.reports.get(&play)?.advanced_at);
        Some(PlayOverview {
            play,
            showing: progress.showing,
            missed: progress.missed,
            mistakes: total.mistakes,
            hints: total.hints,
            stuck_ms: progress.outcome.is_none().then_some(stuck_ms),
        })
    }
}
