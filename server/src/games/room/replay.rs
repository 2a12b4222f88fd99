//! Who is in a room, and who may see the replay of its plays. This reads the room's log and needs no actor, so any
//! node can tell.

use hunchless_engine::room::{Refusal, Room};
use hunchless_engine::{PlayId, RoomCode, Seat};

use super::load::fold;
use super::people::vacate_merged;
use super::state::RoomActor;
use crate::games::actor::Load;
use crate::games::context::GameContext;
use crate::runtime::Refused;
use crate::store::{AccountId, Member};

/// A room, its members, and the seat that `account` has inside it.
pub async fn read_as_insider(
    context: &GameContext,
    code: RoomCode,
    account: AccountId,
) -> Result<(Room, Vec<Member>, Seat), Refused> {
    let stored = RoomActor::read(context, code).await?;
    let room = fold(stored.setup, &context.store.log(&code.to_string()).await?);
    let mut members = context.store.members(code).await?;
    vacate_merged(&mut members, &room);
    let seat = Member::seat_of(&members, account).ok_or(Refusal::NotInside)?;
    room.check_inside(seat)?;
    Ok((room, members, seat))
}

/// Refuses anyone who may not see all of a play of this room, hidden squares and hands included. Returns their seat.
pub async fn check_replay(
    context: &GameContext,
    code: RoomCode,
    account: AccountId,
    play: PlayId,
) -> Result<Seat, Refused> {
    let (room, _, seat) = read_as_insider(context, code, account).await?;
    room.check_replay(seat, play)?;
    Ok(seat)
}
