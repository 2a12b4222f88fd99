//! Running one server: draining, a full disk, backups, upgrades and logs.

use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Scratch, Server, eventually, hunchless, postgres, refused_start, run};

#[test]
fn a_drain_keeps_every_move_that_it_acknowledges_and_tells_clients_to_reconnect() {
    let mut server = Server::start();
    let mut ann = server.player("Ann");
    ann.start_free();
    let mistakes: Vec<_> = (0..200).map(|_| ann.send(ann.guess(0))).collect();
    ann.answer_to(&mistakes[3]);
    server.signal("TERM");
    let end = std::iter::repeat_with(|| ann.try_hear()).find_map(Result::err).unwrap();
    assert!(end.contains("Restart") && server.exit().success(), "{end}");
    let counted = ann.heard.iter().filter(|message| message["code"] == "not_forced").count();
    assert_eq!(server.database.count("events"), counted as i64);

    server.crash_and_restart();
    let mut back = server.connect(&ann.token);
    mistakes.into_iter().for_each(|tap| drop(back.refused(tap, "not_forced")));
    assert_eq!(server.database.count("events"), 200);
}

#[test]
fn on_a_full_disk_moves_are_refused_until_there_is_room() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let limit = |bytes: &str| {
        run(Command::new("prlimit")
            .args([format!("--pid={}", server.process.id()), format!("--fsize={bytes}:")]))
    };
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.tap_forced();
    limit("0");
    let tap = ann.send(ann.forced_tap());
    assert_eq!((ann.answer_to(&tap)["code"].clone(), ann.seq()), ("unavailable".into(), 1));
    assert!(server.gauge("commit_failures_total") > 0);
    assert_eq!(["GET", "HEAD"].map(|method| server.request(method, "/readyz", &[], "").status), [503, 503]);
    limit("unlimited");
    assert_eq!(server.status_of("/readyz"), 200);
    assert_eq!((ann.insist(tap)["type"].clone(), ann.seq()), ("ok".into(), 2));
}

#[test]
#[ignore = "needs Postgres"]
fn a_backup_of_postgres_is_left_to_pg_dump() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db").display().to_string();
    assert!(refused_start(&["backup", &copy, "--database", postgres().as_str()]).contains("pg_dump"));
}

#[test]
fn after_a_restore_a_client_that_is_ahead_gets_a_snapshot_even_once_others_have_overtaken_it() {
    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    let folder = tempfile::tempdir().unwrap();
    let database = server.database.url.clone();
    let copy = folder.path().join("a copy's name.db").display().to_string();
    let backup = ["backup", &copy, "--database", &database];

    let mut ann = server.player("Ann");
    ann.start_free();
    ann.tap_forced();
    run(hunchless().args(backup));
    assert!(refused_start(&backup).contains("exists"));
    (0..2).for_each(|_| ann.tap_forced());

    server.kill();
    for suffix in ["-wal", "-shm"] {
        std::fs::remove_file(format!("{database}{suffix}")).unwrap();
    }
    std::fs::copy(&copy, &database).unwrap();
    server.crash_and_restart();
    let resume = json!({ "type": "resume", "play": ann.play["play"], "after": 3 });
    for mistakes in [0, 3] {
        let mut back = server.connect(&ann.token);
        back.ok(resume.clone());
        assert_eq!((&back.heard[0]["type"], back.seq()), (&json!("play"), 1 + mistakes));
        (0..3).for_each(|_| drop(back.refused(back.guess(0), "not_forced")));
    }
}

#[test]
fn an_older_binary_refuses_a_newer_database_but_one_that_is_running_carries_on() {
    let mut server = Server::start();
    server.database.execute(
        "ALTER TABLE plays ADD COLUMN later TEXT; ALTER TABLE events ADD COLUMN later TEXT;
         INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')",
    );
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.tap_forced();
    server.kill();
    assert!(refused_start(&["--database", &server.database.url]).contains("newer version"));
}

#[test]
fn settings_that_cannot_work_are_refused_with_their_cause_and_no_password() {
    let database = Scratch::new();
    let nats = if database.url.starts_with("postgres://") { "cannot connect to NATS" } else { "postgres://" };
    let absent = format!("nats://user:s3cret@127.0.0.1:{}", crate::harness::free_port());
    for (flag, value, cause) in [
        ("--nats-url", &absent[..], nats),
        ("--smtp-url", "http://user:s3cret@127.0.0.1", "smtps://"),
        ("--smtp-url", "smtp://localhost:2525/s3cret@127.0.0.1", "percent-encode"),
        ("--smtp-url", "smtp://user:s3cret@127.0.0.1?starttls=true", "only parameter"),
        ("--operator-token", "s3cret", "16"),
    ] {
        let message = refused_start(&["--database", &database.url, flag, value]);
        assert!(message.contains(cause) && !message.contains("s3cret"), "{message}");
    }
    assert!(refused_start(&["backup", "never.db", "--database", "missing.db"]).contains("no such database"));
}

#[test]
fn json_logs_name_the_room_and_the_play() {
    let server = Server::with(&["--log-format", "JSON", "--operator-token", "sixteen characters"]);
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    server.database.execute("ALTER TABLE events RENAME TO away");
    host.refused(host.forced_tap(), "unavailable");
    eventually!(|| {
        let log = server.log.lock().unwrap().clone();
        let mut lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.any(|line| {
            line["level"] == "WARN"
                && line["span"]["room"] == code
                && line["span"]["play"] == host.play["play"]
        })
    });
}
