//! Scrubs with writes between their steps, held against a database that only gets the writes.

use diesel::SqliteConnection;
use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Text;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::store::db::connection::Connection;
use crate::store::db::location::Database;

const ROWS: i64 = 25;
const KEYS: u32 = 300;
const CONTENTS: [&str; 7] = [
    "json_array(id, name, email, banned, created_at) FROM accounts ORDER BY id",
    "json_array(room, seat, account, name) FROM room_members ORDER BY room, seat",
    "json_array(room, seq, seat, body, said_at) FROM chat ORDER BY room, seq",
    "json_array(id, name, invite) FROM leagues ORDER BY id",
    "json_array(board, body) FROM board_texts ORDER BY board",
    "json_array(id, subject, reporter, reason) FROM reports ORDER BY id",
    "json_array(report, seq, account, body) FROM report_lines ORDER BY report, seq",
];
const SCHEMA: &str = "json_array(type, name, tbl_name, sql) FROM sqlite_schema ORDER BY name";

/// A SQLite file, whichever database the suite is run against, and a connection that stays open like the writer's.
struct File {
    database: Database,
    connection: Connection,
    _folder: tempfile::TempDir,
}

impl File {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::Sqlite(folder.path().join("test.db"));
        database.prepare(None).unwrap();
        let mut file = Self { connection: database.connect().unwrap(), database, _folder: folder };
        file.execute(
            "INSERT INTO rooms (code, setup, seen_at) VALUES ('0', '', 0), ('1', '', 0), ('2', '', 0)",
        );
        file.execute(&(0..KEYS).map(|key| store_rows(key, 0)).collect::<String>());
        file
    }

    fn db(&mut self) -> &mut SqliteConnection {
        let Connection::Sqlite(db) = &mut self.connection else { unreachable!() };
        db
    }

    fn execute(&mut self, script: &str) {
        self.db().batch_execute(&format!("BEGIN; {script}; COMMIT")).unwrap();
    }

    fn select(&mut self, query: &str) -> Vec<String> {
        diesel::select(sql::<Text>(query)).load(self.db()).unwrap()
    }

    /// Scrubs a table, calls `between` after each step but the last, and returns the number of steps.
    fn scrub(&mut self, table: &'static str, mut between: impl FnMut(&mut Self)) -> usize {
        let mut scrub = Scrub::of(table);
        let mut steps = 1;
        while let Some(next) = scrub.step(&self.database, ROWS).unwrap() {
            between(self);
            scrub = next;
            steps += 1;
        }
        steps
    }

    /// Begins to scrub a table, and stops as a crash would.
    fn interrupt(&mut self, table: &'static str, steps: usize) {
        (0..steps).fold(Scrub::of(table), |scrub, _| scrub.step(&self.database, ROWS).unwrap().unwrap());
    }

    fn assert_same_as(&mut self, control: &mut Self) {
        for query in CONTENTS.into_iter().chain([SCHEMA]) {
            assert_eq!(self.select(query), control.select(query), "{query}");
        }
        assert_eq!(self.select("* FROM pragma_integrity_check"), ["ok"]);
    }
}

/// Inserts or updates one row of each table.
fn store_rows(key: u32, value: u32) -> String {
    let room = key % 3;
    let other = format!("(SELECT min(id) FROM accounts WHERE id >= {key} - 5)");
    format!(
        "INSERT INTO accounts VALUES ({key}, 'name {value}', '{key}@{value}', 0, 0)
             ON CONFLICT DO UPDATE SET name = excluded.name, email = excluded.email;
         INSERT INTO room_members VALUES ('{room}', {key}, {key}, 'name {value}', 0)
             ON CONFLICT DO UPDATE SET name = excluded.name;
         INSERT INTO chat VALUES ('{room}', {key}, 0, 'line {value}', {value}, NULL)
             ON CONFLICT DO UPDATE SET body = excluded.body, said_at = excluded.said_at;
         INSERT INTO leagues VALUES ('{key}', 'name {value}', '{key}-{value}')
             ON CONFLICT DO UPDATE SET invite = excluded.invite;
         INSERT INTO boards VALUES ('{key}', 1, '', 0) ON CONFLICT DO NOTHING;
         INSERT INTO board_texts VALUES ('{key}', 1, 'text {value}') ON CONFLICT DO UPDATE SET body = excluded.body;
         INSERT INTO reports VALUES ('{key}', '', {key}, '', {other}, 'reason {value}', NULL, NULL, NULL, 0, 0)
             ON CONFLICT DO UPDATE SET reason = excluded.reason;
         INSERT INTO report_lines VALUES ('{key}', 1, {other}, '', 'line {value}', 0, 0, 0)
             ON CONFLICT DO UPDATE SET body = excluded.body;"
    )
}

fn random_write(rng: &mut StdRng) -> String {
    let key = rng.random_range(0..KEYS + 20);
    let keys = format!("BETWEEN {key} AND {key} + 2");
    match rng.random_range(0..5) {
        0 => format!(
            "DELETE FROM room_members WHERE account {keys}; DELETE FROM accounts WHERE id {keys};
             DELETE FROM chat WHERE seq {keys}; DELETE FROM leagues WHERE id + 0 {keys};
             DELETE FROM boards WHERE id + 0 {keys};"
        ),
        1 => format!(
            "UPDATE accounts SET email = NULL WHERE id {keys}; UPDATE chat SET seat = 1 WHERE seq {keys};"
        ),
        _ => store_rows(key, rng.random()),
    }
}

#[test]
fn a_scrub_takes_many_steps_and_loses_no_write_that_comes_between_them() {
    for seed in 0..3 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut control = File::new();
        let mut file = File::new();
        request(&mut file.connection).unwrap();
        for table in PERSONAL {
            let steps = file.scrub(table, |file| {
                let writes: String = (0..30).map(|_| random_write(&mut rng)).collect();
                file.execute(&writes);
                control.execute(&writes);
            });
            assert!(steps >= 10, "{steps} steps for {table}, with seed {seed}");
            file.assert_same_as(&mut control);
        }
    }
}

#[test]
fn a_scrub_that_is_cut_short_at_any_step_is_done_again_by_the_next() {
    let mut control = File::new();
    let mut file = File::new();
    request(&mut file.connection).unwrap();
    for steps in 1..file.scrub("room_members", |_| ()) {
        request(&mut file.connection).unwrap();
        file.interrupt("room_members", steps);
        let write = store_rows(steps as u32, 1);
        file.execute(&write);
        control.execute(&write);
        assert!(file.scrub("room_members", |_| ()) > 20);
        file.assert_same_as(&mut control);
    }
}

#[test]
fn a_table_is_scrubbed_once_for_a_request_and_again_for_one_that_comes_meanwhile() {
    let mut file = File::new();
    assert_eq!(file.scrub("chat", |_| ()), 1);
    request(&mut file.connection).unwrap();
    let whole = file.scrub("chat", |file| request(&mut file.connection).unwrap());
    assert!(whole > 20);
    assert_eq!([(); 2].map(|()| file.scrub("chat", |_| ())), [whole, 1]);
}

#[test]
fn a_migration_finds_no_shadow() {
    let mut control = File::new();
    let mut file = File::new();
    request(&mut file.connection).unwrap();
    file.interrupt("chat", 3);
    assert_ne!(file.select(SCHEMA), control.select(SCHEMA));
    discard_shadows(&mut file.connection).unwrap();
    file.assert_same_as(&mut control);
}
