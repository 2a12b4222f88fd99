//! A shadow table: a second copy of a SQLite table, built while the table is in use (an online rebuild).
//!
//! The shadow has the table's columns and indexes. Triggers keep one invariant: it holds exactly the table's rows
//! up to its own greatest primary key. So it grows and shrinks at that end, a few rows a commit, and any write may
//! come in between. Once it is whole, the two exchange their pages, and every name in the schema stays as it was.

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{BigInt, Bool, Nullable, Text};

use crate::store::db::error::{StoreError, failed};
use crate::store::db::steps::Remaining;

const TRIGGERS: [&str; 3] = ["INSERT", "UPDATE", "DELETE"];

pub struct Shadow {
    table: &'static str,
    pub name: String,
}

/// A table or one of its indexes, as `sqlite_schema` lists it.
#[derive(QueryableByName)]
struct Tree {
    #[diesel(sql_type = Text)]
    name: String,
    #[diesel(sql_type = BigInt)]
    rootpage: i64,
    /// Missing for an index that a constraint makes.
    #[diesel(sql_type = Nullable<Text>)]
    sql: Option<String>,
}

/// The table first.
fn trees(db: &mut SqliteConnection, table: &str) -> Result<Vec<Tree>, StoreError> {
    let query = "SELECT name, rootpage, sql FROM sqlite_schema WHERE tbl_name = ? AND rootpage > 0 ORDER BY type DESC";
    Ok(sql_query(query).bind::<Text, _>(table).load(db)?)
}

fn is_true(db: &mut SqliteConnection, condition: &str) -> Result<bool, StoreError> {
    Ok(diesel::select(sql::<Bool>(condition)).get_result(db)?)
}

/// The columns of a primary key.
struct Key(Vec<String>);

impl Key {
    /// The columns as a list, with `before` and `after` around each.
    fn list(&self, before: &str, after: &str) -> String {
        self.0.iter().map(|column| format!("{before}{column}{after}")).collect::<Vec<_>>().join(", ")
    }
}

impl Shadow {
    /// The name of each of the table's indexes must contain the table's, and that of no column may.
    pub fn of(table: &'static str) -> Self {
        Self { table, name: format!("shadow_{table}") }
    }

    fn rename(&self, text: &str) -> String {
        text.replace(self.table, &self.name)
    }

    fn key(&self, db: &mut SqliteConnection) -> Result<Key, StoreError> {
        let columns = format!("name FROM pragma_table_info('{}') WHERE pk > 0 ORDER BY pk", self.table);
        Ok(Key(diesel::select(sql::<Text>(&columns)).load(db)?))
    }

    /// A query for the shadow's greatest keys.
    fn last_keys(&self, key: &Key, count: i64) -> String {
        format!(
            "SELECT {} FROM {} ORDER BY {} LIMIT {count}",
            key.list("", ""),
            self.name,
            key.list("", " DESC")
        )
    }

    /// Makes the shadow, with no rows.
    pub fn create(&self, db: &mut SqliteConnection) -> Result<(), StoreError> {
        for definition in trees(db, self.table)?.into_iter().filter_map(|tree| tree.sql) {
            db.batch_execute(&self.rename(&definition))?;
        }
        let Self { table, name } = self;
        let key = self.key(db)?;
        let [columns, old, new] = ["", "OLD.", "NEW."].map(|row| key.list(row, ""));
        let last = self.last_keys(&key, 1);
        let forget = format!("DELETE FROM {name} WHERE ({columns}) = ({old});");
        let copy = format!(
            "INSERT INTO {name} SELECT * FROM {table} WHERE ({columns}) = ({new}) AND ({new}) < ({last});"
        );
        for (change, mirror) in TRIGGERS.into_iter().zip([copy.clone(), format!("{forget} {copy}"), forget]) {
            db.batch_execute(&format!(
                "CREATE TRIGGER {name}_{change} AFTER {change} ON {table} BEGIN {mirror} END"
            ))?;
        }
        Ok(())
    }

    /// Copies the next `rows` rows.
    pub fn fill(&self, db: &mut SqliteConnection, rows: i64) -> Result<Remaining, StoreError> {
        let Self { table, name } = self;
        let key = self.key(db)?;
        let columns = key.list("", "");
        let is_begun = is_true(db, &format!("EXISTS (SELECT 1 FROM {name})"))?;
        let rest = if is_begun {
            format!("WHERE ({columns}) > ({})", self.last_keys(&key, 1))
        } else {
            String::new()
        };
        let copy = format!("INSERT INTO {name} SELECT * FROM {table} {rest} ORDER BY {columns} LIMIT {rows}");
        let copied = sql_query(copy).execute(db)?;
        Ok(if (copied as i64) < rows { Remaining::Done } else { Remaining::More })
    }

    /// Gives the table the shadow's pages, and the shadow the table's. It must follow the last `fill` in one
    /// transaction. Other connections notice by themselves, but this one must be closed after the commit.
    pub fn swap(&self, db: &mut SqliteConnection) -> Result<(), StoreError> {
        let Self { table, name } = self;
        if !is_true(db, &format!("(SELECT count(*) FROM {table}) = (SELECT count(*) FROM {name})"))? {
            return Err(failed(format!("the copy of the table {table} is incomplete")));
        }
        let copies = trees(db, name)?;
        let version: i64 = diesel::select(sql::<BigInt>("* FROM pragma_schema_version")).get_result(db)?;
        let mut script = String::from("PRAGMA writable_schema = ON;");
        for tree in trees(db, table)? {
            let copy = copies.iter().find(|copy| copy.name == self.rename(&tree.name));
            let copy = copy.ok_or_else(|| failed(format!("{} has no copy", tree.name)))?;
            for (owner, page) in [(&tree.name, copy.rootpage), (&copy.name, tree.rootpage)] {
                script
                    .push_str(&format!("UPDATE sqlite_schema SET rootpage = {page} WHERE name = '{owner}';"));
            }
        }
        Ok(db.batch_execute(&format!("{script} PRAGMA schema_version = {}", version + 1))?)
    }

    /// Deletes the last `rows` rows of the shadow, if there is one, and then the shadow itself if they were all.
    pub fn remove(&self, db: &mut SqliteConnection, rows: i64) -> Result<Remaining, StoreError> {
        let name = &self.name;
        let has_more = format!("EXISTS (SELECT 1 FROM {name} LIMIT 1 OFFSET {rows})");
        if trees(db, name)?.is_empty() || !is_true(db, &has_more)? {
            self.discard(db)?;
            return Ok(Remaining::Done);
        }
        let key = self.key(db)?;
        let last = self.last_keys(&key, rows);
        db.batch_execute(&format!("DELETE FROM {name} WHERE ({}) IN ({last})", key.list("", "")))?;
        Ok(Remaining::More)
    }

    /// Removes the shadow at once, if there is one.
    pub fn discard(&self, db: &mut SqliteConnection) -> Result<(), StoreError> {
        for change in TRIGGERS {
            db.batch_execute(&format!("DROP TRIGGER IF EXISTS {}_{change}", self.name))?;
        }
        Ok(db.batch_execute(&format!("DROP TABLE IF EXISTS {}", self.name))?)
    }
}
