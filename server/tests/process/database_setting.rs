//! `--database` as people write it: it never opens a new database by mistake, and never shows a password.

use crate::harness::{Scratch, Server, hunchless};

#[test]
fn quotes_and_line_ends_around_the_setting_name_the_same_database() {
    let mut server = Server::start();
    let token = server.guest("Ann");
    let url = server.database.url.clone();
    for dressed in [format!("\"{url}\""), format!("{url}\r"), format!(" '{url}'\r\n")] {
        server.flags.push(format!("HUNCHLESS_DATABASE={dressed}"));
        server.stop();
        server.crash_and_restart();
        assert_eq!(server.get(&token, "/api/me")["player"]["name"], "Ann", "{dressed:?}");
    }
}

#[test]
fn a_setting_that_is_no_path_makes_no_file_and_shows_no_password() {
    let folder = tempfile::tempdir().unwrap();
    let failure = |arguments: &[&str]| {
        let output = hunchless().args(arguments).current_dir(&folder).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    for database in [
        "host=127.0.0.1 user=u password=s3cret dbname=games",
        "Server=127.0.0.1;Password = s3cret",
        "ann:s3cret@127.0.0.1/games",
        "postgres:/ann:s3cret@127.0.0.1/games",
        "jdbc:postgresql://127.0.0.1/games?password=s3cret",
        "postgres://127.0.0.1/games?password=one&s3cret",
        "postgres://127.0.0.1/games?password=s3cret%",
        "sqlite:games.db",
    ] {
        let message =
            failure(&["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0", "--database", database]);
        assert!(message.contains("--database") && !message.contains("s3cret"), "{message}");
    }
    for database in [
        "u:s3cret@[::1]5432/x",
        "u:s3cret@[::1/x",
        "u:s3cret%00@127.0.0.1/x",
        "127.0.0.1/x?password=s3cret%00",
    ] {
        let message = failure(&["switch", "rooms", "off", "--database", &format!("postgres://{database}")]);
        assert!(message.contains("cannot open") && !message.contains("s3cret"), "{message}");
    }
    for unused in ["typo.db", &Scratch::new().url] {
        assert!(failure(&["switch", "rooms", "off", "--database", unused]).contains("no such database"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    // A release took the quotes for part of the name, so players may be in such a file.
    std::fs::write(folder.path().join("\"games.db\""), "").unwrap();
    assert!(failure(&["switch", "rooms", "off", "--database", "\"games.db\""]).contains("rename it"));
}
