//! Reading again what a room keeps outside its log.

use super::messages::Reload;
use super::state::RoomActor;
use crate::games::actor::{Handles, Load, Scope};
use crate::runtime::Refused;

impl Handles<Reload> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, _: Reload) -> Result<(), Refused> {
        // `reconcile` clears this. If that is not reached, the actor stops.
        self.schedule.unfinished = true;
        self.audience.for_each(Scope::All, |follower| follower.stale_chat = true);
        if self.context.store.room(self.code).await?.is_none_or(|stored| stored.closed) {
            self.close_plays().await?;
            self.audience.dismiss(&Self::gone_message(self.code));
            return Ok(());
        }
        // A shared play does not report each move, and who has moved may decide which of two seats is kept.
        self.sent_rosters.clear();
        self.send_changed_rosters().await?;
        self.read_people().await?;
        self.merge_seats().await?;
        self.updates.announce();
        self.reconcile().await
    }
}
