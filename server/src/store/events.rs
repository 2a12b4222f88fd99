//! The append-only logs of plays and rooms.

use diesel::prelude::*;
use hunchless_engine::{Millis, Seat, Seq};
use hunchless_schema::store::events;
use hunchless_schema::wire::CommandId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ownership::{Tenure, fence};
use super::{Connection, FORMAT, Store, StoreError, decode, encode, load, unreadable};

/// The command that wrote an event.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Author {
    pub seat: Seat,
    pub command: CommandId,
}

/// An event in its place in a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub seq: Seq,
    pub event: E,
    /// Only the first event of a command has one.
    pub author: Option<Author>,
    pub at: Millis,
}

#[derive(Insertable, Queryable)]
#[diesel(table_name = events, treat_none_as_default_value = false)]
struct Row {
    log: String,
    seq: i64,
    version: i32,
    body: String,
    seat: Option<i32>,
    command_id: Option<String>,
    written_at: i64,
}

impl Row {
    fn new(log: &str, entry: &Entry<impl Serialize>) -> Self {
        Self {
            log: log.into(),
            seq: entry.seq.0.into(),
            version: FORMAT,
            body: encode(&entry.event),
            seat: entry.author.as_ref().map(|author| author.seat.0.into()),
            command_id: entry.author.as_ref().map(|author| author.command.as_str().into()),
            written_at: entry.at.0,
        }
    }

    fn into_entry<E: DeserializeOwned>(self) -> Result<Entry<E>, StoreError> {
        let author = |(seat, command): (i32, String)| -> Result<Author, StoreError> {
            Ok(Author {
                seat: Seat(seat.try_into().map_err(unreadable)?),
                command: command.try_into().map_err(unreadable)?,
            })
        };
        Ok(Entry {
            seq: Seq(self.seq.try_into().map_err(unreadable)?),
            event: decode(self.version, &self.body)?,
            author: self.seat.zip(self.command_id).map(author).transpose()?,
            at: Millis(self.written_at),
        })
    }
}

/// Rows of other tables that must be stored in the same transaction as some events.
pub struct Alongside(pub(super) Box<Write>);

type Write = dyn Fn(&mut Connection) -> Result<(), StoreError> + Send;

/// Events for one log, and with several nodes the tenure that they are written under.
pub(super) struct Append {
    rows: Vec<Row>,
    tenure: Option<Tenure>,
}

/// Inserts the events of many logs, or fails if any one cannot be.
pub(super) fn insert_all(connection: &mut Connection, appends: &[&Append]) -> Result<(), StoreError> {
    let rows = appends.iter().flat_map(|append| &append.rows);
    match connection {
        // One statement, prepared once.
        Connection::Sqlite(db) => {
            for row in rows {
                diesel::insert_into(events::table).values(row).execute(db)?;
            }
        }
        // Each statement is a round trip, so there are as few as can be.
        Connection::Postgres(db) => {
            fence(db, &appends.iter().filter_map(|append| append.tenure).collect::<Vec<_>>())?;
            diesel::insert_into(events::table).values(rows.collect::<Vec<_>>()).execute(db)?;
        }
    }
    Ok(())
}

impl Store {
    /// Appends `entries`, all or none. A conflict means that someone else has written to this log.
    pub async fn append(
        &self,
        log: &str,
        entries: &[Entry<impl Serialize>],
        tenure: Option<Tenure>,
        alongside: Vec<Alongside>,
    ) -> Result<(), StoreError> {
        let append = Append { rows: entries.iter().map(|entry| Row::new(log, entry)).collect(), tenure };
        let rest =
            move |connection: &mut Connection| alongside.iter().try_for_each(|rows| rows.0(connection));
        self.write_after(Some(append), rest).await
    }

    /// A whole log, in order.
    pub async fn log<E: DeserializeOwned + Send + 'static>(
        &self,
        log: &str,
    ) -> Result<Vec<Entry<E>>, StoreError> {
        self.part_of_log(log, Seq::default(), i32::MAX as usize).await
    }

    /// Several whole logs, in the order of `logs`, from one query.
    pub async fn logs<E: DeserializeOwned + Send + 'static>(
        &self,
        logs: Vec<String>,
    ) -> Result<Vec<Vec<Entry<E>>>, StoreError> {
        self.read(move |connection| {
            let mut found = std::collections::HashMap::<String, Vec<Entry<E>>>::new();
            let rows: Vec<Row> =
                load!(connection, events::table.filter(events::log.eq_any(&logs)).order(events::seq));
            for row in rows {
                found.entry(row.log.clone()).or_default().push(row.into_entry()?);
            }
            Ok(logs.iter().map(|log| found.remove(log).unwrap_or_default()).collect())
        })
        .await
    }

    pub async fn part_of_log<E: DeserializeOwned + Send + 'static>(
        &self,
        log: &str,
        after: Seq,
        count: usize,
    ) -> Result<Vec<Entry<E>>, StoreError> {
        let later =
            events::table.filter(events::log.eq(log.to_owned()).and(events::seq.gt(i64::from(after.0))));
        let query = later.order(events::seq).limit(count as i64);
        self.read(move |connection| load!(connection, query).into_iter().map(Row::into_entry).collect()).await
    }
}
