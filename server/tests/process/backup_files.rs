//! Scheduled backups. These tests use SQLite whichever database the suite is run against.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{Scratch, Server, eventually, files_named, free_port, refused_start, select_from};

fn server_backing_up(database: Arc<Scratch>, folder: &Path, flags: &[&str]) -> Server {
    let server = Server::on(database, &[&["--backup-dir", folder.to_str().unwrap()], flags].concat());
    server.await_log("Backed the database up", 1);
    server
}

fn backups(folder: &Path) -> Vec<PathBuf> {
    files_named(folder, "Z.db")
}

#[test]
fn backups_are_private_and_restore_and_only_the_newest_are_kept() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("made/at the start?");
    let flags = ["--backup-interval", "1", "HUNCHLESS_BACKUP_KEEP=2"];
    let mut server = server_backing_up(Scratch::sqlite().into(), &folder, &flags);
    let first = backups(&folder).remove(0);
    let others = [folder.join("mine.db"), first.to_str().unwrap().replace("Z.db", "Z-keep.db").into()];
    others.iter().for_each(|other| std::fs::write(other, "not the server's").unwrap());
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.tap_forced();
    // One of these may have begun before the tap.
    server.await_log("Backed the database up", server.logged("Backed the database up") + 2);
    eventually!(|| !first.exists() && backups(&folder).len() == 2);
    let report = &server.node_report()["backup"];
    assert!(report["age_ms"].is_u64() && report["failure"].is_null(), "{report}");
    assert_eq!((&report["interval_ms"], server.gauge("backup_interval_seconds")), (&json!(1000), 1));
    assert_eq!(server.get("", "/api/site")["backup_days"], 1);
    server.stop();

    assert!(others.iter().all(|other| other.exists()));
    let newest = backups(&folder).pop().unwrap();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(&folder), mode(&newest)], [0o700, 0o600]);
    let restored = Scratch::sqlite();
    std::fs::copy(newest, &restored.url).unwrap();
    let server = Server::on(restored.into(), &["--operator-token", "sixteen characters"]);
    let mut back = server.connect(&ann.token);
    back.resume(&ann.play);
    assert_eq!(back.view(), ann.view());
    assert_eq!((&server.node_report()["backup"], server.gauge("backup_interval_seconds")), (&Value::Null, 0));
}

#[test]
fn a_backup_that_fails_removes_nothing_is_reported_and_is_tried_again_soon() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = server_backing_up(Scratch::sqlite().into(), folder.path(), &["--backup-keep", "1"]);
    server.stop();
    let good = backups(folder.path());
    // A folder has the name that the next backup needs, in each second of the next two minutes.
    let stem = good[0].to_str().unwrap().split_once("-000001-").unwrap().0;
    let obstacles: Vec<_> = (0..120)
        .map(|second| format!("{stem}-000002-20370210T17{:02}{:02}Z.db", second / 60, second % 60))
        .collect();
    obstacles.iter().for_each(|obstacle| std::fs::create_dir(obstacle).unwrap());
    server.restart_at("2037-02-10T12:00:01");

    eventually!(|| server.gauge("backup_failing") == 1);
    let report = &server.node_report()["backup"];
    assert!(report["failure"].as_str().unwrap().contains("cannot back the database up"), "{report}");
    server.await_log("cannot back the database up", 1);
    assert!(good[0].exists() && server.gauge("backup_age_seconds") > 86_400);

    obstacles.iter().for_each(|obstacle| std::fs::remove_dir(obstacle).unwrap());
    eventually!(|| server.gauge("backup_failing") == 0);
    assert!(!good[0].exists() && server.gauge("backup_age_seconds") < 86_400);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_clock_that_is_set_back_does_not_make_the_newest_backup_the_oldest() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = server_backing_up(Scratch::sqlite().into(), folder.path(), &["--backup-keep", "2"]);
    for (count, time) in [(2, "2040-01-01T12:00"), (3, "2002-01-01T12:00"), (4, "2001-01-01T12:00")] {
        server.guest("Ann");
        server.stop();
        server.restart_at(time);
        server.await_log("Backed the database up", count);
    }
    assert_eq!(backups(folder.path()).len(), 2);
    let names = format!("{:?}", backups(folder.path()));
    assert!(names.contains("-000003-2002") && names.contains("-000004-2001"), "{names}");
}

#[test]
fn neither_another_database_nor_a_new_one_in_the_same_place_rotates_a_backup_away() {
    let folder = tempfile::tempdir().unwrap();
    let database = Arc::new(Scratch::sqlite());
    let back_up = |database: &Arc<Scratch>| {
        let mut server = server_backing_up(Arc::clone(database), folder.path(), &["--backup-keep", "1"]);
        server.stop();
        backups(folder.path()).len()
    };
    assert_eq!(back_up(&database), 1);
    let clone = Arc::new(Scratch::sqlite());
    std::fs::rename(&database.url, &clone.url).unwrap();
    assert_eq!([back_up(&clone), back_up(&database)], [2, 3]);
}

#[test]
fn a_backup_that_is_cut_short_leaves_no_file_that_passes_for_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    server.stop();
    server.database.execute(
        "INSERT INTO draws WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60000)
            SELECT i, hex(randomblob(100)) FROM n",
    );
    server.flags.extend(
        ["--backup-dir", folder.path().to_str().unwrap(), "--backup-interval", "1"].map(String::from),
    );
    let unfinished = || files_named(folder.path(), "partial");
    server.crash_and_restart();
    let mut left = Vec::new();
    eventually!(|| {
        eventually!(|| !unfinished().is_empty());
        server.kill();
        left = unfinished();
        server.crash_and_restart();
        !left.is_empty()
    });
    eventually!(|| !left[0].exists() && !unfinished().is_empty());
    server.guest("Ann");
    server.stop();
    assert_eq!(unfinished(), Vec::<PathBuf>::new());
    assert!(!Path::new(&format!("{}-wal", server.database.url)).exists());
    for backup in files_named(folder.path(), "") {
        assert_eq!(select_from(backup, "SELECT count(*) FROM draws"), 60_000);
    }
}

#[test]
fn settings_with_which_no_backup_can_be_taken_are_refused_at_the_start() {
    let database = Scratch::sqlite();
    let file = tempfile::NamedTempFile::new().unwrap();
    let file = file.path().to_str().unwrap();
    let postgres = format!("postgres://ann:s3cret@127.0.0.1:{}/games", free_port());
    for (database, flag, value, cause) in [
        (&database.url, "--backup-dir", file, "not a directory"),
        (&database.url, "--backup-dir", &format!("{file}/inside"), "a folder that this user can write to"),
        (&postgres, "--backup-dir", file, "pg_dump"),
        (&database.url, "--backup-keep", "0", "1..=1000"),
        (&database.url, "--backup-interval", "0", "1..=31536000"),
    ] {
        let message = refused_start(&["--database", database, flag, value]);
        assert!(
            message.contains(flag) && message.contains(cause) && !message.contains("s3cret"),
            "{message}"
        );
    }
    assert!(!Path::new(&database.url).exists());
}
