//! The messages that change who follows a play, and an operator's look at it.

use hunchless_engine::Seat;
use hunchless_engine::play::Progress;
use hunchless_schema::wire::Origin;

use super::frames::Frames;
use super::messages::{ReadProgress, Resume, Subscribe, Unsubscribe};
use super::state::PlayActor;
use crate::games::actor::{Follower, Handles, Scope};
use crate::outbox::Topic;
use crate::runtime::Refused;

impl Handles<Resume> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, Resume { account, outbox, after }: Resume) -> Result<(), Refused> {
        self.check_solo_player(account).await?;
        if let Origin::Shared { .. } = self.origin {
            // Its maker may have changed or deleted their words since it was loaded.
            self.view.set_text(self.context.store.text_of(self.id).await?);
        }
        self.journal.guard.confirm().await?;
        let followers = vec![Follower::new(outbox, Seat::default(), false)];
        self.handle(Subscribe { followers, after }).await
    }
}

impl Handles<Subscribe> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, Subscribe { followers, after }: Subscribe) -> Result<(), Refused> {
        let mut frames = Frames::after(self, after.filter(|_| !self.predates_process));
        for follower in followers {
            if frames.send_to(&follower) && !self.has_ended() {
                self.audience.add(follower, Topic::Play(self.id, self.room()));
            }
        }
        Ok(())
    }
}

impl Handles<Unsubscribe> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, Unsubscribe(seat): Unsubscribe) -> Result<(), Refused> {
        self.audience.remove(Scope::Seat(seat));
        Ok(())
    }
}

impl Handles<ReadProgress> for PlayActor {
    type Reply = Progress;

    async fn handle(&mut self, _: ReadProgress) -> Result<Progress, Refused> {
        Ok(self.rules().progress())
    }
}
