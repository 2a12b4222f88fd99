//! Boards that have been served. Once stored, a board never changes.

use std::sync::Arc;

use diesel::prelude::*;
use hunchless_engine::{Board, Millis};
use hunchless_schema::store::boards;
use serde::{Deserialize, Serialize};

use super::{Connection, FORMAT, Store, StoreError, decode, encode, on_either};

/// The name of an edition, or random digits for a board that is dealt once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardId(pub String);

/// A board, and how clients are to dress it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub board: Arc<Board>,
    pub theme: String,
    pub label_seed: u32,
}

/// Stores a board, unless one is already stored under that id.
pub(super) fn insert(
    connection: &mut Connection,
    id: &BoardId,
    body: &str,
    now: Millis,
) -> Result<(), StoreError> {
    let row = (
        boards::id.eq(&id.0),
        boards::version.eq(FORMAT),
        boards::body.eq(body),
        boards::created_at.eq(now.0),
    );
    on_either!(connection, |db| diesel::insert_into(boards::table)
        .values(row)
        .on_conflict_do_nothing()
        .execute(db))?;
    Ok(())
}

fn find(connection: &mut Connection, id: &BoardId) -> Result<Dealt, StoreError> {
    find_optional(connection, id)?.ok_or_else(|| StoreError::Unreadable(format!("board {} is missing", id.0)))
}

fn find_optional(connection: &mut Connection, id: &BoardId) -> Result<Option<Dealt>, StoreError> {
    let query = boards::table.find(&id.0).select((boards::version, boards::body));
    let row: Option<(i32, String)> = on_either!(connection, |db| query.first(db)).optional()?;
    row.map(|(version, body)| decode(version, &body)).transpose()
}

impl Store {
    pub async fn board(&self, id: &BoardId) -> Result<Option<Dealt>, StoreError> {
        let id = id.clone();
        self.read(move |connection| find_optional(connection, &id)).await
    }

    /// Offers a board for `id`, and returns the first that was ever offered for it.
    pub async fn first_board(&self, id: &BoardId, dealt: &Dealt, now: Millis) -> Result<Dealt, StoreError> {
        let (id, body) = (id.clone(), encode(dealt));
        self.write(move |connection| insert(connection, &id, &body, now).and_then(|()| find(connection, &id)))
            .await
    }
}
