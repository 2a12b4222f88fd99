//! The backup before a migration. These tests use SQLite whichever database the suite is run against.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::harness::{
    Scratch, Server, clock_at, eventually, files_named, first_release, hunchless, refused_start, select_from,
};

const VERSIONS: &str = "SELECT count(*) FROM __diesel_schema_migrations";

fn backups_beside(database: &Scratch) -> Vec<PathBuf> {
    files_named(Path::new(&database.url).parent().unwrap(), "-before-")
}

#[test]
fn an_unmigrated_backup_outlasts_restarts_and_rotation_for_seven_days() {
    let database = first_release();
    let plays = database.count("plays");
    let mut server = Server::on(database.into(), &[&clock_at("2027-02-10T12:40")]);
    let [backup] = &backups_beside(&server.database)[..] else { panic!("not one backup") };
    assert_eq!([VERSIONS, "SELECT count(*) FROM plays"].map(|query| select_from(backup, query)), [1, plays]);
    assert_eq!(server.logged(backup.file_name().unwrap().to_str().unwrap()), 1);
    assert_eq!(server.get("", "/api/site")["backup_days"], 7);

    let folder = backup.parent().unwrap().to_str().unwrap();
    server.flags.extend(["--backup-dir", folder, "--backup-keep", "1"].map(String::from));
    server.age_to("2027-02-17T12:30");
    server.await_log("Backed the database up", 1);
    // A clock that leaps ahead does not expire it either.
    server.restart_at("2030-01-01T12:00");
    server.await_log("Backed the database up", 2);
    assert!(backup.exists());
    assert_eq!(server.get("", "/api/site")["backup_days"], 7);

    server.flags.clear();
    server.age_to("2027-02-17T12:50");
    eventually!(|| server.get("", "/api/site")["backup_days"] == Value::Null);
    assert!(!backup.exists());
}

#[test]
fn switch_backs_up_into_the_backup_dir_and_a_database_that_needs_no_migration_is_not_backed_up() {
    let database = first_release();
    let folder = tempfile::tempdir().unwrap();
    let said = [(); 2].map(|()| {
        let mut switch = hunchless();
        switch.args(["switch", "rooms", "off", "--database", &database.url]);
        let output = switch.env("HUNCHLESS_BACKUP_DIR", folder.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    });
    let [backup] = &files_named(&folder, "")[..] else { panic!("not one backup") };
    assert!(
        said[0].contains(backup.file_name().unwrap().to_str().unwrap()) && said[1].is_empty(),
        "{said:?}"
    );
    assert_eq!((select_from(backup, VERSIONS), backups_beside(&database).len()), (1, 0));
    assert!(select_from(&database.url, VERSIONS) > 1);

    let new = Server::on(Scratch::sqlite().into(), &[]);
    assert_eq!(backups_beside(&new.database).len(), 0);
}

#[test]
fn a_migration_that_keeps_failing_keeps_its_first_backup_and_at_most_one_more() {
    let database = first_release();
    database.execute("CREATE TABLE links (in_the_way TEXT)");
    let fail = || {
        let message = refused_start(&["--database", &database.url]);
        assert!(message.contains("a migration failed") && message.contains("-before-0002.db"), "{message}");
        backups_beside(&database)
    };
    let first = fail();
    let bytes = std::fs::read(&first[0]).unwrap();
    assert_eq!([fail(), fail()], [[first[0].clone()], [first[0].clone()]]);

    // The older version has served between the attempts.
    for id in 1..=2 {
        database.execute(&format!("INSERT INTO accounts (id, created_at) VALUES ({id}, 0)"));
        let [oldest, newest] = &fail()[..] else { panic!("not two backups") };
        assert!(std::fs::read(oldest).unwrap() == bytes);
        assert_eq!(select_from(newest, "SELECT count(*) FROM accounts WHERE created_at = 0"), id);
    }
    assert_eq!(select_from(&database.url, VERSIONS), 1);
}

#[test]
fn without_room_for_a_backup_nothing_is_migrated() {
    let database = first_release();
    // Writes past 100 KB fail, as they would on a full disk.
    let limited = "trap '' XFSZ; exec prlimit --fsize=100000 \"$@\"";
    let mut switch = Command::new("sh");
    switch.args(["-c", limited, "sh", env!("CARGO_BIN_EXE_hunchless"), "switch", "rooms", "off"]);
    let output =
        switch.args(["--database", &database.url]).env_remove("HUNCHLESS_BACKUP_DIR").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("has not been migrated") && message.contains("--backup-dir"), "{message}");
    assert_eq!((output.status.code(), select_from(&database.url, VERSIONS)), (Some(1), 1));
    assert_eq!(files_named(Path::new(&database.url).parent().unwrap(), "test-").len(), 0);
}
