//! One room for the console: its seats from the database, and its state from its actor on whichever node that is.

use hunchless_engine::RoomCode;
use hunchless_engine::room::{Event, Role, Setup};
use hunchless_schema::wire::{RoomFile, RoomState, SeatFile};

use super::service::Operator;
use crate::games::{LiveRoom, fold_room, logged_state};
use crate::runtime::Refused;
use crate::store::Member;

/// Also returns the room's owner, if that is a live node which does not answer.
async fn live_room(operator: &Operator, code: RoomCode) -> Result<(LiveRoom, Option<String>), Refused> {
    if let Some(cluster) = operator.cluster
        && let Some(owner) = operator.store.room_owner(code).await?.filter(|owner| *owner != operator.node)
    {
        if !operator.store.leased_nodes().await?.contains(&owner) {
            return Ok((LiveRoom::default(), None));
        }
        let answer: Option<LiveRoom> = cluster.bus.request_room(&owner, code).await;
        let silent_node = answer.is_none().then(|| owner.to_string());
        return Ok((answer.unwrap_or_default(), silent_node));
    }
    Ok((operator.games.live_room(code, &operator.node).await, None))
}

/// None if the log cannot be read or folded, which is when an operator most needs the rest of the page.
async fn state_from_log(operator: &Operator, code: RoomCode, setup: Setup) -> Option<RoomState> {
    let log = operator.store.log::<Event>(&code.to_string()).await.ok()?;
    std::panic::catch_unwind(|| logged_state(&fold_room(setup, &log))).ok()
}

/// Closing a room is not in its log.
fn show_as_closed(state: &mut RoomState) {
    state.host = None;
    for member in state.members.iter_mut().filter(|member| member.role != Role::Kicked) {
        member.role = Role::Left;
        member.presence = None;
    }
    if let Some(round) = &mut state.round {
        round.counting_down = false;
        round.over = true;
    }
}

pub async fn room_file(operator: &Operator, room: RoomCode) -> Result<RoomFile, Refused> {
    let store = operator.store;
    let stored = store.room(room).await?.ok_or_else(|| Refused::not_found("room"))?;
    let (LiveRoom { actors, mut state }, silent_node) = live_room(operator, room).await?;
    if state.is_none() {
        state = state_from_log(operator, room, stored.setup).await;
    }
    if stored.closed {
        state.iter_mut().for_each(show_as_closed);
    }
    // Read after the state, so that each of its members has a seat here.
    let seat =
        |Member { seat, account, name }| SeatFile { seat, name, player: account.map(|id| id.to_string()) };
    let seats = store.members_as_shown(room).await?.into_iter().map(seat).collect();
    let plays = store.plays_of(room).await?.into_iter().map(|(play, _)| play).collect();
    Ok(RoomFile { room, closed: stored.closed, seats, plays, actors, silent_node, state })
}
