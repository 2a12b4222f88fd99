//! `hunchless copy` between SQLite and Postgres. `releases/` copies each release's databases too.

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::harness::{
    Nodes, Relay, Scratch, Server, copy, eventually, first_release, free_port, hunchless, postgres,
    refused_start,
};

fn on_postgres() -> Scratch {
    postgres();
    Scratch::new()
}

/// Gives a database its tables, and one guest.
fn used(database: Scratch) -> Arc<Scratch> {
    let mut server = Server::on(database.into(), &[]);
    server.guest("Ann");
    server.stop();
    Arc::clone(&server.database)
}

#[track_caller]
fn assert_refused(from: &str, to: &str, parts: [&str; 2]) {
    let message = refused_start(&["copy", "--from", from, "--to", to]);
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    assert!(!message.contains("--database") && !message.contains("s3cret"), "{message}");
}

fn refusal_to_serve(database: &Scratch) -> String {
    refused_start(&["--database", &database.url])
}

#[test]
#[ignore = "needs Postgres"]
fn sessions_streaks_secrets_and_games_in_progress_go_to_postgres_and_back() {
    let mut server = Server::on(Scratch::sqlite().into(), &["--rate-limit-exempt", "127.0.0.1"]);
    let mut ann = server.player("Añn 🦊 '\\\"");
    server.give_dailies(&mut ann, 1200);
    let history = server.get(&ann.token, "/api/me/history");
    assert_eq!(history["streak"]["current"], 1);
    ann.start_free();
    ann.tap_forced();
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    host.tap_forced();
    let operators_token = server.log.lock().unwrap().clone();

    for target in [on_postgres(), Scratch::sqlite()] {
        // So that the SQLite file has a WAL, and Postgres a lease.
        server.kill();
        let said = copy(&server.database, &target);
        assert!(said.lines().count() == 1 && said.contains("compare equal"), "{said}");
        server = Server::on(target.into(), &[]);
        // Its hash is keyed by the secret, so it works only if both have come along.
        assert_eq!(server.logged("token is"), 0);
        server.log.lock().unwrap().push_str(&operators_token);
        server.operate("GET", "/api/overview", &Value::Null).ok();
        assert_eq!(server.get(&ann.token, "/api/me")["player"]["name"], "Añn 🦊 '\\\"");
        assert_eq!(server.get(&ann.token, "/api/me/history")["streak"], history["streak"]);
        assert_eq!(server.database.count("results"), 1200);
        let mut solo = server.connect(&ann.token);
        solo.resume(&ann.play);
        let mut in_room = server.rejoin(&host);
        in_room.hear_until(|socket| socket.play.is_object());
        assert_eq!([solo.view(), in_room.view()], [ann.view(), host.view()]);
        [ann, host] = [solo, in_room];
        ann.tap_forced();
        host.tap_forced();
    }
}

#[test]
#[ignore = "needs Postgres"]
fn the_source_is_unchanged_and_its_leases_owners_and_half_done_scrub_do_not_hinder_a_cluster() {
    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    let (code, [host]) = server.room_of("coop");
    server.stop();
    server.database.execute(
        "INSERT INTO nodes VALUES ('alone:gone', 9000000000000), ('gone', 9000000000000);
         UPDATE rooms SET owner = 'gone', epoch = 3;
         CREATE TABLE shadow_accounts AS SELECT * FROM accounts;
         INSERT INTO settings VALUES ('scrub accounts', 'begun')",
    );
    let before = std::fs::read(&server.database.url).unwrap();
    let mut nodes = Nodes::start(0, &[]);
    copy(&server.database, &nodes.database);
    assert!(std::fs::read(&server.database.url).unwrap() == before);
    nodes.add(&[]);
    nodes.servers[0].rejoin(&host);
    assert_eq!(nodes.owner(&code), Some(0));
}

#[test]
#[ignore = "needs Postgres"]
fn a_source_that_is_being_served_is_refused_and_the_target_is_not_touched() {
    let mut nodes = Nodes::start(1, &[]);
    let lone = [Scratch::sqlite(), on_postgres()].map(|database| Server::on(database.into(), &[]));
    let target = Scratch::sqlite();
    for server in lone.iter().chain(&nodes.servers) {
        assert_refused(&server.database.url, &target.url, ["--from", "server is using it"]);
        server.guest("Ann");
    }

    // A node that is cut off from NATS lets its lease run out, and would write again once NATS is back.
    nodes.stop_nats();
    let leases = "nodes WHERE expires_at > EXTRACT(EPOCH FROM clock_timestamp()) * 1000";
    eventually!(|| nodes.database.count(leases) == 0);
    assert_refused(&nodes.database.url, &target.url, ["--from", "server is using it"]);

    // A lone server of the first release holds no lease, and reads its switches twice a second.
    let released = on_postgres();
    copy(&first_release(), &released);
    let is_serving = AtomicBool::new(true);
    let message = std::thread::scope(|scope| {
        scope.spawn(|| eventually!(|| released.count("settings") > 0 && !is_serving.load(Ordering::Relaxed)));
        let output = hunchless().args(["copy", "--from", &released.url, "--to", &target.url]).output();
        is_serving.store(false, Ordering::Relaxed);
        String::from_utf8(output.unwrap().stderr).unwrap()
    });
    assert!(message.contains("server is using it"), "{message}");
    assert!(!std::fs::exists(&target.url).unwrap());
}

