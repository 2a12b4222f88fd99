//! Who may see the replay of a room's play.

use hunchless_engine::room::Refusal;
use hunchless_engine::{PlayId, RoomCode};

use super::load::fold;
use super::people::vacate_merged;
use super::state::RoomActor;
use crate::games::actor::Load;
use crate::games::context::GameContext;
use crate::runtime::Refused;
use crate::store::{AccountId, Member};

/// Refuses anyone who may not see all of a play of this room, hidden squares and hands included.
/// It reads the room's log and needs no actor, so any node can tell.
pub async fn check_replay(
    context: &GameContext,
    code: RoomCode,
    account: AccountId,
    play: PlayId,
) -> Result<(), Refused> {
    let stored = RoomActor::read(context, code).await?;
    let room = fold(stored.setup, &context.store.log(&code.to_string()).await?);
    let mut members = context.store.members(code).await?;
    vacate_merged(&mut members, &room);
    let seat = Member::seat_of(&members, account).ok_or(Refusal::NotInside)?;
    Ok(room.check_replay(seat, play)?)
}
