//! The leases of the servers on one Postgres database: those of a cluster's nodes, or that of one server alone.

use std::time::Duration;

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{BigInt, Text};
use hunchless_schema::store::nodes;

use super::ownership::{NOW, NodeId};
use crate::store::db::{Connection, Store, StoreError, execute, first, load};

/// What the id in the lease of a server without NATS begins with. A node's id has no colon.
const ALONE: &str = "alone:";

/// Who a lease is for.
#[derive(Clone, Copy)]
pub enum LeaseHolder<'a> {
    /// One of several, which share the database with each other only.
    Node(&'a NodeId),
    /// A server that shares it with nobody.
    Alone(&'a NodeId),
}

impl LeaseHolder<'_> {
    fn id(self) -> String {
        match self {
            Self::Node(node) => node.to_string(),
            Self::Alone(node) => format!("{ALONE}{node}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renewal {
    Renewed,
    /// The last lease had run out, or there was none.
    Begun,
    Refused(Rival),
}

/// The lease of a server that this one may not share the database with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub is_alone: bool,
    /// This moves on for as long as the rival lives.
    pub expires_at: i64,
}

/// `ends` is SQL for the end of the lease.
fn begin(connection: &mut Connection, id: &str, ends: &str) -> Result<Renewal, StoreError> {
    execute!(
        connection,
        sql_query("SELECT pg_advisory_xact_lock(hashtext('hunchless leases ' || current_schema()))")
    );
    // A lost node may have left its own row locked.
    let lapsed = format!("SELECT id FROM nodes WHERE expires_at <= {NOW} FOR UPDATE SKIP LOCKED");
    execute!(connection, sql_query(format!("DELETE FROM nodes WHERE id IN ({lapsed})")));
    let excluded = if id.starts_with(ALONE) { "%".into() } else { format!("{ALONE}%") };
    let rivals = nodes::table
        .filter(nodes::id.like(excluded).and(nodes::id.ne(id)))
        .filter(nodes::expires_at.gt(sql::<BigInt>(NOW)))
        .order(nodes::expires_at.desc());
    let rival: Option<(String, i64)> = first!(connection, rivals);
    if let Some((rival, expires_at)) = rival {
        return Ok(Renewal::Refused(Rival { is_alone: rival.starts_with(ALONE), expires_at }));
    }
    let insert =
        format!("INSERT INTO nodes VALUES ($1, {ends}) ON CONFLICT (id) DO UPDATE SET expires_at = {ends}");
    execute!(connection, sql_query(insert).bind::<Text, _>(id));
    Ok(Renewal::Begun)
}

impl Store {
    /// Gives `holder` a lease of `length` from now.
    pub async fn renew_lease(
        &self,
        holder: LeaseHolder<'_>,
        length: Duration,
    ) -> Result<Renewal, StoreError> {
        let id = holder.id();
        let ends = format!("{NOW} + {}", length.as_millis());
        self.in_lease_lane(move |connection| {
            let renewal =
                format!("UPDATE nodes SET expires_at = {ends} WHERE id = $1 AND expires_at > {NOW}");
            if execute!(connection, sql_query(renewal).bind::<Text, _>(&id)) == 1 {
                return Ok(Renewal::Renewed);
            }
            connection.transaction(Duration::from_secs(1), |connection| begin(connection, &id, &ends))
        })
        .await
    }

    /// Ends a lease, so that all that its holder owns can be claimed at once.
    pub async fn end_lease(&self, holder: LeaseHolder<'_>) -> Result<(), StoreError> {
        let own = nodes::table.find(holder.id());
        self.in_lease_lane(move |connection| Ok(execute!(connection, diesel::delete(own)))).await.map(drop)
    }

    pub async fn leased_nodes(&self) -> Result<Vec<NodeId>, StoreError> {
        let leased = nodes::table.filter(nodes::expires_at.gt(sql::<BigInt>(NOW)));
        let query = leased.order(nodes::id).select(nodes::id);
        let ids = self.in_lease_lane(move |connection| Ok(load!(connection, query))).await?;
        Ok(ids.into_iter().map(NodeId).collect())
    }
}
