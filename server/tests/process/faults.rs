//! The fault run: three nodes and their players go through one failure after another.
//!
//! It asserts what must hold, and only reports how long each recovery took.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Nodes, Socket, eventually, report};

/// Notes which node wrote each event of a room or its plays, and under which epoch.
const WITNESS: &str = "
    CREATE TABLE writers (room TEXT, epoch BIGINT, node TEXT);
    CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO writers SELECT code, epoch, current_setting('application_name') FROM rooms
            WHERE code = COALESCE((SELECT room FROM plays WHERE id = NEW.log), NEW.log);
        RETURN NEW;
    END $$;
    CREATE TRIGGER witness AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION witness()";

struct Player {
    socket: Socket,
    node: usize,
}

/// A co-op room with one player on each node.
struct Party {
    code: String,
    players: Vec<Player>,
    /// The tap that has been sent, by whom, and not yet acknowledged.
    pending: Option<(usize, Value)>,
    acknowledged: Vec<Value>,
}

impl Party {
    fn gather(nodes: &Nodes, owner: usize) -> Self {
        let seat = |node: usize| Player { socket: nodes.servers[node % 3].player("Bot"), node: node % 3 };
        let mut players: Vec<_> = (owner..owner + 3).map(seat).collect();
        let code = nodes.servers[owner].open_room(&players[0].socket, "coop", 8);
        players
            .iter_mut()
            .for_each(|player| drop(player.socket.insist(json!({ "type": "join", "room": code }))));
        players[0].socket.insist(json!({ "type": "start", "room": code, "size": "8x8", "level": 1 }));
        players.iter_mut().for_each(|player| player.socket.hear_until(|socket| socket.play.is_object()));
        Self { code, players, pending: None, acknowledged: Vec::new() }
    }

    /// Connects a player to a node, and returns their last socket.
    fn reconnect(&mut self, nodes: &Nodes, player: usize, node: usize) -> Socket {
        let mut socket = nodes.servers[node].connect(&self.players[player].socket.token);
        assert_eq!(socket.insist(json!({ "type": "join", "room": self.code }))["type"], "ok");
        std::mem::replace(&mut self.players[player], Player { socket, node }).socket
    }

    fn leave_node(&mut self, nodes: &Nodes, lost: usize) -> Vec<Socket> {
        let stranded: Vec<_> = (0..3).filter(|&player| self.players[player].node == lost).collect();
        stranded.into_iter().map(|player| self.reconnect(nodes, player, (lost + 1) % 3)).collect()
    }

    /// Sends a tap from the player on `node`, and does not wait for the answer.
    fn send_tap(&mut self, node: usize) {
        let player = self.players.iter().position(|player| player.node == node).unwrap();
        let socket = &mut self.players[player].socket;
        self.pending = Some((player, socket.send(socket.forced_tap())));
    }

    /// Sees the pending tap through. Everyone must then come to the same board just by listening.
    fn settle(&mut self) {
        let (player, tap) = self.pending.take().unwrap();
        assert_eq!(self.players[player].socket.insist(tap.clone())["type"], "ok");
        self.acknowledged.push(tap);
        for player in &mut self.players {
            player.socket.hear_until(|socket| socket.seq() >= self.acknowledged.len() as u64);
        }
        assert!(self.players.iter().all(|player| player.socket.view() == self.players[0].socket.view()));
    }

    fn audit(&self, nodes: &Nodes) {
        let play = self.players[0].socket.play["play"].as_str().unwrap();
        assert_eq!(
            nodes.database.count(&format!("events WHERE log = '{play}'")),
            self.acknowledged.len() as i64
        );
        for (tap, seq) in self.acknowledged.iter().zip(1..) {
            let id = tap["id"].as_str().unwrap();
            assert_eq!(
                nodes
                    .database
                    .count(&format!("events WHERE log = '{play}' AND seq = {seq} AND command_id = '{id}'")),
                1
            );
        }
    }
}

struct Run {
    nodes: Nodes,
    parties: Vec<Party>,
}

impl Run {
    fn owner_of_first(&self) -> usize {
        self.nodes.owner(&self.parties[0].code).unwrap()
    }

    /// Has one tap in flight in every room, some from `node` and some from the others.
    fn send_taps(&mut self, node: usize) {
        self.parties.iter_mut().zip(node..).for_each(|(party, node)| party.send_tap(node % 3));
    }

