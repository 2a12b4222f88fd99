//! What must hold for an append to be stored: its log is whole, and its fencing token is current.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use hunchless_schema::store::{plays, rooms};

use super::log_state;
use crate::store::db::StoreError;
use crate::store::node::FencingToken;

/// That the room or play with this key is whole, and at this epoch if one is given.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, QueryableByName)]
pub struct Condition {
    #[diesel(sql_type = Text)]
    pub key: String,
    #[diesel(sql_type = Nullable<BigInt>)]
    pub epoch: Option<i64>,
}

/// The conditions of one append.
pub struct Fence {
    log: Condition,
    /// Only with several nodes.
    token: Option<Condition>,
}

impl Fence {
    pub fn new(log: &str, token: Option<FencingToken>) -> Self {
        let token = token.map(|token| Condition { key: token.unit.key(), epoch: Some(token.epoch) });
        Self { log: Condition { key: log.into(), epoch: None }, token }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        std::iter::once(&self.log).chain(&self.token)
    }

    pub fn check(&self, unmet: &BTreeSet<Condition>) -> Result<(), StoreError> {
        match &self.token {
            _ if unmet.contains(&self.log) => Err(StoreError::Gone),
            Some(token) if unmet.contains(token) => Err(StoreError::Fenced),
            _ => Ok(()),
        }
    }
}

impl Condition {
    /// SQLite has one writer, so what is read in its transaction stays true until the commit.
    pub fn holds_in(&self, db: &mut SqliteConnection) -> Result<bool, StoreError> {
        let play = plays::table.find(&self.key).filter(plays::log_state.eq(log_state::WHOLE));
        let room = rooms::table.find(&self.key).filter(rooms::log_state.eq(log_state::WHOLE));
        let epoch: Option<i64> = match play.select(plays::epoch).first(db).optional()? {
            None => room.select(rooms::epoch).first(db).optional()?,
            found => found,
        };
        Ok(epoch.is_some_and(|epoch| self.epoch.is_none_or(|wanted| wanted == epoch)))
    }
}
