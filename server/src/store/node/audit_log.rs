//! The record of all that operators do.

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::actions;
use hunchless_schema::wire::Action;

use crate::store::db::{Connection, Store, StoreError, execute, load};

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
