//! A multiset hash of a table: the sum of its rows' hashes. It does not depend on their order, so two databases
//! with different collations can be compared without sorting either.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};

use super::reading::read;
use super::tables::Table;
use super::value::Row;
use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    pub rows: u64,
    sum: u64,
}

impl Digest {
    /// Digests can be compared only if they have the same `key`. `advance` is told the size of each batch.
    pub fn of(
        connection: &mut Connection,
        table: &Table,
        key: &RandomState,
        mut advance: impl FnMut(usize),
    ) -> Result<Self, StoreError> {
        let mut digest = Self::default();
        let Ok(()) = read(connection, table, |batch: &[Row]| {
            digest.rows += batch.len() as u64;
            digest.sum = batch.iter().fold(digest.sum, |sum, row| sum.wrapping_add(key.hash_one(row)));
            advance(batch.len());
            Ok::<_, Infallible>(())
        })?;
        Ok(digest)
    }
}
