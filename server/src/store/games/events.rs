//! The append-only logs of plays and rooms.

use std::collections::HashMap;

use diesel::prelude::*;
use hunchless_engine::{Millis, PlayId, Seat, Seq, play};
use hunchless_schema::store::events;
use hunchless_schema::wire::CommandId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::accounts::AccountId;
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, encode, load, unreadable};

/// The most events that one query of a log reads.
const PAGE: usize = 2000;
/// The most plays whose moves one query reads.
const PLAYS_PER_QUERY: usize = 500;

/// Names the command that wrote an event, so that sending it again has no second effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdempotencyKey {
    pub seat: Seat,
    pub command: CommandId,
}

/// An event with its position in a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredEvent<E> {
    pub seq: Seq,
    pub event: E,
    /// Only the first event of a command has one.
    pub idempotency_key: Option<IdempotencyKey>,
    pub at: Millis,
}

#[derive(Insertable, Queryable, Serialize)]
#[diesel(table_name = events, treat_none_as_default_value = false)]
pub struct Row {
    log: String,
    seq: i64,
    version: i32,
    body: String,
    seat: Option<i32>,
    command_id: Option<String>,
    written_at: i64,
}

impl Row {
    pub fn new(log: &str, entry: &StoredEvent<impl Serialize>) -> Self {
        Self {
            log: log.into(),
            seq: entry.seq.0.into(),
            version: FORMAT,
            body: encode(&entry.event),
            seat: entry.idempotency_key.as_ref().map(|idempotency_key| idempotency_key.seat.0.into()),
            command_id: entry
                .idempotency_key
                .as_ref()
                .map(|idempotency_key| idempotency_key.command.as_str().into()),
            written_at: entry.at.0,
        }
    }

    fn into_entry<E: DeserializeOwned>(self) -> Result<StoredEvent<E>, StoreError> {
        let idempotency_key = |(seat, command): (i32, String)| -> Result<IdempotencyKey, StoreError> {
            Ok(IdempotencyKey {
                seat: Seat(seat.try_into().map_err(unreadable)?),
                command: command.try_into().map_err(unreadable)?,
            })
        };
        Ok(StoredEvent {
            seq: Seq(self.seq.try_into().map_err(unreadable)?),
            event: decode(self.version, &self.body)?,
            idempotency_key: self.seat.zip(self.command_id).map(idempotency_key).transpose()?,
            at: Millis(self.written_at),
        })
    }
}

fn page<E: DeserializeOwned>(
    connection: &mut Connection,
    log: &str,
    after: Seq,
    count: usize,
) -> Result<Vec<StoredEvent<E>>, StoreError> {
    let later = events::table.filter(events::log.eq(log).and(events::seq.gt(i64::from(after.0))));
    load!(connection, later.order(events::seq).limit(count as i64)).into_iter().map(Row::into_entry).collect()
}

impl Store {
    /// A whole log, in order. All but the first page of a long one is read in the slow lane.
    pub async fn log<E: DeserializeOwned + Send + 'static>(
        &self,
        log: &str,
    ) -> Result<Vec<StoredEvent<E>>, StoreError> {
        let mut entries = self.part_of_log(log, Seq::default(), PAGE).await?;
        let mut is_cut_short = entries.len() == PAGE;
        while is_cut_short {
            let log = log.to_owned();
            let after = entries[entries.len() - 1].seq;
            let more = self.read_slowly(move |connection| page(connection, &log, after, PAGE)).await?;
            is_cut_short = more.len() == PAGE;
            entries.extend(more);
        }
        Ok(entries)
    }

    /// Several whole logs, in the order of `logs`, from one query.
    pub async fn logs<E: DeserializeOwned + Send + 'static>(
        &self,
        logs: Vec<String>,
    ) -> Result<Vec<Vec<StoredEvent<E>>>, StoreError> {
        self.read(move |connection| {
            let mut found = HashMap::<String, Vec<StoredEvent<E>>>::new();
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
    ) -> Result<Vec<StoredEvent<E>>, StoreError> {
        let log = log.to_owned();
        self.read(move |connection| page(connection, &log, after, count)).await
    }

    /// The logs of `plays`, without the mistakes that come after the first page of each. With `written_by`, the
    /// plays are of rooms, and only the events that this account's commands wrote there are read.
    pub async fn abridged_logs(
        &self,
        plays: &[PlayId],
        written_by: Option<AccountId>,
    ) -> Result<HashMap<PlayId, Vec<StoredEvent<play::Event>>>, StoreError> {
        let mut logs = HashMap::<_, Vec<_>>::new();
        for some in plays.chunks(PLAYS_PER_QUERY) {
            let ids: Vec<String> = some.iter().map(PlayId::to_string).collect();
            let is_wanted = written_by.map_or("1 = 1".into(), |written_by| {
                format!(
                    "seat IN (SELECT room_members.seat FROM plays JOIN room_members ON room_members.room = plays.room \
                     WHERE plays.id = log AND room_members.account = {})",
                    written_by.0
                )
            });
            let query = events::table
                .filter(events::log.eq_any(ids))
                .filter(events::seq.le(PAGE as i64).or(events::body.not_like("%\"mistake\"%")))
                .filter(diesel::dsl::sql::<diesel::sql_types::Bool>(&is_wanted))
                .order((events::log, events::seq));
            let parse = |row: Row| Ok((row.log.parse().map_err(unreadable)?, row.into_entry()?));
            let found: Vec<(PlayId, _)> = self
                .read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect())
                .await?;
            for (play, entry) in found {
                logs.entry(play).or_default().push(entry);
            }
        }
        Ok(logs)
    }
}
