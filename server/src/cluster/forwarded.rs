//! What a socket's node asks of an owner, which may be that node itself.

use hunchless_engine::PlayId;
use hunchless_schema::wire::{Accepted, RefusalCode, Request};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::games::{ActorState, Caller, PlayActor, Refollow, RoomActor, play};
use crate::outbox::encode;
use crate::runtime::Refused;
use crate::socket;
use crate::store::Unit;

/// How a socket follows a unit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Following {
    /// It joined the room only to watch.
    pub watching: bool,
    /// The play that it resumed last.
    pub play: Option<PlayId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum ForwardedRequest {
    Command(Request),
    /// Follow again as before, from fresh snapshots. It changes nothing that is stored.
    Refollow(Following),
}

impl ForwardedRequest {
    pub async fn run(self, app: &'static App, caller: &Caller, unit: Unit) -> Result<Accepted, Refused> {
        let (followed, gone_message) = match (self, unit) {
            (Self::Command(request), _) => return socket::execute(app, caller, request).await,
            (Self::Refollow(_), Unit::Play(play)) => {
                (play::resume(app, caller, play, None).await, PlayActor::gone_message(play))
            }
            (Self::Refollow(Following { watching, play }), Unit::Room(code)) => {
                let refollow = Refollow { caller: caller.clone(), watching, play };
                (
                    app.rooms.ask_for(app, Some(caller.charged_to()), code, refollow).await,
                    RoomActor::gone_message(code),
                )
            }
        };
        if followed.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
            caller.outbox.send(encode(&gone_message));
        }
        followed.map(|()| Accepted::default())
    }
}
