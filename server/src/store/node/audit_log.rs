//! The record of all that operators do.

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::actions;

use crate::store::db::{Connection, Store, StoreError, execute, load};

/// The record is permanent, so it names a player by id alone.
#[derive(Clone)]
pub struct AuditEntry {
    pub at: Millis,
    pub what: String,
    /// An IP address, or `command line`.
    pub by: String,
    pub player: Option<String>,
}

/// Goes in the transaction of the action itself, so that none is done without being recorded.
pub fn record(connection: &mut Connection, action: &AuditEntry) -> Result<(), StoreError> {
    let row = (
        actions::id.eq(rand::random::<i64>()),
        actions::what.eq(&action.what),
        actions::done_by.eq(&action.by),
        actions::done_at.eq(action.at.0),
        actions::player.eq(&action.player),
    );
    execute!(connection, diesel::insert_into(actions::table).values(row));
    Ok(())
}

impl Store {
    /// The latest first.
    pub async fn actions(&self, count: usize) -> Result<Vec<AuditEntry>, StoreError> {
        let columns = (actions::done_at, actions::what, actions::done_by, actions::player);
        let query = actions::table.order(actions::done_at.desc()).limit(count as i64).select(columns);
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        Ok(rows
            .into_iter()
            .map(|(at, what, by, player)| AuditEntry { at: Millis(at), what, by, player })
            .collect())
    }
}
