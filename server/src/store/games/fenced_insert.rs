//! One Postgres statement that checks the fences of a batch and, if all hold, inserts its rows into several tables.
//! Each statement is a round trip, for which every move in the batch waits.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{Array, BigInt, Nullable, Text};
use serde::Serialize;

use super::fencing::Condition;
use super::log_state;
use crate::store::db::{StoreError, encode, sql};

/// What to do about a room or a play that another transaction has locked.
#[derive(Clone, Copy)]
pub enum IfLocked {
    Wait,
    /// Its conditions count as unmet.
    Skip,
}

/// The parameters that come before those with rows.
const FENCE_PARAMETERS: usize = 2;

#[derive(Default)]
pub struct FencedInsert {
    /// A data-modifying `WITH` clause for each table.
    clauses: Vec<String>,
    /// Each table's rows, as a JSON array.
    rows: Vec<String>,
}

impl FencedInsert {
    /// `rows` have their columns' names as fields, and are `new` to `tail`, which may go on with their `WHERE`.
    pub fn add(&mut self, table: &str, rows: &[impl Serialize], tail: &str) {
        let Some(serde_json::Value::Object(first)) = rows.first().map(|row| serde_json::json!(row)) else {
            return;
        };
        // They are named, since a newer node may have added a column.
        let columns = sql::list(first.keys());
        self.rows.push(encode(&rows));
        let parameter = FENCE_PARAMETERS + self.rows.len();
        self.clauses.push(format!(
            ", into_{table} AS (INSERT INTO \"{table}\" ({columns}) \
             SELECT {columns} FROM json_populate_recordset(NULL::{table}, ${parameter}::JSON) AS new \
             WHERE NOT EXISTS (SELECT FROM unmet) {tail})"
        ));
    }

    /// Returns the conditions that are unmet, and then has stored nothing. The rooms and plays of the others can be
    /// neither claimed nor swept before this transaction ends.
    pub fn run(
        self,
        db: &mut PgConnection,
        conditions: BTreeSet<&Condition>,
        if_locked: IfLocked,
    ) -> Result<BTreeSet<Condition>, StoreError> {
        let lock = match if_locked {
            IfLocked::Wait => "FOR SHARE",
            IfLocked::Skip => "FOR SHARE SKIP LOCKED",
        };
        let is_whole = format!("log_state = {}", log_state::WHOLE);
        let statement = format!(
            "WITH room AS (SELECT code AS key, epoch FROM rooms WHERE code = ANY($1) AND {is_whole} {lock}), \
             play AS (SELECT id AS key, epoch FROM plays WHERE id = ANY($1) AND {is_whole} {lock}), \
             unmet AS (SELECT * FROM unnest($1, $2) AS wanted (key, epoch) WHERE NOT EXISTS (\
                SELECT FROM (TABLE room UNION ALL TABLE play) AS whole \
                WHERE whole.key = wanted.key AND whole.epoch = COALESCE(wanted.epoch, whole.epoch))) \
             {} TABLE unmet",
            self.clauses.concat()
        );
        let (keys, epochs): (Vec<_>, Vec<_>) =
            conditions.into_iter().map(|condition| (condition.key.as_str(), condition.epoch)).unzip();
        let query = sql_query(statement).into_boxed().bind::<Array<Text>, _>(keys);
        let query = query.bind::<Array<Nullable<BigInt>>, _>(epochs);
        let query = self.rows.into_iter().fold(query, |query, rows| query.bind::<Text, _>(rows));
        Ok(query.load(db)?.into_iter().collect())
    }
}
