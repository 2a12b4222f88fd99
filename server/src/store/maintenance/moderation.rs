//! What operators do to rooms and players.

use diesel::prelude::*;
use hunchless_engine::RoomCode;
use hunchless_schema::store::{accounts, rooms};
use hunchless_schema::wire::{Action, SessionEnd};

use crate::store::accounts::{AccountChange, AccountId, account, endings};
use crate::store::db::{Store, StoreError, execute};
use crate::store::games::members;
use crate::store::node::audit_log;
use crate::store::rankings::standings;

impl Store {
    /// None if there is no such room.
    pub async fn close_room(
        &self,
        code: RoomCode,
        action: Action,
    ) -> Result<Option<AccountChange>, StoreError> {
        self.write(move |connection| {
            let room = rooms::table.find(code.to_string());
            let found = execute!(connection, diesel::update(room).set(rooms::closed.eq(1)));
            if found == 0 {
                return Ok(None);
            }
            audit_log::record(connection, &action)?;
            AccountChange { rooms: vec![code], ..AccountChange::default() }
                .publish(connection, action.at)
                .map(Some)
        })
        .await
    }

    /// A ban ends the player's sessions, and takes them out of rooms and rankings. None if there is no such player.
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
            audit_log::record(connection, &action)?;
            let sessions = if banned {
                endings::end_all(connection, &[id], SessionEnd::Banned, action.at)?
            } else {
                Vec::new()
            };
            let rooms = members::rooms_of(connection, &[id])?;
            standings::recompute_all(connection, &account)?;
            AccountChange { sessions, rooms, ..AccountChange::default() }
                .publish(connection, action.at)
                .map(Some)
        })
        .await
    }
}
