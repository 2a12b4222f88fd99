//! Postgres as a host provides it: behind TLS and a transaction pooler, and sometimes away.

use std::process::Command;
use std::sync::Arc;

use serde_json::json;

use crate::harness::{Identity, Relay, Scratch, Server, Service, eventually, free_port, postgres};

#[test]
#[ignore = "needs Postgres"]
fn games_are_played_over_tls_through_a_transaction_pooler_that_drops_its_connections() {
    let postgres = postgres();
    let database = Arc::new(Scratch::new());
    let port = free_port();
    let Identity { certificate, key, folder } = Identity::new();
    let schema = database.url.rsplit_once("%3D").unwrap().1;
    let settings = format!(
        "[databases]\ngames = host=127.0.0.1 port={} dbname=postgres user={} connect_query='SET search_path TO {schema}'\n\
         [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
         default_pool_size = 2\nserver_round_robin = 1\n\
         client_tls_sslmode = require\nclient_tls_cert_file = {certificate}\nclient_tls_key_file = {key}\n",
        postgres.port().unwrap(),
        postgres.username(),
    );
    let file = folder.path().join("pgbouncer.ini");
    std::fs::write(&file, settings).unwrap();
    // It refuses to run as root.
    let as_user = if rustix::process::geteuid().is_root() { &["-u", "nobody"][..] } else { &[] };
    let pooler = || Service::start(Command::new("pgbouncer").args(as_user).arg(&file), port);
    let first = pooler();
    let url =
        format!("postgres://player@127.0.0.1:{port}/games?sslmode=verify-full&sslrootcert={certificate}");
    let server = Server::on(database, &["--database", &url, "--database-pool", "3"]);
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    host.tap_forced();
    // Every connection that the server holds is now dead.
    drop(first);
    let _second = pooler();
    host.insist(host.forced_tap());
    host.finish();
    friend.hear_until(|friend| friend.view() == host.view());
    friend.ok(json!({ "type": "start", "mode": "daily" }));
    friend.finish();
    assert_eq!(server.gauge("pool_size"), 3);
    assert_eq!(server.database.count("standings"), 1);
}

#[test]
#[ignore = "needs Postgres"]
fn while_the_database_is_away_nothing_is_acknowledged_and_afterwards_play_goes_on() {
    postgres();
    let database = Arc::new(Scratch::new());
    let link = Relay::to(&database.url);
    let server = Server::on(database, &["--database", &link.url]);
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    link.cut();
    let tap = host.send(host.forced_tap());
    assert_eq!(host.answer_to(&tap)["code"], "unavailable");
    assert_eq!(["/healthz", "/readyz"].map(|path| server.status_of(path)), [200, 503]);
    link.mend();
    eventually!(|| server.status_of("/readyz") == 200);
    assert_eq!(host.insist(tap)["type"], "ok");
    friend.hear_until(|friend| friend.view() == host.view());
    assert_eq!(host.seq(), 1);
}