#[test]
#[ignore = "needs Postgres"]
fn cut_short_it_leaves_nothing_to_start_on_and_meanwhile_no_server_starts_on_either_side() {
    let file = used(Scratch::sqlite());
    let [middle, end] = [on_postgres(), Scratch::sqlite()];
    // At the first migration, the first rows, the comparison, and the last statements.
    for (source, target, moments) in [
        (&*file, &middle, &["CREATE TABLE settings", "unnest", "FETCH", "DELETE FROM __diesel"][..]),
        (&middle, &end, &["count(*)", "CLOSE", "SELECT 1\0"]),
    ] {
        for moment in moments {
            let link = Relay::to(&middle.url);
            link.hold_at(moment);
            let url =
                |side: &Scratch| if side.url == middle.url { link.url.clone() } else { side.url.clone() };
            let mut command = hunchless();
            command.arg("copy").env("HUNCHLESS_FROM", url(source)).env("HUNCHLESS_TO", url(target));
            let mut process = command.stderr(Stdio::null()).spawn().unwrap();
            eventually!(|| link.is_holding());
            let meanwhile = [source, target].map(refusal_to_serve);
            process.kill().unwrap();
            process.wait().unwrap();
            assert!(meanwhile.iter().all(|message| message.contains("copy")), "{meanwhile:?}");
            eventually!(|| refusal_to_serve(target).contains("a copy into it has not finished"));
        }
        copy(source, target);
        assert_eq!(target.count("accounts"), 1);
    }
    Server::on(end.into(), &[]).guest("Bo");
}

#[test]
#[ignore = "needs Postgres"]
fn a_target_that_is_not_empty_is_refused_and_left_as_it_is() {
    let source = first_release();
    let [other_schema, other_file, text] = [on_postgres(), Scratch::sqlite(), Scratch::sqlite()];
    [&other_schema, &other_file].iter().for_each(|other| other.execute("CREATE TABLE mine (note TEXT)"));
    std::fs::write(&text.url, "notes ".repeat(100)).unwrap();
    let [schema, file] = [on_postgres(), Scratch::sqlite()].map(used);
    for target in [&other_schema, &other_file, &text, &schema, &file] {
        let bytes = std::fs::read(&target.url).ok();
        assert_refused(&source.url, &target.url, ["--to", "not empty"]);
        assert!(std::fs::read(&target.url).ok() == bytes);
    }
    assert_refused(&source.url, &source.url, ["--to", "the same database"]);
    Server::on(schema, &[]).guest("Bo");

    std::fs::write(&text.url, "").unwrap();
    copy(&source, &text);
}

#[test]
#[ignore = "needs Postgres"]
fn what_would_be_lost_or_changed_stops_the_copy_and_is_named() {
    let target = on_postgres();
    for (change, cause) in [
        (
            "UPDATE leagues SET name = 'a' || char(0) || 'b'",
            "leagues: at rowid 1, the column name holds text with a NUL",
        ),
        ("UPDATE leagues SET name = CAST(x'61ff' AS TEXT)", "text that is not UTF-8"),
        ("UPDATE leagues SET name = x'61'", "a value of another type"),
        ("UPDATE accounts SET created_at = 1.5", "a value of another type"),
        ("UPDATE accounts SET banned = 1 << 31", "too large"),
        ("CREATE TABLE notes (body TEXT)", "its table notes"),
        ("ALTER TABLE chat ADD COLUMN mood TEXT", "its table chat"),
        ("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')", "a newer version"),
    ] {
        let source = first_release();
        source.execute(change);
        assert_refused(&source.url, &target.url, ["--from", cause]);
    }
    assert!(refusal_to_serve(&target).contains("has not finished"));
    assert_refused(&target.url, &Scratch::sqlite().url, ["--from", "has not finished"]);
    assert_refused(&on_postgres().url, &target.url, ["--from", "no such database"]);
}

#[test]
fn a_refusal_names_its_flag_and_no_password() {
    let [source, target] = [first_release(), Scratch::sqlite()];
    let away = format!("postgres://ann:s3cret@127.0.0.1:{}/games", free_port());
    for (database, cause) in [
        (&*away, "the Postgres database at 127.0.0.1"),
        ("host=127.0.0.1 password=s3cret", "takes a file's path"),
        ("postgres://ann:a@s3cret@127.0.0.1/games", "%40"),
        ("mysql://ann:s3cret@127.0.0.1/games", "not mysql://"),
    ] {
        assert_refused(database, &target.url, ["--from", cause]);
        assert_refused(&source.url, database, ["--to", cause]);
    }
    assert_refused(&target.url, &source.url, ["--from", "no such database"]);
    assert!(!std::fs::exists(&target.url).unwrap());
}

#[test]
fn a_progress_bar_is_drawn_on_a_terminal_and_nowhere_else() {
    let source = used(Scratch::sqlite());
    let [drawn, piped] = [(); 2].map(|()| Scratch::sqlite());
    let mut terminal = Command::new("python3");
    terminal.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", env!("CARGO_BIN_EXE_hunchless")]);
    terminal.args(["copy", "--from", &source.url, "--to", &drawn.url]).env("TERM", "xterm");
    let shown = String::from_utf8(terminal.output().unwrap().stdout).unwrap();
    let parts = ["Copying accounts", "░", "%, ", "Both sides compare equal"];
    assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
    let plain = copy(&source, &piped);
    assert!(plain.starts_with("Copied ") && plain.lines().count() == 1, "{plain}");
}
