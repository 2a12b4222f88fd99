//! Which node owns a room or a solo play. Only Postgres is ever shared, so this is in its dialect.
//!
//! A lease only decides when another node may claim. What keeps a log to one writer is the epoch.

use std::fmt;
use std::time::Duration;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{Array, BigInt, Nullable, Text};
use hunchless_engine::{Millis, PlayId, RoomCode};
use serde::{Deserialize, Serialize};

use crate::runtime::{Shard, clock, random_hex};
use crate::store::db::{Connection, Store, StoreError, execute, load};

/// The database's clock, so that no node's own matters.
pub const NOW: &str = "(EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT";

/// Names one run of one server process, after its machine. It has only letters, digits and dashes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub(in crate::store) String);

impl NodeId {
    pub fn draw() -> Self {
        let host = gethostname::gethostname().to_string_lossy().into_owned();
        let label: String =
            host.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').take(32).collect();
        Self(format!("{label}-{}", random_hex::<4>()))
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The unit of ownership: a room with all its plays, or one solo play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unit {
    Room(RoomCode),
    Play(PlayId),
}

impl Unit {
    /// Which game thread it runs on.
    pub fn shard(self) -> Shard {
        Shard::of(self)
    }

    /// The key of its row, and of its log.
    pub(in crate::store) fn key(self) -> String {
        match self {
            Self::Room(code) => code.into(),
            Self::Play(id) => id.into(),
        }
    }

    const fn table(self) -> &'static str {
        match self {
            Self::Room(_) => "rooms",
            Self::Play(_) => "plays",
        }
    }

    const fn key_column(self) -> &'static str {
        match self {
            Self::Room(_) => "code",
            Self::Play(_) => "id",
        }
    }
}

/// Proof of owning a unit. Each claim raises the unit's epoch, and a commit under an older epoch is rejected.
#[derive(Clone, Copy, Debug)]
pub struct FencingToken {
    pub unit: Unit,
    pub(in crate::store) epoch: i64,
    /// Set if the last owner died without releasing the unit.
    pub orphaned: Option<Orphaned>,
}

/// The time, by this node's clock, for which a unit could be claimed and was not.
#[derive(Clone, Copy, Debug)]
pub struct Orphaned {
    /// The same as `claimed`, if the lease's row is gone.
    pub lease_ended: Millis,
    pub claimed: Millis,
}

pub enum Claim {
    Won(FencingToken),
    Theirs { node: NodeId, lease_left: Duration },
    NoSuchUnit,
}

#[derive(QueryableByName)]
struct OwnerRow {
    #[diesel(sql_type = Nullable<Text>)]
    owner: Option<String>,
    #[diesel(sql_type = BigInt)]
    epoch: i64,
    /// How long the owner's lease has left. It is negative once that has run out.
    #[diesel(sql_type = Nullable<BigInt>)]
    lease_ms: Option<i64>,
}

impl FencingToken {
    /// Runs SQL that is made from a table and a condition for the row at this epoch. False if no row matched.
    fn run(
        self,
        connection: &mut Connection,
        sql: impl Fn(&str, &str) -> String,
    ) -> Result<bool, StoreError> {
        let condition = format!("{} = $1 AND epoch = $2", self.unit.key_column());
        let statement = sql_query(sql(self.unit.table(), &condition)).bind::<Text, _>(self.unit.key());
        Ok(execute!(connection, statement.bind::<BigInt, _>(self.epoch)) == 1)
    }
}

impl Store {
    /// Takes `unit` for `node`, unless another node with a lease has it.
    pub async fn claim(&self, unit: Unit, node: &NodeId) -> Result<Claim, StoreError> {
        let table = unit.table();
        let column = unit.key_column();
        loop {
            let key = unit.key();
            let query = sql_query(format!(
                "SELECT owner, epoch, (SELECT expires_at - {NOW} FROM nodes WHERE nodes.id = owner) AS lease_ms \
                 FROM {table} WHERE {column} = $1"
            ));
            let mut rows: Vec<OwnerRow> =
                self.read(move |connection| Ok(load!(connection, query.bind::<Text, _>(key)))).await?;
            let Some(OwnerRow { owner, epoch, lease_ms }) = rows.pop() else { return Ok(Claim::NoSuchUnit) };
            let lease_ms = lease_ms.unwrap_or(0);
            let claimed = clock::now();
            let lease_ended = Millis(claimed.0 + lease_ms.min(0));
            let orphaned = owner.is_some().then_some(Orphaned { lease_ended, claimed });
            let seen = FencingToken { unit, epoch, orphaned };
            if let Some(other) = owner.filter(|owner| lease_ms > 0 && *owner != node.0) {
                let lease_left = Duration::from_millis(lease_ms.unsigned_abs());
                return Ok(Claim::Theirs { node: NodeId(other), lease_left });
            }
            // A node's id needs no quoting.
            let take = format!("SET owner = '{node}', epoch = epoch + 1");
            let update = move |table: &str, row: &str| format!("UPDATE {table} {take} WHERE {row}");
            let has_won = self.write(move |connection| seen.run(connection, &update)).await?;
            if has_won {
                return Ok(Claim::Won(FencingToken { epoch: epoch + 1, ..seen }));
            }
        }
    }

    /// Whether nobody has claimed the unit since `token` was issued.
    pub async fn is_current(&self, token: FencingToken) -> Result<bool, StoreError> {
        self.read(move |connection| {
            token.run(connection, |table, row| format!("SELECT 1 FROM {table} WHERE {row}"))
        })
        .await
    }

    /// Lets any node have these units.
    pub async fn release(&self, tokens: Vec<FencingToken>) -> Result<(), StoreError> {
        let (rooms, plays): (Vec<_>, Vec<_>) =
            tokens.into_iter().partition(|token| matches!(token.unit, Unit::Room(_)));
        for of_one_table in [rooms, plays] {
            let Some(first) = of_one_table.first() else { continue };
            let table = first.unit.table();
            let column = first.unit.key_column();
            let keys: Vec<String> = of_one_table.iter().map(|token| token.unit.key()).collect();
            let epochs: Vec<i64> = of_one_table.iter().map(|token| token.epoch).collect();
            let statement = format!(
                "UPDATE {table} SET owner = NULL FROM unnest($1, $2) AS held (key, epoch) \
                 WHERE {column} = key AND {table}.epoch = held.epoch"
            );
            self.write(move |connection| {
                let Connection::Postgres(db) = connection else { return Ok(0) };
                let update = sql_query(&statement).bind::<Array<Text>, _>(&keys);
                Ok(update.bind::<Array<BigInt>, _>(&epochs).execute(db)?)
            })
            .await?;
        }
        Ok(())
    }
}
