//! Removing an account, a room or a play, with everything that belongs to it.

use diesel::prelude::*;
use hunchless_engine::Name;
use hunchless_schema::store::{
    accounts, boards, chat, draws, events, league_members, plays, results, room_members, rooms,
};

use super::{
    AccountId, Bulletin, Connection, StoreError, execute, first, leagues, load, sessions, standings,
};

pub(super) fn erase_play(
    connection: &mut Connection,
    (play, board): (String, String),
) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(results::table.find(&play)));
    execute!(connection, diesel::delete(plays::table.find(&play)));
    execute!(connection, diesel::delete(events::table.filter(events::log.eq(&play))));
    // The plays of a race share a board, which goes with the last of them. A dated board stays for good.
    let other: Option<String> =
        first!(connection, plays::table.filter(plays::board.eq(&board)).select(plays::id));
    if other.is_none() && !board.contains('/') {
        execute!(connection, diesel::delete(boards::table.find(&board)));
    }
    Ok(())
}

pub(super) fn erase_room(connection: &mut Connection, code: &str) -> Result<(), StoreError> {
    for play in load!(connection, plays::table.filter(plays::room.eq(code)).select((plays::id, plays::board)))
    {
        erase_play(connection, play)?;
    }
    execute!(connection, diesel::delete(chat::table.filter(chat::room.eq(code))));
    execute!(connection, diesel::delete(room_members::table.filter(room_members::room.eq(code))));
    execute!(connection, diesel::delete(draws::table.find(code)));
    execute!(connection, diesel::delete(rooms::table.find(code)));
    execute!(connection, diesel::delete(events::table.filter(events::log.eq(code))));
    Ok(())
}

/// The seats that the account had stay in their rooms' logs, with no name and nothing said.
pub(super) fn erase_account(connection: &mut Connection, id: AccountId) -> Result<Bulletin, StoreError> {
    let (sessions, rooms) = (sessions::end_all(connection, id)?, super::rooms::of_member(connection, id)?);
    let seats = room_members::table.filter(room_members::account.eq(id.0));
    let held: Vec<(String, i32)> = load!(connection, seats.select((room_members::room, room_members::seat)));
    let nobody = (room_members::account.eq(None::<i64>), room_members::name.eq(Name::guest().to_string()));
    execute!(connection, diesel::update(seats).set(nobody));
    for (room, seat) in held {
        execute!(
            connection,
            diesel::delete(chat::table.filter(chat::room.eq(&room).and(chat::seat.eq(seat))))
        );
    }
    let memberships = league_members::table.filter(league_members::account.eq(id.0));
    let joined: Vec<String> = load!(connection, memberships.select(league_members::league));
    for league in joined {
        leagues::remove(connection, &league, id)?;
    }
    standings::withdraw_all(connection, id)?;
    for play in
        load!(connection, plays::table.filter(plays::account.eq(id.0)).select((plays::id, plays::board)))
    {
        erase_play(connection, play)?;
    }
    execute!(connection, diesel::delete(draws::table.find(id.to_string())));
    execute!(connection, diesel::delete(accounts::table.find(id.0)));
    Ok(Bulletin { sessions, rooms, ..Bulletin::default() })
}