    /// Moves everyone off `lost`, sees every pending tap through, and reports the time since `fault`.
    fn recover(&mut self, what: &str, fault: Instant, lost: Option<usize>) -> Vec<Socket> {
        let nodes = &self.nodes;
        let recover = |party: &mut Party| {
            let stranded = lost.map_or(Vec::new(), |lost| party.leave_node(nodes, lost));
            party.settle();
            stranded
        };
        let stranded = std::thread::scope(|scope| {
            let threads: Vec<_> =
                self.parties.iter_mut().map(|party| scope.spawn(|| recover(party))).collect();
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        });
        report(&format!("fault run: every room was playing again {:.1?} after {what}", fault.elapsed()));
        stranded
    }

    /// Spreads the players over the nodes again, plays a move from each node, and checks the logs.
    fn check(&mut self) {
        eventually!(|| self.nodes.servers.iter().all(|server| server.status_of("/readyz") == 200));
        for (party, first) in self.parties.iter_mut().zip(0..) {
            for (player, node) in (0..3).map(|player| (player, (first + player) % 3)) {
                if party.players[player].node != node {
                    party.reconnect(&self.nodes, player, node);
                }
            }
            for node in 0..3 {
                party.send_tap(node);
                party.settle();
            }
            party.audit(&self.nodes);
        }
        let shared = "(SELECT 1 FROM writers GROUP BY room, epoch HAVING COUNT(DISTINCT node) > 1) AS epochs";
        assert_eq!(self.nodes.database.count(shared), 0, "a room has had two writers");
    }
}

#[test]
#[ignore = "needs Postgres"]
fn every_acknowledged_move_is_kept_once_through_every_fault() {
    let nodes = Nodes::start(3, &["--rate-limit-exempt", "127.0.0.1"]);
    nodes.database.execute(WITNESS);
    let mut run = Run { parties: (0..6).map(|number| Party::gather(&nodes, number % 3)).collect(), nodes };
    run.check();

    let claims = |run: &Run| run.nodes.database.count("rooms, generate_series(1, epoch)");
    let before = claims(&run);
    let fault = Instant::now();
    run.nodes.links.iter().for_each(|link| link.pause_for(Duration::from_secs(1)));
    run.send_taps(0);
    run.recover("the database began a pause of one second", fault, None);
    run.check();
    report(&format!("fault run: that pause moved {} rooms", claims(&run) - before));

    let owner = run.owner_of_first();
    run.send_taps(owner);
    let fault = Instant::now();
    run.nodes.servers[owner].kill();
    run.recover("an owner was killed", fault, Some(owner));
    run.nodes.servers[owner].crash_and_restart();
    run.check();

    // These taps wait in the frozen node's sockets, and it reads them when it wakes.
    let owner = run.owner_of_first();
    let fault = Instant::now();
    run.nodes.servers[owner].freeze();
    run.send_taps(owner);
    let mut stranded = run.recover("an owner was frozen", fault, Some(owner));
    assert_ne!(run.owner_of_first(), owner);
    run.nodes.servers[owner].signal("CONT");
    run.check();
    for (socket, party) in stranded.iter_mut().zip(&run.parties) {
        socket.hear_until(|socket| socket.view() == party.players[0].socket.view());
    }

    for is_long in [false, true] {
        run.nodes.stop_nats();
        run.send_taps(0);
        if is_long {
            eventually!(|| run.nodes.database.count("nodes") == 0);
            assert!(run.nodes.servers.iter().all(|server| server.status_of("/readyz") == 503));
        }
        run.nodes.start_nats();
        run.recover(
            if is_long { "NATS came back from a long absence" } else { "NATS was restarted" },
            Instant::now(),
            None,
        );
        run.check();
    }

    let owner = run.owner_of_first();
    run.nodes.links[owner].cut_in_next_commit();
    run.parties[0].send_tap(owner);
    let party = &mut run.parties[0];
    let fault = Instant::now();
    let (player, tap) = party.pending.clone().unwrap();
    assert_eq!(party.players[player].socket.answer_to(&tap)["code"], "unavailable");
    assert!(run.nodes.links[owner].is_cut());
    let landed = format!("events WHERE command_id = '{}'", tap["id"].as_str().unwrap());
    eventually!(|| run.nodes.database.count(&landed) == 1);
    run.parties[1..].iter_mut().for_each(|party| party.send_tap((owner + 1) % 3));
    run.recover("an owner lost the database in mid-commit", fault, Some(owner));
    run.nodes.links[owner].mend();
    run.check();

    for node in 0..3 {
        run.send_taps(node);
        let fault = Instant::now();
        run.nodes.servers[node].signal("TERM");
        for mut socket in run.recover("a node began to drain", fault, Some(node)) {
            assert_eq!(socket.closed().0, 1012);
        }
        assert!(run.nodes.servers[node].exit().success());
        run.nodes.servers[node].crash_and_restart();
        run.check();
    }
    assert!(run.nodes.database.count("(SELECT DISTINCT room, node FROM writers) AS owners") > 12);
}
