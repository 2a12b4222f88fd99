//! Appending to many logs at once, in a number of statements that does not grow with them.

use std::collections::{BTreeSet, HashMap};

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{Array, BigInt, Text};
use hunchless_schema::store::{events, plays, rooms};

use super::events::Row;
use super::extra_writes::{self, ExtraWrite};
use super::log_state;
use crate::store::db::{Append, Connection, ROWS_PER_INSERT, StoreError, execute};
use crate::store::node::FencingToken;

pub enum LogAppend {
    Events(Events),
    /// Writes to the table of events and leaves nothing there, to learn whether a move could be committed.
    Probe,
}

pub struct Events {
    pub log: String,
    pub rows: Vec<Row>,
    /// With several nodes, the fencing token that they are written under.
    pub token: Option<FencingToken>,
    pub extra_writes: Vec<ExtraWrite>,
}

/// What to do about a room or a play that another transaction has locked.
#[derive(Clone, Copy)]
enum IfLocked {
    Wait,
    Skip,
}

/// The epochs of the rooms and plays whose logs are whole, by their keys.
struct WholeLogs(HashMap<String, i64>);

#[derive(QueryableByName)]
struct WholeLog {
    #[diesel(sql_type = Text)]
    key: String,
    #[diesel(sql_type = BigInt)]
    epoch: i64,
}

impl WholeLogs {
    /// Finds those that `appends` name. None of them can be claimed or swept before this transaction ends.
    fn lock(
        connection: &mut Connection,
        appends: &[&LogAppend],
        if_locked: IfLocked,
    ) -> Result<Self, StoreError> {
        let mut keys = BTreeSet::new();
        for append in appends {
            if let LogAppend::Events(events) = append {
                keys.insert(events.log.clone());
                keys.extend(events.token.map(|token| token.unit.key()));
            }
        }
        let mut whole = HashMap::new();
        match connection {
            Connection::Sqlite(db) => {
                for key in keys {
                    let play = plays::table.find(&key).filter(plays::log_state.eq(log_state::WHOLE));
                    let room = rooms::table.find(&key).filter(rooms::log_state.eq(log_state::WHOLE));
                    let epoch = match play.select(plays::epoch).first(db).optional()? {
                        None => room.select(rooms::epoch).first(db).optional()?,
                        found => found,
                    };
                    whole.extend(epoch.map(|epoch| (key, epoch)));
                }
            }
            Connection::Postgres(_) if keys.is_empty() => {}
            Connection::Postgres(db) => {
                let lock = match if_locked {
                    IfLocked::Wait => "FOR SHARE",
                    IfLocked::Skip => "FOR SHARE SKIP LOCKED",
                };
                let is_whole = format!("log_state = {}", log_state::WHOLE);
                let query = sql_query(format!(
                    "WITH room AS (SELECT code AS key, epoch FROM rooms WHERE code = ANY($1) AND {is_whole} {lock}), \
                     play AS (SELECT id AS key, epoch FROM plays WHERE id = ANY($1) AND {is_whole} {lock}) \
                     SELECT * FROM room UNION ALL SELECT * FROM play"
                ));
                let found: Vec<WholeLog> = query.bind::<Array<Text>, _>(Vec::from_iter(keys)).load(db)?;
                whole.extend(found.into_iter().map(|log| (log.key, log.epoch)));
            }
        }
        Ok(Self(whole))
    }

    /// The fencing check: refuses an append unless its log is whole and its fencing token is current.
    fn check(&self, append: &LogAppend) -> Result<(), StoreError> {
        let LogAppend::Events(events) = append else { return Ok(()) };
        if !self.0.contains_key(&events.log) {
            return Err(StoreError::Gone);
        }
        match events.token {
            Some(token) if self.0.get(&token.unit.key()) != Some(&token.epoch) => Err(StoreError::Fenced),
            _ => Ok(()),
        }
    }
}

impl Append for LogAppend {
    fn is_bare(&self) -> bool {
        match self {
            Self::Events(events) => events.extra_writes.is_empty(),
            Self::Probe => true,
        }
    }

    fn store_together(connection: &mut Connection, appends: &[&Self]) -> Result<Vec<bool>, StoreError> {
        let whole = WholeLogs::lock(connection, appends, IfLocked::Skip)?;
        let is_taken: Vec<bool> = appends.iter().map(|append| whole.check(append).is_ok()).collect();
        let taken = appends.iter().zip(&is_taken).filter(|(_, is_taken)| **is_taken);
        insert(connection, taken.map(|(append, _)| *append))?;
        Ok(is_taken)
    }

    fn store_alone(&self, connection: &mut Connection) -> Result<(), StoreError> {
        WholeLogs::lock(connection, &[self], IfLocked::Wait)?.check(self)?;
        insert(connection, [self])
    }
}

fn insert<'a>(
    connection: &mut Connection,
    appends: impl IntoIterator<Item = &'a LogAppend>,
) -> Result<(), StoreError> {
    let mut rows = Vec::new();
    let mut others = Vec::new();
    for append in appends {
        match append {
            LogAppend::Events(events) => {
                rows.extend(&events.rows);
                others.extend(&events.extra_writes);
            }
            LogAppend::Probe => probe(connection)?,
        }
    }
    match connection {
        // One statement, prepared once.
        Connection::Sqlite(db) => {
            for row in rows {
                diesel::insert_into(events::table).values(row).execute(db)?;
            }
        }
        // Each statement is a round trip, so there are as few as can be.
        Connection::Postgres(db) => {
            for some in rows.chunks(ROWS_PER_INSERT) {
                diesel::insert_into(events::table).values(some.to_vec()).execute(db)?;
            }
        }
    }
    extra_writes::store(connection, others)
}

fn probe(connection: &mut Connection) -> Result<(), StoreError> {
    let key = (events::log.eq("probe"), events::seq.eq(rand::random::<i64>()));
    let rest = (events::version.eq(0), events::body.eq(""), events::written_at.eq(0));
    execute!(connection, diesel::insert_into(events::table).values((key, rest)));
    execute!(connection, diesel::delete(events::table.filter(key.0.and(key.1))));
    Ok(())
}
