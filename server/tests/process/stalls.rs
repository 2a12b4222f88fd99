//! A database that stops answering, holds a lock or refuses writes: play goes on, or the node says that it cannot.

use std::sync::{Arc, Barrier};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use serde_json::json;

use crate::harness::{Nodes, Relay, Scratch, Server, Socket, eventually, hunchless, postgres};

const EXEMPT: [&str; 2] = ["--rate-limit-exempt", "127.0.0.1"];

/// A co-op round in a room of the first node, with a player on each node.
fn round_across(nodes: &Nodes) -> (String, [Socket; 2]) {
    let mut players = [0, 1].map(|node| nodes.servers[node].player("Bot"));
    let code = nodes.servers[0].open_room(&players[0], "coop", 8);
    players.iter_mut().for_each(|player| drop(player.ok(json!({ "type": "join", "room": code }))));
    players[0].ok(json!({ "type": "start", "room": code }));
    players[1].hear_until(|player| player.play.is_object());
    assert_eq!(nodes.owner(&code), Some(0));
    (code, players)
}

fn moves_stored(database: &Scratch) -> i64 {
    database.count("events WHERE log IN (SELECT id FROM plays)")
}

#[test]
#[ignore = "needs Postgres"]
fn a_lone_server_plays_on_after_a_commit_that_is_never_answered() {
    postgres();
    let database = Arc::new(Scratch::new());
    let link = Relay::to(&database.url);
    let server = Server::on(database, &["--database", &link.url]);
    let mut ann = server.player("Ann");
    ann.start_free();
    link.silence_at_next_commit();
    let tap = ann.send(ann.forced_tap());
    assert_eq!(ann.answer_to(&tap)["code"], "unavailable");
    assert!(link.has_silenced());
    // The connection was closed, not merely given up on, so the very next attempt works.
    ann.ok(tap);
    assert_eq!((server.status_of("/readyz"), moves_stored(&server.database)), (200, 1));
}

#[test]
#[ignore = "needs Postgres"]
fn a_cluster_plays_on_after_a_commit_that_is_never_answered() {
    let nodes = Nodes::start(2, &[]);
    let (_, [mut ann, mut bo]) = round_across(&nodes);
    nodes.links[0].silence_at_next_commit();
    bo.tap_forced();
    assert!(nodes.links[0].has_silenced());
    ann.hear_until(|ann| ann.view() == bo.view());
    assert_eq!(moves_stored(&nodes.database), 1);
}

#[test]
#[ignore = "needs Postgres"]
fn a_room_comes_back_after_its_owner_dies_in_mid_statement() {
    let mut nodes = Nodes::start(2, &[]);
    let (code, [mut ann, mut bo]) = round_across(&nodes);
    nodes.links[0].silence_in_next_insert();
    ann.send(ann.forced_tap());
    eventually!(|| nodes.links[0].has_silenced());
    nodes.servers[0].kill();
    bo.tap_forced();
    assert_eq!((nodes.owner(&code), moves_stored(&nodes.database)), (Some(1), 1));
    assert!(nodes.servers[1].log.lock().unwrap().contains("left holding locks"));
}

#[test]
#[ignore = "needs Postgres"]
fn a_lock_that_is_never_released_fails_only_the_play_that_needs_it() {
    postgres();
    let server = Server::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| server.player(name));
    ann.start_free();
    bo.start_free();
    let play = ann.play["play"].as_str().unwrap().to_owned();
    // One lock that a batch can step around, and one that it runs into.
    for lock in [
        format!("SELECT 1 FROM plays WHERE id = '{play}' FOR UPDATE"),
        format!("INSERT INTO events VALUES ('{play}', 2, 1, '', NULL, NULL, 0)"),
    ] {
        let mut holder = PgConnection::establish(&server.database.url).unwrap();
        holder.batch_execute(&format!("BEGIN; {lock}")).unwrap();
        let tap = ann.send(ann.forced_tap());
        bo.tap_forced();
        assert_eq!(ann.answer_to(&tap)["code"], "unavailable");
        holder.batch_execute("ROLLBACK").unwrap();
        assert_eq!(ann.insist(tap)["type"], "ok");
    }
    assert!(server.log.lock().unwrap().contains("lock timeout"));
}

#[test]
#[ignore = "needs Postgres"]
fn writes_that_are_blocked_hold_up_no_other_however_many_they_are() {
    postgres();
    let server = Server::start();
    let all_but_done = |_| {
        let mut player = server.player("Bot");
        player.ok(json!({ "type": "start", "mode": "daily" }));
        while player.hidden().len() > 1 {
            player.tap_forced();
        }
        player
    };
    let mut finishers: Vec<_> = (0..20).map(all_but_done).collect();
    let mut holder = PgConnection::establish(&server.database.url).unwrap();
    holder.batch_execute("BEGIN; LOCK TABLE tallies").unwrap();
    let taps: Vec<_> = finishers.iter_mut().map(|player| player.send(player.forced_tap())).collect();
    let mut newcomer = server.player("Ann");
    newcomer.start_free();
    newcomer.finish();
    for (player, tap) in finishers.iter_mut().zip(&taps) {
        assert_eq!(player.answer_to(tap)["code"], "unavailable");
    }
    holder.batch_execute("ROLLBACK").unwrap();
    for (player, tap) in finishers.iter_mut().zip(taps) {
        assert_eq!(player.insist(tap)["type"], "ok");
    }
}

