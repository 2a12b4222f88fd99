//! What a server says about a database that takes no writes, and about a damaged Postgres.

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};
use serde_json::Value;

use crate::harness::{Server, eventually, postgres};

#[test]
fn the_stall_rises_while_the_database_is_blocked_and_ends_without_another_move() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.start_free();
    let url = &server.database.url;
    let (mut blocker, lock): (Box<dyn SimpleConnection>, _) = if url.starts_with("postgres:") {
        (Box::new(PgConnection::establish(url).unwrap()), "BEGIN; LOCK TABLE events IN SHARE MODE")
    } else {
        (Box::new(SqliteConnection::establish(url).unwrap()), "PRAGMA busy_timeout = 10000; BEGIN IMMEDIATE")
    };
    blocker.batch_execute(lock).unwrap();
    ann.refused(ann.forced_tap(), "unavailable");
    // Longer than any one write waits.
    eventually!(|| server.gauge("write_stall_seconds") >= 6);
    drop(blocker);
    eventually!(|| server.gauge("write_stall_seconds") == 0);
}

#[test]
#[ignore = "needs Postgres"]
fn an_index_that_postgres_finds_damaged_is_reported() {
    postgres();
    let server = Server::start();
    // Postgres writes a rebuilt index straight to its file, so no page of it is in memory.
    server.database.execute("REINDEX INDEX actions_pkey");
    server.database.execute(
        "DO $$ DECLARE garbage oid := lo_from_bytea(0, decode(repeat('ab', 8192), 'hex'));
         BEGIN PERFORM lo_export(garbage, pg_relation_filepath('actions_pkey')); PERFORM lo_unlink(garbage); END $$",
    );
    assert_eq!(server.operate("GET", "/api/actions", &Value::Null).status, 503);
    assert!(server.await_damage().contains("REINDEX"));
    server.database.execute("REINDEX INDEX actions_pkey");
    server.operate("GET", "/api/actions", &Value::Null).ok();
}
