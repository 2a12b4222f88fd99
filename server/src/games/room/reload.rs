//! A room hears that something outside its log has changed: an account of one of its seats has been
//! merged, deleted or banned, or the operator has closed it.

use super::state::RoomActor;
use crate::games::actor::{ActorState, Handles, Scope};
use crate::runtime::Refused;

pub struct Reload;

impl Handles<Reload> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, _: Reload) -> Result<(), Refused> {
        // Left set unless a review follows, so that the actor stops.
        self.schedule.unfinished = true;
        self.audience.for_each(Scope::All, |follower| follower.stale_chat = true);
        if self.app.store.room(self.code).await?.is_none_or(|stored| stored.closed) {
            self.close_plays().await?;
            self.audience.dismiss(&Self::gone_message(self.code));
            return Ok(());
        }
        self.read_people().await?;
        self.updates.announce();
        self.reconcile().await
    }
}
