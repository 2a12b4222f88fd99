//! A room hears that something outside its log has changed: an account of one of its seats has been
//! merged, deleted or banned, or the operator has closed it.

use super::LiveRoom;
use crate::live::{Answers, Live, Scope};
use crate::refused::Refused;

pub struct Reread;

impl Answers<Reread> for LiveRoom {
    type Reply = ();

    async fn answer(&mut self, _: Reread) -> Result<(), Refused> {
        // Left set unless a review follows, so that the actor stops.
        self.upkeep.unfinished = true;
        self.audience.for_each(Scope::All, |follower| follower.stale_chat = true);
        if self.app.store.room(self.code).await?.is_none_or(|stored| stored.closed) {
            self.close_plays().await?;
            self.audience.dismiss(&Self::farewell(self.code));
            return Ok(());
        }
        self.read_people().await?;
        self.news.announce();
        self.review().await
    }
}
