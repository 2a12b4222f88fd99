//! What operators do to rooms and players, and the record of all that they do.

use diesel::prelude::*;
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::store::{accounts, actions, rooms};
use hunchless_schema::wire::Action;

use crate::store::accounts::{AccountChange, AccountId, account, sessions};
use crate::store::db::{Connection, Store, StoreError, execute, load};
use crate::store::games::members;
use crate::store::rankings::standings;

/// Goes in the transaction of the action itself, so that none is done without being recorded.
pub fn record(connection: &mut Connection, action: &Action) -> Result<(), StoreError> {
    let row = (
        actions::id.eq(rand::random::<i64>()),
        actions::what.eq(&action.what),
        actions::done_by.eq(&action.by),
        actions::done_at.eq(action.at.0),
    );
    execute!(connection, diesel::insert_into(actions::table).values(row));
    Ok(())
}

impl Store {
    /// Nothing if there is no such room.
    pub async fn close_room(
        &self,
        code: RoomCode,
        action: Action,
    ) -> Result<Option<AccountChange>, StoreError> {
        self.write(move |connection| {
            if execute!(
                connection,
                diesel::update(rooms::table.find(code.to_string())).set(rooms::closed.eq(1))
            ) == 0
            {
                return Ok(None);
            }
            record(connection, &action)?;
            AccountChange { rooms: vec![code], ..AccountChange::default() }
                .post(connection, action.at)
                .map(Some)
        })
        .await
    }

    /// A ban ends the player's sessions, and takes them out of rooms and rankings. Nothing if there is no such player.
    pub async fn set_banned(
        &self,
        id: AccountId,
        banned: bool,
        action: Action,
    ) -> Result<Option<AccountChange>, StoreError> {
        self.write(move |connection| {
            let Some(account) = account::lock(connection, id)? else { return Ok(None) };
            execute!(
                connection,
                diesel::update(accounts::table.find(id.0)).set(accounts::banned.eq(i32::from(banned)))
            );
            record(connection, &action)?;
            let sessions = if banned { sessions::end_all(connection, id)? } else { Vec::new() };
            let rooms = members::rooms_of(connection, &[id])?;
            standings::recompute_all(connection, &account)?;
            AccountChange { sessions, rooms, ..AccountChange::default() }
                .post(connection, action.at)
                .map(Some)
        })
        .await
    }

    /// The latest first.
    pub async fn actions(&self, count: usize) -> Result<Vec<Action>, StoreError> {
        let query = actions::table.order(actions::done_at.desc()).limit(count as i64).select((
            actions::done_at,
            actions::what,
            actions::done_by,
        ));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        Ok(rows.into_iter().map(|(at, what, by)| Action { at: Millis(at), what, by }).collect())
    }
}
