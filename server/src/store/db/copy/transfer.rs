//! The steps of a copy, in order.

use std::hash::RandomState;

use super::digest::Digest;
use super::reading;
use super::source::Source;
use super::tables::{Table, check_same, tables};
use super::target::Target;
use super::writing::insert;
use crate::store::db::connection::Connection;
use crate::store::db::error::{StoreError, failed};
use crate::store::db::location::Database;

/// A failure, by the side that it is on.
#[derive(Debug, PartialEq, Eq)]
pub enum CopyError {
    Source(StoreError),
    Target(StoreError),
}

#[derive(Clone, Copy)]
pub enum CopyPhase {
    Copying,
    Comparing,
}

pub struct CopyProgress<'a> {
    pub phase: CopyPhase,
    pub table: &'a str,
    /// Each row counts once in each phase.
    pub done: u64,
    pub total: u64,
}

pub struct Copied {
    pub tables: usize,
    pub rows: u64,
}

/// Copies `from` into `to`, which must be empty. The copy has had the same migrations as its source. This blocks.
pub fn copy_database(
    from: &Database,
    to: &Database,
    mut report: impl FnMut(CopyProgress),
) -> Result<Copied, CopyError> {
    if from == to {
        return Err(CopyError::Target(failed("it is the same database as --from")));
    }
    let mut source = Source::open(from).map_err(CopyError::Source)?;
    let mut target = Target::begin(to, &source.versions).map_err(CopyError::Target)?;
    let migrated = tables(&mut target.connection).map_err(CopyError::Target)?;
    let found = tables(&mut source.connection).map_err(CopyError::Source)?;
    check_same(&found, &migrated).map_err(CopyError::Source)?;
    let counts = migrated.iter().map(|table| reading::count(&mut source.connection, table));
    let counts: Vec<u64> = counts.collect::<Result<_, _>>().map_err(CopyError::Source)?;
    let copied = Copied { tables: migrated.len(), rows: counts.iter().sum() };

    let mut done = 0;
    let mut advance = |phase, table: &Table, rows: usize| {
        done += rows as u64;
        report(CopyProgress { phase, table: &table.name, done, total: 2 * copied.rows });
    };
    for table in &migrated {
        let advance = |rows| advance(CopyPhase::Copying, table, rows);
        copy_table(&mut source.connection, &mut target.connection, table, advance)?;
    }
    for (table, count) in migrated.iter().zip(counts) {
        let advance = |rows| advance(CopyPhase::Comparing, table, rows);
        compare(&mut source.connection, &mut target.connection, table, count, advance)?;
    }
    // Its locks have lasted only if its connection has.
    source.connection.ping().map_err(CopyError::Source)?;
    target.commit().map_err(CopyError::Target)?;
    Ok(copied)
}

fn in_table(table: &Table, error: &StoreError) -> StoreError {
    failed(format!("in the table {}: {error}", table.name))
}

fn copy_table(
    source: &mut Connection,
    target: &mut Connection,
    table: &Table,
    mut advance: impl FnMut(usize),
) -> Result<(), CopyError> {
    let read =
        reading::read(source, table, |batch| insert(target, table, batch).map(|()| advance(batch.len())));
    let written = read.map_err(|error| CopyError::Source(in_table(table, &error)))?;
    written.map_err(|error| CopyError::Target(in_table(table, &error)))
}

/// Reads both sides again, at once. `count` is how many rows the source says that it has.
fn compare(
    source: &mut Connection,
    target: &mut Connection,
    table: &Table,
    count: u64,
    advance: impl FnMut(usize),
) -> Result<(), CopyError> {
    let key = RandomState::new();
    let (original, copy) = std::thread::scope(|scope| {
        let original = scope.spawn(|| Digest::of(source, table, &key, drop));
        let copy = Digest::of(target, table, &key, advance);
        (original.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), copy)
    });
    let original = original.map_err(|error| CopyError::Source(in_table(table, &error)))?;
    let copy = copy.map_err(|error| CopyError::Target(in_table(table, &error)))?;
    if original.rows != count {
        let cause = format!("its table {} counts {count} rows, but gives {}", table.name, original.rows);
        return Err(CopyError::Source(StoreError::Damaged(cause)));
    }
    if copy != original {
        return Err(CopyError::Target(failed(format!(
            "the {} rows of its table {} differ from the source's {count}",
            copy.rows, table.name
        ))));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Scratch;

    /// A database that has these rows, in a transaction.
    fn with_accounts(scratch: &Scratch, rows: &str) -> Connection {
        let database: Database = scratch.url.parse().unwrap();
        database.prepare(None).unwrap();
        let mut connection = database.connect().unwrap();
        let insert = format!("BEGIN; INSERT INTO accounts (id, name, email, created_at) VALUES {rows}");
        connection.run_script(&insert).unwrap();
        connection
    }

    #[test]
    fn the_same_rows_in_another_order_are_equal_and_no_others_are() {
        let scratches = [Scratch::sqlite(), Scratch::new()];
        let mut source = with_accounts(&scratches[0], "(1, 'Ann', NULL, 5), (2, 'Émile', 'e', 6)");
        let accounts =
            tables(&mut source).unwrap().into_iter().find(|table| table.name == "accounts").unwrap();
        let mut compare_with = |rows, count| {
            compare(&mut source, &mut with_accounts(&scratches[1], rows), &accounts, count, drop)
        };
        let same = "(2, 'Émile', 'e', 6), (1, 'Ann', NULL, 5)";
        assert_eq!(compare_with(same, 2), Ok(()));
        assert!(matches!(compare_with(same, 3), Err(CopyError::Source(StoreError::Damaged(_)))));
        for rows in [
            "(1, 'Ann', NULL, 5)",
            "(1, 'Ann', '', 5), (2, 'Émile', 'e', 6)",
            "(1, 'Ann', NULL, 6), (2, 'Émile', 'e', 5)",
            "(1, 'Ann', NULL, 5), (2, 'mile', 'eÉ', 6)",
        ] {
            assert!(matches!(compare_with(rows, 2), Err(CopyError::Target(_))), "{rows}");
        }
    }
}
