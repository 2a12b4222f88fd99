//! Changes to accounts that sockets and loaded rooms must hear of, on whichever node they are.

use diesel::prelude::*;
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::store::bulletins;
use serde::{Deserialize, Serialize};

use super::sessions::SessionKey;
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, encode, execute, load};

#[must_use = "the node that posts a bulletin obeys it at once"]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountChange {
    pub id: i64,
    /// These have ended.
    pub sessions: Vec<SessionKey>,
    /// The members or the chat of these have changed.
    pub rooms: Vec<RoomCode>,
}

impl AccountChange {
    /// Stores this, unless it says nothing.
    pub(in crate::store) fn post(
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
    pub async fn account_changes(&self, since: Millis) -> Result<Vec<AccountChange>, StoreError> {
        let query = bulletins::table.filter(bulletins::written_at.ge(since.0)).select(bulletins::body);
        let bodies: Vec<String> = self.read(move |connection| Ok(load!(connection, query))).await?;
        bodies.iter().map(|body| decode(FORMAT, body)).collect()
    }
}
