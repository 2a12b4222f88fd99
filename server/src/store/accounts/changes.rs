//! Changes to accounts that sockets and loaded rooms must hear of, on whichever node they are.

use diesel::prelude::*;
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::store::bulletins;
use serde::{Deserialize, Serialize};

use super::token::SessionKey;
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, encode, execute, load};

const KEPT_MS: u64 = 24 * 3_600_000;

#[must_use = "the node that makes an account change applies it at once"]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountChange {
    pub id: i64,
    /// The sessions that have ended.
    pub sessions: Vec<SessionKey>,
    /// The rooms whose members or chat have changed.
    pub rooms: Vec<RoomCode>,
}

impl AccountChange {
    /// Stores this for other nodes to poll, unless it names no session and no room.
    pub(in crate::store) fn publish(
        mut self,
        connection: &mut Connection,
        now: Millis,
    ) -> Result<Self, StoreError> {
        self.id = rand::random();
        if !self.sessions.is_empty() || !self.rooms.is_empty() {
            let row = (
                bulletins::id.eq(self.id),
                bulletins::body.eq(encode(&self)),
                bulletins::written_at.eq(now.0),
            );
            execute!(connection, diesel::insert_into(bulletins::table).values(row));
        }
        Ok(self)
    }
}

impl Store {
    /// Removes the changes that every node has long since polled.
    pub async fn sweep_account_changes(&self, now: Millis) -> Result<(), StoreError> {
        let old = bulletins::table.filter(bulletins::written_at.lt(now.minus(KEPT_MS).0));
        self.write(move |connection| Ok(execute!(connection, diesel::delete(old)))).await.map(drop)
    }

    pub async fn account_changes(&self, since: Millis) -> Result<Vec<AccountChange>, StoreError> {
        let query = bulletins::table.filter(bulletins::written_at.ge(since.0)).select(bulletins::body);
        let bodies: Vec<String> = self.read(move |connection| Ok(load!(connection, query))).await?;
        bodies.iter().map(|body| decode(FORMAT, body)).collect()
    }
}