#[test]
#[ignore = "needs Postgres"]
fn a_server_on_a_read_only_postgres_is_not_ready() {
    let postgres = postgres();
    let database = Arc::new(Scratch::new());
    let role = database.url.rsplit_once("%3D").unwrap().1.to_owned();
    database.execute(&format!("CREATE ROLE {role} LOGIN SUPERUSER"));
    let url = database.url.replacen(&format!("//{}@", postgres.username()), &format!("//{role}@"), 1);
    let server = Server::on(database, &["--database", &url]);
    let readiness = || ["GET", "HEAD"].map(|method| server.request(method, "/readyz", &[], "").status);
    assert_eq!(readiness(), [200, 200]);
    server.database.execute(&format!("ALTER ROLE {role} SET default_transaction_read_only = on"));
    server.database.execute(&format!(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '{role}'"
    ));
    eventually!(|| server.status_of("/api/rankings/daily") == 200);
    assert_eq!(readiness(), [503, 503]);
    // The connections that were opened meanwhile stay read-only, as those to a demoted primary do.
    server.database.execute(&format!("ALTER ROLE {role} RESET ALL"));
    eventually!(|| readiness() == [200, 200]);
}

#[test]
#[ignore = "needs Postgres"]
fn a_node_that_cannot_commit_gives_up_its_lease_and_its_rooms_until_it_can() {
    let nodes = Nodes::start(2, &[]);
    let (code, [_ann, mut bo]) = round_across(&nodes);
    nodes.database.execute(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'on purpose'; END $$;
         CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW
            WHEN (current_setting('application_name') = 'node0') EXECUTE FUNCTION fail()",
    );
    bo.tap_forced();
    assert_eq!(nodes.owner(&code), Some(1));
    assert_eq!((nodes.servers[0].status_of("/readyz"), nodes.database.count("nodes")), (503, 1));
    nodes.database.execute("DROP TRIGGER fail ON events");
    eventually!(|| nodes.servers[0].status_of("/readyz") == 200 && nodes.database.count("nodes") == 2);
}

#[test]
#[ignore = "needs Postgres"]
fn when_120_finish_at_once_on_two_nodes_every_transaction_locks_its_tallies_in_order() {
    let nodes = Nodes::start(2, &EXEMPT);
    nodes.database.execute(
        "CREATE TABLE locked (turn SERIAL, xid BIGINT, demerit INTEGER);
         CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO locked (xid, demerit) VALUES (txid_current(), NEW.demerit);
            RETURN NEW;
         END $$;
         CREATE TRIGGER witness BEFORE INSERT ON tallies FOR EACH ROW EXECUTE FUNCTION witness()",
    );
    let all_but_done = |number: usize| {
        let mut player = nodes.servers[number % 2].player("Bot");
        player.ok(json!({ "type": "start", "mode": "daily" }));
        // Mistakes spread the scores.
        (0..number % 7).for_each(|_| drop(player.refused(player.guess(0), "not_forced")));
        while player.hidden().len() > 1 {
            player.tap_forced();
        }
        player
    };
    let players: Vec<_> = (0..120).map(all_but_done).collect();
    let line = &Barrier::new(players.len());
    std::thread::scope(|scope| {
        for mut player in players {
            scope.spawn(move || {
                let tap = player.forced_tap();
                line.wait();
                player.ok(tap);
            });
        }
    });
    let pairs = "locked AS one JOIN locked AS later ON later.xid = one.xid AND later.turn > one.turn";
    assert!(nodes.database.count(pairs) > 0);
    assert_eq!(nodes.database.count(&format!("{pairs} WHERE later.demerit < one.demerit")), 0);
    assert_eq!(nodes.servers[0].get("", "/api/rankings/daily")["total"], 120);
    assert_eq!(nodes.database.count("tallies, generate_series(1, players)"), 120);
}

#[test]
#[ignore = "needs Postgres"]
fn a_second_server_without_nats_is_refused_and_one_that_was_replaced_while_frozen_stops() {
    postgres();
    let mut first = Server::start();
    let ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
    let second = hunchless().args(ports).args(["--database", &first.database.url]).output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another server is using it"));

    first.freeze();
    let successor = Server::on(Arc::clone(&first.database), &[]);
    first.signal("CONT");
    assert!(!first.exit().success());
    assert_eq!(successor.status_of("/readyz"), 200);
}
