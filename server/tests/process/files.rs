//! The SQLite file: whole after a stop, private, free of what was deleted, and never mistaken for a new one.
//!
//! These tests use SQLite whichever database the suite is run against.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use crate::harness::{Scratch, Server, Smtp, eventually, first_release, hunchless, refused_start, run};

/// Whether the file, or its WAL, holds `text`.
fn holds(database: &Scratch, text: &str) -> bool {
    ["", "-wal"].iter().any(|suffix| {
        let bytes = std::fs::read(format!("{}{suffix}", database.url)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(text)
    })
}

/// How many accounts there are in a copy of the one file.
fn accounts_in_copy(database: &Scratch) -> i64 {
    let copy = Scratch::sqlite();
    std::fs::copy(&database.url, &copy.url).unwrap();
    copy.count("accounts")
}

fn mode(path: &str) -> u32 {
    std::fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn after_a_stop_the_one_file_is_the_database_and_a_backup_can_be_copied_over_it() {
    let database = Arc::new(Scratch::sqlite());
    let mut server = Server::on(Arc::clone(&database), &[]);
    let backup = Scratch::sqlite();
    let early = server.guest("Early");
    run(hunchless().args(["backup", &backup.url, "--database", &database.url]));
    let late = [(); 4].map(|()| server.guest("Late"));
    server.stop();
    assert!(!Path::new(&format!("{}-wal", database.url)).exists());
    assert_eq!(accounts_in_copy(&database), 5);

    std::fs::copy(&backup.url, &database.url).unwrap();
    server.crash_and_restart();
    assert_eq!(
        [&early, &late[0]].map(|token| server.get(token, "/api/me")["player"].is_object()),
        [true, false]
    );
}

#[test]
fn a_server_that_is_only_asked_whether_it_is_ready_moves_its_wal_into_the_file() {
    let database = Arc::new(Scratch::sqlite());
    let server = Server::on(Arc::clone(&database), &[]);
    (0..5).for_each(|_| drop(server.guest("Ann")));
    let wal_length = || std::fs::metadata(format!("{}-wal", database.url)).unwrap().len();
    eventually!(|| {
        assert_eq!(server.status_of("/readyz"), 200);
        std::thread::sleep(std::time::Duration::from_millis(300));
        wal_length() == 0
    });
    assert_eq!(accounts_in_copy(&database), 5);
}

#[test]
fn a_deleted_accounts_address_name_chat_and_boards_are_gone_from_the_disk_after_a_stop_or_a_sweep() {
    for is_stopped in [true, false] {
        let smtp = Smtp::start(&[], &[]);
        let mut server = smtp.server_on(Scratch::sqlite(), &["--rate-limit-exempt", "127.0.0.1"]);
        let mut player =
            server.connect(&smtp.sign_in(&server, &server.guest("Zebulon"), "zebulon@example.org"));
        player.ok(json!({ "type": "join", "room": server.open_room(&player, "coop", 8) }));
        player.ok(player.order("say", json!({ "text": "quixotic words" })));
        server.make_board(&player, &json!({ "names": ["Xanthippe"] }));
        let mut other = server.player("Other");
        other.ok(json!({ "type": "join", "room": player.room["room"] }));
        other.say("harmless");
        for (reporter, seat, reason) in [(&other, 0, "about them"), (&player, 1, "vexatious")] {
            server
                .report(reporter, &json!({ "room": player.room["room"], "seat": seat, "reason": reason }))
                .ok();
        }
        let traces = ["zebulon@", "Zebulon", "quixotic", "Xanthippe", "vexatious"];
        assert_eq!(traces.map(|text| holds(&server.database, text)), [true; 5]);
        let proof = json!({ "code": smtp.code_for(&server, "zebulon@example.org") });
        server.request_as(&player.token, "POST", "/api/me/delete", &proof).ok();
        if is_stopped {
            server.stop();
        } else {
            server.crash_and_restart();
        }
        eventually!(|| !traces.iter().any(|text| holds(&server.database, text)));
    }
}

#[test]
fn no_stale_copy_of_a_deleted_row_stays_in_a_large_table_after_a_stop_or_a_sweep_during_play() {
    for is_stopped in [true, false] {
        let database = Arc::new(Scratch::sqlite());
        let mut server = Server::on(Arc::clone(&database), &[]);
        // Scattered keys and lengths, so that pages are split and merged all over the table and its index.
        database.execute(
            "PRAGMA secure_delete = ON;
            INSERT INTO accounts (id, email, created_at)
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000)
                SELECT i * 7919 % 40009, substr('abcdefghijklmnopqrstuvwxyz', 1 + i % 26) || (i * 104729 % 40009)
                    || CASE WHEN i % 3 = 0 THEN '@deleted.example' ELSE '@kept.example' END, 0 FROM n;
            DELETE FROM accounts WHERE email LIKE '%@deleted.example'",
        );
        let mut kept = database.count("accounts");
        server.stop();
        assert!(holds(&database, "@deleted.example"), "secure_delete alone is not enough");

        server.crash_and_restart();
        server.request_as(&server.guest("Ann"), "POST", "/api/me/delete", &json!({})).ok();
        if is_stopped {
            server.stop();
            assert!(!holds(&database, "@deleted.example"));
        } else {
            server.crash_and_restart();
            let mut player = server.player("Bob");
            player.start_free();
            player.finish();
            kept += 1;
            eventually!(|| !holds(&database, "@deleted.example"));
        }
        assert_eq!(database.count("accounts"), kept);
        assert_eq!(database.count("pragma_integrity_check WHERE integrity_check = 'ok'"), 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_request_of_one_player_reads_the_plays_of_all_the_others() {
    let database = Arc::new(Scratch::sqlite());
    let server = Server::on(Arc::clone(&database), &["--rate-limit-exempt", "127.0.0.1"]);
    let mut other = server.player("Other");
    other.start_free();
    other.finish();
    database.execute(
        "INSERT INTO plays (id, board, game, origin, terms, started_at, superseded)
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300000)
            SELECT printf('%016x', i), board, game, origin, terms, started_at, 0 FROM n, plays",
    );
    // The server may be checkpointing these rows just now, which is no request's reading.
    eventually!(|| {
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        std::fs::metadata(format!("{}-wal", database.url)).unwrap().len() < 1_000_000
    });
    let bytes_read = || -> u64 {
        let io = std::fs::read_to_string(format!("/proc/{}/io", server.process.id())).unwrap();
        io.lines().find_map(|line| line.strip_prefix("rchar: ")).unwrap().parse().unwrap()
    };
    let before = bytes_read();
    let [ann, guest] = ["Ann", "Guest"].map(|name| {
        let mut player = server.player(name);
        for mode in ["mystery", "mystery", "free", "daily"] {
            player.ok(json!({ "type": "start", "mode": mode }));
        }
        player.finish();
        server.column(&player, &server.make_board(&player, &json!({ "marked": [0] })), "name");
        server.column(&player, &server.share(&player), "name");
        player.token
    });
    let link = server.request_as(&ann, "POST", "/api/auth/link", &json!({})).ok();
    server.request_as(&guest, "POST", "/api/auth/claim", &json!({ "code": link["code"] })).ok();
    server.get(&ann, "/api/me/history");
    server.get(&ann, "/api/me/export");
    server.request_as(&ann, "POST", "/api/me/delete", &json!({})).ok();
    // The smallest index of the plays is larger than this.
    let read = bytes_read() - before;
    assert!(read < 6_000_000, "{read}");
}

#[test]
fn the_files_are_their_owners_alone_and_those_of_a_release_are_made_so_and_rid_of_what_it_deleted() {
    let new = Arc::new(Scratch::sqlite());
    let old = Arc::new(first_release());
    std::fs::set_permissions(&old.url, Permissions::from_mode(0o644)).unwrap();
    old.execute("INSERT INTO settings VALUES ('long gone', hex(zeroblob(9000)) || 'quixotic'); DELETE FROM settings WHERE name = 'long gone'");
    assert!(holds(&old, "quixotic"));
    for database in [new, old] {
        let mut server = Server::on(Arc::clone(&database), &[]);
        server.guest("Ann");
        assert_eq!(["", "-wal", "-shm"].map(|suffix| mode(&format!("{}{suffix}", database.url))), [0o600; 3]);
        server.stop();
        assert!(!holds(&database, "quixotic"));
    }
}

#[test]
fn a_file_that_has_lost_its_data_or_has_anothers_wal_is_refused_and_left_as_it_is() {
    let database = Arc::new(Scratch::sqlite());
    let mut server = Server::on(Arc::clone(&database), &[]);
    let backup = Scratch::sqlite();
    run(hunchless().args(["backup", &backup.url, "--database", &database.url]));
    let wal = format!("{}-wal", database.url);
    // The sweep at a start empties the WAL, and may do so just before the kill.
    eventually!(|| {
        server.crash_and_restart();
        server.guest("Ann");
        server.kill();
        std::fs::metadata(&wal).unwrap().len() > 0
    });
    let unmerged = std::fs::read(&wal).unwrap();
    let refusal = || refused_start(&["--database", &database.url]);

    std::fs::write(&database.url, "").unwrap();
    assert!(refusal().contains("the file is empty"));
    std::fs::copy(&backup.url, &database.url).unwrap();
    assert!(refusal().contains("it is a backup"));
    std::fs::remove_file(&database.url).unwrap();
    assert!(refusal().contains("it is missing"));
    assert_eq!(std::fs::read(&wal).unwrap(), unmerged);

    let header_only = Scratch::sqlite();
    header_only.execute("PRAGMA journal_mode = WAL");
    assert!(refused_start(&["--database", &header_only.url]).contains("holds no games"));
}

#[test]
fn no_other_name_for_the_file_gets_past_the_lock() {
    let database = Arc::new(Scratch::sqlite());
    let _server = Server::on(Arc::clone(&database), &[]);
    let [soft, hard, dangling] = ["soft", "hard", "dangling"].map(|name| format!("{}.{name}", database.url));
    symlink(&database.url, &soft).unwrap();
    assert!(refused_start(&["--database", &soft]).contains("another server is using it"));
    if cfg!(target_os = "linux") {
        std::fs::hard_link(&database.url, &hard).unwrap();
        assert!(refused_start(&["--database", &hard]).contains("another server is using it"));
    }
    symlink("unmounted.db", &dangling).unwrap();
    assert!(refused_start(&["--database", &dangling]).contains("leads to no file"));
}
