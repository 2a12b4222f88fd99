//! Who is in a room, and who may see the replay of its plays. This reads the room's log and needs no actor, so any
//! node can tell.

use hunchless_engine::room::{Event, Refusal, Room, Setup};
use hunchless_engine::{PlayId, RoomCode, Seat};

use super::load::fold_room;
use super::people::vacate_merged;
use super::state::RoomActor;
use crate::games::actor::Load;
use crate::games::context::GameContext;
use crate::runtime::Refused;
use crate::store::{AccountId, Member, StoredEvent};

/// A room as it is stored, read for someone who is inside it.
pub struct InsidersView {
    pub room: Room,
    pub members: Vec<Member>,
    /// The reader's.
    pub seat: Seat,
    /// What `room` is folded from.
    pub setup: Setup,
    pub log: Vec<StoredEvent<Event>>,
}

pub async fn read_as_insider(
    context: &GameContext,
    code: RoomCode,
    account: AccountId,
) -> Result<InsidersView, Refused> {
    let setup = RoomActor::read(context, code).await?.setup;
    let log = context.store.log(&code.to_string()).await?;
    let room = fold_room(setup, &log);
    let mut members = context.store.members(code).await?;
    vacate_merged(&mut members, &room);
    Member::tell_apart(&mut members);
    let seat = Member::seat_of(&members, account).ok_or(Refusal::NotInside)?;
    room.check_inside(seat)?;
    Ok(InsidersView { room, members, seat, setup, log })
}

/// Refuses anyone who may not see all of a play of this room, hidden squares and hands included. Returns their seat.
pub async fn check_replay(
    context: &GameContext,
    code: RoomCode,
    account: AccountId,
    play: PlayId,
) -> Result<Seat, Refused> {
    let InsidersView { room, seat, .. } = read_as_insider(context, code, account).await?;
    room.check_replay(seat, play)?;
    Ok(seat)
}
