//! Gives a guest's history to the account that they turn out to have, in a fixed number of statements.

use diesel::prelude::*;
use diesel::sql_query;
use hunchless_schema::store::{accounts, plays, room_members};

use super::erasure;
use crate::store::accounts::{Account, AccountChange, AccountId};
use crate::store::db::{Connection, StoreError, execute};
use crate::store::games::{draws, members, sightings};
use crate::store::links::entries;
use crate::store::moderation::retention;
use crate::store::rankings::{leagues, standings};

/// Both accounts are locked. The guest's, whose sessions have ended, is deleted.
pub fn merge(
    connection: &mut Connection,
    guest: &Account,
    account: &mut Account,
) -> Result<AccountChange, StoreError> {
    merge_plays(connection, guest.id, account.id)?;
    draws::merge(connection, guest.id, account.id)?;
    leagues::merge(connection, guest.id, account.id)?;
    entries::merge(connection, guest.id, account.id)?;
    sightings::merge(connection, guest.id, account.id)?;
    retention::merge(connection, guest.id, account.id)?;

    let rooms = members::rooms_of(connection, &[guest.id])?;
    if !rooms.is_empty() {
        let seats = room_members::table.filter(room_members::account.eq(guest.id.0));
        execute!(connection, diesel::update(seats).set(room_members::account.eq(account.id.0)));
    }
    if let (None, Some(name)) = (&account.name, &guest.name) {
        let row = accounts::table.find(account.id.0);
        execute!(connection, diesel::update(row).set(accounts::name.eq(name.to_string())));
        account.name = Some(name.clone());
    }
    standings::recompute(connection, &[guest.id, account.id], None)?;
    erasure::delete_account_rows(connection, &[guest.id])?;
    Ok(AccountChange { rooms, ..AccountChange::default() })
}

/// Keeps every play. Where both started one board the later start is superseded, and where both used one
/// command id the later loses it.
fn merge_plays(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let both = format!("{}, {}", guest.0, account.0);
    for (change, clash) in [
        ("superseded = 1", "earlier.board = plays.board AND earlier.superseded = 0 AND plays.superseded = 0"),
        ("command_id = NULL", "earlier.command_id = plays.command_id"),
    ] {
        let settle = format!(
            "UPDATE plays SET {change} WHERE account IN ({both}) AND EXISTS (
                SELECT 1 FROM plays AS earlier WHERE earlier.account IN ({both}) AND {clash}
                    AND (earlier.started_at, earlier.id) < (plays.started_at, plays.id))"
        );
        execute!(connection, sql_query(settle));
    }
    let guests = plays::table.filter(plays::account.eq(guest.0));
    execute!(connection, diesel::update(guests).set(plays::account.eq(account.0)));
    Ok(())
}
