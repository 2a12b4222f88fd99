//! NATS with a login, and with a user who may use only some subjects.

use std::process::Command;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{Scratch, Server, Service, eventually, free_port, hunchless, postgres};

/// A NATS whose one user may publish only to `subjects`, and subscribe only to `hunchless.>`. Returns its port too.
pub fn nats_allowing(subjects: &str) -> (Service, u16) {
    let permissions = json!({ "publish": subjects, "subscribe": "hunchless.>" });
    let user = json!({ "user": "game", "password": "s3cret/", "permissions": permissions });
    let config = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&config, format!("{:#}", json!({ "authorization": { "users": [user] } }))).unwrap();
    let port = free_port();
    let mut command = Command::new("nats-server");
    command.args(["-a", "127.0.0.1", "-p", &port.to_string(), "-c"]).arg(config.path());
    (Service::start(&mut command, port), port)
}

fn node(database: &Arc<Scratch>, port: u16) -> Server {
    let url = format!("nats://game:s3cret%2F@127.0.0.1:{port}");
    Server::on(Arc::clone(database), &["--nats-url", &url, "--operator-token", "sixteen characters"])
}

#[test]
#[ignore = "needs Postgres"]
fn a_user_limited_to_our_subjects_is_enough_for_rooms_and_the_console() {
    postgres();
    let (_nats, port) = nats_allowing("hunchless.>");
    let database = Arc::new(Scratch::new());
    let [one, other] = [(); 2].map(|()| node(&database, port));
    let (code, [_host]) = one.room_of("coop");
    other.player("Bo").ok(json!({ "type": "join", "room": code }));
    for server in [&one, &other] {
        eventually!(|| server.operate("GET", "/api/overview", &Value::Null).ok()["nodes"][1].is_object());
        assert!(!server.log.lock().unwrap().contains("Permissions Violation"));
    }
}

#[test]
#[ignore = "needs Postgres"]
fn what_nats_refuses_is_logged_but_not_for_each_message() {
    postgres();
    let (_nats, port) = nats_allowing("elsewhere.>");
    let server = node(&Scratch::new().into(), port);
    // By the time that it gives up, each of several beats has been refused.
    eventually!(|| server.status_of("/readyz") == 503);
    eventually!(|| server.log.lock().unwrap().contains("Permissions Violation for Publish"));
    let log = server.log.lock().unwrap();
    assert!(log.matches("Permissions Violation").count() == 1 && !log.contains("s3cret"), "{log}");
}

#[test]
#[ignore = "needs Postgres"]
fn a_login_that_is_wrong_or_not_percent_encoded_is_refused_and_not_shown() {
    postgres();
    let (_nats, port) = nats_allowing("hunchless.>");
    let database = Scratch::new();
    for (login, cause) in [
        ("game:s3cret/".to_owned(), "percent-encode"),
        // This one parses, with the user as its host.
        (format!("127.0.0.1:{port}/s3cret"), "percent-encode"),
        ("game:s3cret".to_owned(), "authorization violation"),
    ] {
        let mut command = hunchless();
        command.args([
            "--listen",
            "127.0.0.1:0",
            "--admin-listen",
            "127.0.0.1:0",
            "--database",
            &database.url,
        ]);
        let output =
            command.env("HUNCHLESS_NATS_URL", format!("nats://{login}@127.0.0.1:{port}")).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause) && !said.contains("s3cret"), "{said}");
    }
}
