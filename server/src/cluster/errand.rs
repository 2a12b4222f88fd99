//! What a socket's node asks of an owner, which may be that node itself.

use hunchless_engine::PlayId;
use hunchless_schema::wire::{Accepted, RefusalCode, Request};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::live::Live;
use crate::play::{self, LivePlay};
use crate::refused::Refused;
use crate::room::{LiveRoom, Refollow};
use crate::socket::{self, Caller, encode};
use crate::store::Unit;

/// How a socket follows a unit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Interest {
    /// It joined the room only to watch.
    pub watching: bool,
    /// The play that it resumed last.
    pub play: Option<PlayId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Errand {
    Command(Request),
    /// Follow again as before, from fresh snapshots. It changes nothing that is stored.
    Refollow(Interest),
}

impl Errand {
    pub async fn run(self, app: &'static App, caller: &Caller, unit: Unit) -> Result<Accepted, Refused> {
        let (followed, farewell) = match (self, unit) {
            (Self::Command(request), _) => return socket::carry_out(app, caller, request).await,
            (Self::Refollow(_), Unit::Play(play)) => {
                (play::resume(app, caller, play, None).await, LivePlay::farewell(play))
            }
            (Self::Refollow(Interest { watching, play }), Unit::Room(code)) => {
                let refollow = Refollow { caller: caller.clone(), watching, play };
                (
                    app.rooms.ask_for(app, Some(caller.sponsor()), code, refollow).await,
                    LiveRoom::farewell(code),
                )
            }
        };
        if followed.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
            caller.outbox.send(encode(&farewell));
        }
        followed.map(|()| Accepted::default())
    }
}
