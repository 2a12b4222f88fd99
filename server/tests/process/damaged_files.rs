//! SQLite files that are really damaged. These tests use SQLite whichever database the suite is run against.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{
    Scratch, Server, damage_table, eventually, files_named, first_release, refused_start, select_from,
};

/// A server that has been stopped, after it took `count` backups into `folder`.
fn stopped_after_backups(folder: &Path, count: usize) -> Server {
    let mut server = Server::on(Scratch::sqlite().into(), &["--backup-dir", folder.to_str().unwrap()]);
    for taken in 1..=count {
        server.await_log("Backed the database up", taken);
        server.stop();
        if taken < count {
            server.crash_and_restart();
        }
    }
    server
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

#[test]
fn damage_that_the_start_finds_is_reported_with_the_newest_good_backup_and_the_rest_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = stopped_after_backups(folder.path(), 3);
    let backups = files_named(&folder, "");
    damage_table(&backups[2], "accounts");
    damage_table(&server.database.url, "actions");
    server.flags.extend(["--backup-keep", "1"].map(String::from));
    server.crash_and_restart();

    let damage = server.await_damage();
    assert!(damage.contains("integrity check") && damage.ends_with(name(&backups[1])), "{damage}");
    assert_eq!(server.gauge("backup_failing"), 1);
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.tap_forced();
    assert_eq!(server.operate("GET", "/api/actions", &Value::Null).status, 503);
    server.stop();
    assert_eq!((files_named(&folder, ""), server.logged("ERROR")), (backups, 1));
}

#[test]
fn damage_that_a_later_read_or_write_meets_is_reported() {
    for (method, path) in [("GET", "/api/actions"), ("PUT", "/api/switches/rooms")] {
        let mut server = Server::on(Scratch::sqlite().into(), &[]);
        assert_eq!((&server.node_report()["damage"], server.gauge("database_damaged")), (&Value::Null, 0));
        damage_table(&server.database.url, "actions");
        // Another connection's commit empties the server's caches of pages.
        server.database.execute("INSERT INTO draws VALUES ('', '')");
        assert_eq!(server.operate(method, path, &json!({ "on": false })).status, 503);
        assert!(server.await_damage().contains("no good backup"));
        server.stop();
    }
}

#[test]
fn damage_that_only_a_backups_check_finds_is_reported_and_replaces_no_backup() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = stopped_after_backups(folder.path(), 1);
    let backups = files_named(&folder, "");
    // One letter changes in either the table or its index, so each page by itself is sound.
    server
        .database
        .execute("INSERT INTO accounts (id, email, created_at) VALUES (1, 'zebulon@example.org', 0)");
    let mut bytes = std::fs::read(&server.database.url).unwrap();
    let place = bytes.windows(7).position(|window| window == b"zebulon").unwrap();
    bytes[place] = b'x';
    std::fs::write(&server.database.url, bytes).unwrap();
    assert_eq!(server.database.count("pragma_quick_check WHERE quick_check = 'ok'"), 1);
    server.flags.extend(["--backup-keep", "1"].map(String::from));
    server.crash_and_restart();

    let damage = server.await_damage();
    assert!(damage.contains("index") && damage.ends_with(name(&backups[0])), "{damage}");
    eventually!(|| files_named(&folder, "") == backups);
}

#[test]
fn a_file_that_no_server_can_start_on_is_refused_in_one_line_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let server = stopped_after_backups(folder.path(), 1);
    let file = &server.database.url;
    let whole = std::fs::read(file).unwrap();
    damage_table(file, "settings");
    for (bytes, cause) in [
        (std::fs::read(file).unwrap(), "malformed"),
        (whole[..whole.len() / 2].to_vec(), "malformed"),
        ([&[0xAB; 100], &whole[100..]].concat(), "not a database"),
        (Vec::new(), "the file is empty"),
    ] {
        for suffix in ["-wal", "-shm"] {
            drop(std::fs::remove_file(format!("{file}{suffix}")));
        }
        std::fs::write(file, &bytes).unwrap();
        let message = refused_start(&["--database", file, "--backup-dir", folder.path().to_str().unwrap()]);
        assert!(message.contains("is damaged") && message.contains(cause), "{message}");
        assert!(
            message.lines().count() == 1 && message.contains(name(&files_named(&folder, "")[0])),
            "{message}"
        );
        assert!(std::fs::read(file).unwrap() == bytes);
    }
}

#[test]
fn a_damaged_file_is_not_migrated_backed_up_or_copied() {
    let database = first_release();
    damage_table(&database.url, "leagues");
    let target = Scratch::sqlite();
    for arguments in [&["serve"][..], &["switch", "rooms", "off"], &["backup", &target.url]] {
        let message = refused_start(&[arguments, &["--database", &database.url]].concat());
        assert!(message.contains("is damaged"), "{message}");
    }
    assert_eq!(select_from(&database.url, "SELECT count(*) FROM __diesel_schema_migrations"), 1);
    assert_eq!(files_named(Path::new(&target.url).parent().unwrap(), "").len(), 0);
    assert!(refused_start(&["copy", "--from", &database.url, "--to", &target.url]).contains("is damaged"));
}
