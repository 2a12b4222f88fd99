//! Appending to many logs at once, in a number of statements that does not grow with them.

use std::collections::BTreeSet;

use diesel::prelude::*;
use hunchless_schema::store::events;

use super::events::Row;
use super::extra_writes::{ExtraRows, ExtraWrite};
use super::fenced_insert::{FencedInsert, IfLocked};
use super::fencing::{Condition, Fence};
use crate::store::db::{Append, Connection, StoreError, execute};

pub enum LogAppend {
    Events(Events),
    /// Writes to the table of events and leaves nothing there, to learn whether a move could be committed.
    Probe,
}

pub struct Events {
    pub fence: Fence,
    pub rows: Vec<Row>,
    pub extra_writes: Vec<ExtraWrite>,
}

impl LogAppend {
    const fn events(&self) -> Option<&Events> {
        if let Self::Events(events) = self { Some(events) } else { None }
    }

    fn check(&self, unmet: &BTreeSet<Condition>) -> Result<(), StoreError> {
        self.events().map_or(Ok(()), |events| events.fence.check(unmet))
    }
}

impl Append for LogAppend {
    fn is_bare(&self) -> bool {
        self.events().is_none_or(|events| events.extra_writes.is_empty())
    }

    fn store_together(connection: &mut Connection, appends: &[&Self]) -> Result<Vec<bool>, StoreError> {
        let unmet = store(connection, appends, IfLocked::Skip)?;
        Ok(appends.iter().map(|append| append.check(&unmet).is_ok()).collect())
    }

    fn store_alone(&self, connection: &mut Connection) -> Result<(), StoreError> {
        self.check(&store(connection, &[self], IfLocked::Wait)?)
    }
}

/// Stores those of `appends` whose fences hold, and returns the conditions that the others did not meet.
fn store(
    connection: &mut Connection,
    appends: &[&LogAppend],
    if_locked: IfLocked,
) -> Result<BTreeSet<Condition>, StoreError> {
    let mut left: Vec<&Events> = appends.iter().filter_map(|append| append.events()).collect();
    if left.len() < appends.len() {
        probe(connection)?;
    }
    let mut all_unmet = BTreeSet::new();
    // A second try nearly always succeeds, since the first has locked all that it found.
    while !left.is_empty() {
        let unmet = store_all_or_none(connection, &left, if_locked)?;
        if unmet.is_empty() {
            break;
        }
        left.retain(|events| events.fence.check(&unmet).is_ok());
        all_unmet.extend(unmet);
    }
    Ok(all_unmet)
}

/// Returns the conditions that are unmet, and then has stored nothing.
fn store_all_or_none(
    connection: &mut Connection,
    appends: &[&Events],
    if_locked: IfLocked,
) -> Result<BTreeSet<Condition>, StoreError> {
    let conditions: BTreeSet<_> = appends.iter().flat_map(|events| events.fence.conditions()).collect();
    let rows: Vec<&Row> = appends.iter().flat_map(|events| &events.rows).collect();
    let mut extra = ExtraRows::of(appends.iter().flat_map(|events| &events.extra_writes));
    let mut unmet = BTreeSet::new();
    match connection {
        // Each of these statements is prepared once.
        Connection::Sqlite(db) => {
            for condition in conditions {
                if !condition.holds_in(db)? {
                    unmet.insert(condition.clone());
                }
            }
            for row in rows.into_iter().filter(|_| unmet.is_empty()) {
                diesel::insert_into(events::table).values(row).execute(db)?;
            }
        }
        Connection::Postgres(db) => {
            let mut insert = FencedInsert::default();
            insert.add("events", &rows, "");
            extra.move_common_into(&mut insert);
            unmet = insert.run(db, conditions, if_locked)?;
        }
    }
    if unmet.is_empty() {
        extra.store(connection)?;
    }
    Ok(unmet)
}

fn probe(connection: &mut Connection) -> Result<(), StoreError> {
    let key = (events::log.eq("probe"), events::seq.eq(rand::random::<i64>()));
    let rest = (events::version.eq(0), events::body.eq(""), events::written_at.eq(0));
    execute!(connection, diesel::insert_into(events::table).values((key, rest)));
    execute!(connection, diesel::delete(events::table.filter(key.0.and(key.1))));
    Ok(())
}
