//! A socket begins to follow a play or a room, follows it again, or stops.

use hunchless_engine::{PlayId, RoomCode, Seq};
use hunchless_schema::wire::RefusalCode;
use serde::{Deserialize, Serialize};

use super::actor::Load;
use super::caller::Caller;
use super::play::{PlayActor, Resume};
use super::room::{Disconnected, FollowPlay, Refollow, RoomActor, Unfollow};
use super::service::Games;
use crate::outbox::encode;
use crate::runtime::Refused;
use crate::store::Unit;

/// How a socket follows a room or a solo play.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Following {
    /// It joined the room only to watch.
    pub watching: bool,
    /// The play that it resumed last.
    pub play: Option<PlayId>,
}

impl Games {
    /// Has the caller follow a play, from a snapshot or from after a `seq`. For a room's play, the room decides.
    pub async fn resume(&self, caller: &Caller, id: PlayId, after: Option<Seq>) -> Result<(), Refused> {
        let Caller { account, outbox, .. } = caller.clone();
        let play = self.plays.get(caller.charged_to(), id)?;
        match play.load().await?.room {
            Some(code) => {
                let room = self.rooms.get(caller.charged_to(), code)?;
                room.ask(FollowPlay { account, outbox, play: id, after }).await
            }
            None => play.ask(Resume { account, outbox, after }).await,
        }
    }

    /// Has the caller follow `unit` as they did on another node, from fresh snapshots. It stores nothing. If the
    /// unit is gone, they are told so.
    pub async fn refollow(&self, caller: &Caller, unit: Unit, following: Following) -> Result<(), Refused> {
        let (followed, gone_message) = match unit {
            Unit::Play(play) => (self.resume(caller, play, None).await, PlayActor::gone_message(play)),
            Unit::Room(code) => {
                let Following { watching, play } = following;
                let room = self.rooms.get(caller.charged_to(), code)?;
                (
                    room.ask(Refollow { caller: caller.clone(), watching, play }).await,
                    RoomActor::gone_message(code),
                )
            }
        };
        if followed.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
            caller.outbox.send(encode(&gone_message));
        }
        followed
    }

    /// Ends the caller's subscriptions to one room and its plays. It is the same whether or not there is such a room.
    pub async fn unfollow(&self, caller: &Caller, code: RoomCode) {
        caller.outbox.unsubscribe_from_room(code);
        self.rooms.tell_if_loaded(code, Unfollow(caller.clone())).await;
    }

    /// Ends all of the caller's subscriptions, and tells their rooms.
    pub fn disconnect(&self, caller: &Caller) {
        let rooms = caller.outbox.close();
        // Sockets are also dropped as their thread's runtime shuts down, when nothing can be spawned.
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        for code in rooms {
            runtime.spawn(self.rooms.tell_if_loaded(code, Disconnected));
        }
    }
}
