//! Looking at a room for an operator, without loading it or keeping it loaded.

use std::time::Duration;

use hunchless_engine::RoomCode;
use hunchless_schema::wire::{ActorReport, RoomState};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::actor::ActorSummary;
use super::play::ReadProgress;
use super::room::{Inspect, play_progress};
use super::service::Games;
use crate::store::NodeId;

/// How long each of the room and its shared play has to answer. Both together stay under the bus's timeout.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(400);

/// What a node knows of a room from its actors.
#[derive(Default, Serialize, Deserialize)]
pub struct LiveRoom {
    /// The room's first.
    pub actors: Vec<ActorReport>,
    /// Missing if the room is not loaded there, or does not answer in time.
    pub state: Option<RoomState>,
}

impl Games {
    pub async fn live_room(&self, code: RoomCode, node: &NodeId) -> LiveRoom {
        let is_its = |actor: ActorSummary| actor.room == Some(code);
        let actors =
            [self.rooms.reports_where(node, is_its), self.plays.reports_where(node, is_its)].concat();
        let mut state = timeout(ANSWER_TIMEOUT, self.rooms.peek(code, Inspect)).await.ok().flatten();
        // A play that everyone shares does not report each move to its room.
        let round = state.as_mut().and_then(|state| state.round.as_mut());
        if let Some([shared]) = round.map(|round| &mut round.plays[..])
            && let Ok(Some(progress)) =
                timeout(ANSWER_TIMEOUT, self.plays.peek(shared.play, ReadProgress)).await
        {
            shared.progress = Some(play_progress(&progress));
        }
        LiveRoom { actors, state }
    }
}
