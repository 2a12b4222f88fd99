//! Gives a guest's history to the account that they turn out to have.

use std::collections::HashSet;

use diesel::prelude::*;
use hunchless_schema::store::{accounts, league_members, plays, room_members};

use super::{Account, Bulletin, Connection, StoreError, execute, first, load};
use super::{draws, erasure, rooms, standings};

/// Both accounts are locked. The guest's is deleted, and its sessions end.
pub(super) fn merge(
    connection: &mut Connection,
    guest: &Account,
    account: &mut Account,
) -> Result<Bulletin, StoreError> {
    let (from, to) = (guest.id.0, account.id.0);
    merge_plays(connection, from, to)?;
    standings::restate_all(connection, account)?;
    draws::merge(connection, guest.id, account.id)?;

    let rooms = rooms::of_member(connection, guest.id)?;
    let seats = room_members::table.filter(room_members::account.eq(from));
    execute!(connection, diesel::update(seats).set(room_members::account.eq(to)));

    let memberships = league_members::table.filter(league_members::account.eq(from));
    let joined: Vec<(String, i64)> =
        load!(connection, memberships.select((league_members::league, league_members::joined_at)));
    for (league, since) in joined {
        let own: Option<i64> =
            first!(connection, league_members::table.find((&league, to)).select(league_members::joined_at));
        if own.is_none_or(|own| since < own) {
            execute!(connection, diesel::delete(league_members::table.find((&league, to))));
            execute!(
                connection,
                diesel::update(league_members::table.find((&league, from)))
                    .set(league_members::account.eq(to))
            );
        }
    }

    account.name = account.name.take().or_else(|| guest.name.clone());
    let name = accounts::name.eq(account.name.clone().map(String::from));
    execute!(connection, diesel::update(accounts::table.find(to)).set(name));
    Ok(Bulletin { rooms, ..erasure::erase_account(connection, guest.id)? })
}

/// Keeps every play. Where both started one board, the later start is superseded.
fn merge_plays(connection: &mut Connection, from: i64, to: i64) -> Result<(), StoreError> {
    let both = plays::table.filter(plays::account.eq(from).or(plays::account.eq(to)));
    let columns = (plays::id, plays::board, plays::command_id, plays::superseded);
    let rows: Vec<(String, String, Option<String>, i32)> =
        load!(connection, both.order((plays::started_at, plays::id)).select(columns));
    let (mut boards, mut commands) = (HashSet::new(), HashSet::new());
    for (id, board, command, superseded) in &rows {
        if *superseded == 0 && !boards.insert(board) {
            execute!(connection, diesel::update(plays::table.find(id)).set(plays::superseded.eq(1)));
        }
        if command.is_some() && !commands.insert(command) {
            execute!(
                connection,
                diesel::update(plays::table.find(id)).set(plays::command_id.eq(None::<String>))
            );
        }
    }
    execute!(
        connection,
        diesel::update(plays::table.filter(plays::account.eq(from))).set(plays::account.eq(to))
    );
    Ok(())
}
