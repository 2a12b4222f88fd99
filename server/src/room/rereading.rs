//! A room hears that something outside its log has changed: an account of one of its seats has been
//! merged, deleted or banned, or the operator has closed it.

use hunchless_engine::RoomCode;
use hunchless_schema::wire::Message;

use super::LiveRoom;
use super::upkeep::News;
use crate::live::{Answers, Audience};
use crate::refused::Refused;
use crate::socket::encode;

pub struct Reread;

impl Answers<Reread> for LiveRoom {
    type Reply = ();

    async fn answer(&mut self, _: Reread) -> Result<(), Refused> {
        // Left set unless a review follows, so that the actor stops.
        self.upkeep.unfinished = true;
        self.audience.retain(|follower| {
            follower.stale_chat = true;
            true
        });
        if self.app.store.room(self.code).await?.is_none_or(|stored| stored.closed) {
            self.close_plays().await?;
            dismiss_all(self.code, &self.audience);
            return Ok(());
        }
        self.read_people().await?;
        self.upkeep.news = News::Urgent;
        self.review().await
    }
}

pub(super) fn dismiss_all(room: RoomCode, audience: &Audience) {
    let farewell = encode(&Message::Dismissed { room, kicked: false, closed: true });
    audience.retain(|follower| {
        follower.outbox.send(farewell.clone());
        false
    });
}
