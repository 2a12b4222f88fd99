//! How much one player's heaviest requests slow everyone else down, with Postgres 2 ms away.
//!
//! Other players tap, read and start boards at a steady rate. Each disturbance is repeated for a few seconds,
//! between two quiet stretches, and each kind of request's p99 during it is set against its p99 in those two.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

mod crowd;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/process/harness/mod.rs"]
mod harness;
mod measure;

use std::time::{Duration, Instant};

use crowd::Crowd;
use harness::{Socket, postgres};
use measure::{Bench, Bystander, DISTANCE, QUIET, Slowdown, Slowdowns};
use serde_json::{Value, json};

const RUNS: usize = 3;
/// How often a disturbance is repeated, where it uses something up.
const REPEATS: usize = 8;

impl Bench {
    fn veteran(&self) -> Socket {
        let mut player = self.server.player("Veteran");
        self.server.give_dailies(&mut player, 730);
        player
    }

    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.server.process.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim().into()
    }

    fn post(&self, token: &str, path: &str, body: &Value) -> Value {
        self.server.request_as(token, "POST", path, body).ok()
    }

    /// A pupil whose room holds as many plays as 20 races of 35.
    fn pupil(&self) -> Socket {
        let (code, [mut pupil]) = self.server.room_of("coop");
        pupil.ok(json!({ "type": "start", "room": code }));
        pupil.finish();
        self.server.multiply_play(&pupil, 700);
        pupil
    }
}

/// Does `work` again and again for as long as a quiet stretch lasts.
fn keep_doing(mut work: impl FnMut()) {
    let began = Instant::now();
    while began.elapsed() < QUIET {
        work();
    }
}

fn sign_ins(bench: &Bench) -> Slowdowns {
    let owner = bench.veteran();
    let guests: Vec<_> = (0..60).map(|_| bench.server.guest("Guest")).collect();
    bench.measure(|| {
        for guest in guests {
            let code = bench.post(&owner.token, "/api/auth/link", &json!({}))["code"].clone();
            bench.post(&guest, "/api/auth/claim", &json!({ "code": code }));
        }
    })
}

fn bans(bench: &Bench) -> Slowdowns {
    let me = bench.server.get(&bench.veteran().token, "/api/me");
    let path = format!("/api/players/{}/ban", me["player"]["id"].as_str().unwrap());
    let set = |banned: bool| drop(bench.server.operate("PUT", &path, &json!({ "banned": banned })).ok());
    bench.measure(|| keep_doing(|| [true, false].into_iter().for_each(set)))
}

fn deletions(bench: &Bench) -> Slowdowns {
    let mut players: Vec<_> = (0..REPEATS).map(|_| bench.veteran()).collect();
    for player in &mut players {
        (0..100).for_each(|_| drop(player.ok(json!({ "type": "start", "mode": "mystery" }))));
    }
    bench.measure(|| {
        players.iter().for_each(|player| drop(bench.post(&player.token, "/api/me/delete", &json!({}))));
    })
}

/// A sweep runs when a server starts, so a second node is started beside the one that is measured.
fn sweeps(_: &Bench) -> Slowdowns {
    let mut nodes = harness::Nodes::start(2, &["--rate-limit-exempt", "127.0.0.1"]);
    let mut sweeper = nodes.servers.pop().unwrap();
    sweeper.stop();
    nodes.links[1].delay_by(DISTANCE);
    let bench = Bench { server: nodes.servers.remove(0), link: nodes.links.remove(0) };
    (0..REPEATS).for_each(|_| drop(bench.pupil()));
    bench.measure(|| {
        bench.server.database.execute("UPDATE rooms SET seen_at = 0");
        sweeper.crash_and_restart();
        while bench.server.database.count("rooms") > 0 {
            std::thread::sleep(Duration::from_millis(500));
        }
    })
}

fn races(bench: &Bench) -> Slowdowns {
    let mut racers: Vec<_> = (0..64).map(|_| bench.server.player("Racer")).collect();
    let code = bench.server.open_room(&racers[0], "race", 64);
    racers.iter_mut().for_each(|racer| drop(racer.ok(json!({ "type": "join", "room": code }))));
    let mut host = racers.remove(0);
    racers.into_iter().for_each(discard_all);
    bench.measure(|| {
        keep_doing(|| {
            host.ok(json!({ "type": "start", "room": code }));
            host.ok(host.order("end_round", json!({})));
        });
    })
}

fn exports(bench: &Bench) -> Slowdowns {
    let mut pupil = bench.pupil();
    bench.server.give_dailies(&mut pupil, 730);
    bench.measure(|| {
        keep_doing(|| {
            assert_eq!(
                bench.server.request_as(&pupil.token, "GET", "/api/me/export", &Value::Null).status,
                200
            )
        });
    })
}

fn replays(bench: &Bench) -> Slowdowns {
    let mut player = bench.server.player("Clumsy");
    let path = bench.server.give_mistakes(&mut player, 50_000);
    let ask = || assert_eq!(bench.server.request_as(&player.token, "GET", &path, &Value::Null).status, 200);
    let before = bench.peak_memory();
    let slowdowns = bench.measure(|| {
        std::thread::scope(|scope| (0..119).for_each(|_| drop(scope.spawn(ask))));
    });
    eprintln!("Peak memory went from {before} to {} during the replays.", bench.peak_memory());
    slowdowns
}

fn large_boards(bench: &Bench) -> Slowdowns {
    let mut player = bench.server.player("Greedy");
    bench.measure(|| {
        keep_doing(|| {
            player.heard.clear();
            for _ in 0..6 {
                player.send(json!({ "type": "start", "mode": "free", "size": "8x8", "level": 7 }));
            }
            player.hear_until(|player| {
                player.heard.iter().filter(|message| message["type"] == "ok").count() == 6
            });
        });
    })
}

/// Reads and drops all that a socket is sent, until the server closes it.
fn discard_all(socket: Socket) {
    let mut stream = socket.wire.get_ref().try_clone().unwrap();
    std::thread::spawn(move || std::io::copy(&mut stream, &mut std::io::sink()));
}

fn spectators(bench: &Bench) -> Slowdowns {
    let (crowd, host) = Crowd::gather(&bench.server);
    discard_all(host);
    bench.measure(|| crowd.come_and_go(8))
}

fn spectators_for_the_host(bench: &Bench) -> Slowdowns {
    let (crowd, host) = Crowd::gather(&bench.server);
    bench.measure_for(vec![Bystander::tapping(host)], || crowd.come_and_go(8))
}

fn leaving_spectators(bench: &Bench) -> Slowdowns {
    let (crowd, host) = Crowd::gather(&bench.server);
    discard_all(host);
    let spectators = crowd.come(8);
    bench.measure(|| crowd.go(spectators))
}

fn returning_spectators(bench: &Bench) -> Slowdowns {
    let (crowd, host) = Crowd::gather(&bench.server);
    discard_all(host);
    crowd.come_and_go(8);
    bench.measure(|| crowd.come_and_go(8))
}

fn stampede(bench: &Bench) -> Slowdowns {
    let (crowd, host) = Crowd::gather(&bench.server);
    discard_all(host);
    crowd.come_and_go(8);
    bench.measure(|| crowd.come_and_go(crowd::SIZE))
}

type Disturbance = fn(&Bench) -> Slowdowns;

const DISTURBANCES: [(&str, Disturbance); 13] = [
    ("Signing in to an account with 730 dailies", sign_ins),
    ("Banning it, and lifting the ban", bans),
    ("Deleting accounts with 730 dailies and 100 Mysteries", deletions),
    ("Sweeping rooms of 700 plays, from another node", sweeps),
    ("Starting and ending races of 64", races),
    ("Exporting 730 dailies and 700 plays in a room", exports),
    ("119 replays at once of a play with 50,000 mistakes", replays),
    ("Six boards at once of 8×8 at level 7", large_boards),
    ("2,000 spectators join a room, and leave at once", spectators),
    ("The same, for that room's host", spectators_for_the_host),
    ("Their leaving, by itself", leaving_spectators),
    ("2,000 spectators reconnect, and leave at once", returning_spectators),
    ("The same, with all 2,000 reconnecting at once", stampede),
];

/// The run with the median ratio, and the highest ratio of any.
fn cell(mut runs: Vec<Slowdown>) -> String {
    runs.sort_by(|one, other| one.ratio().total_cmp(&other.ratio()));
    let (Some(median), Some(worst)) = (runs.get(runs.len() / 2), runs.last()) else { return String::new() };
    format!("{:.0} → {:.0}, ×{:.1} ({:.1})", median.quiet, median.disturbed, median.ratio(), worst.ratio())
}

fn main() {
    postgres();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("Other players' p99 in ms: quiet → disturbed, the median ratio of {RUNS} runs, and the worst\n");
    println!("| Disturbance | A tap | A read | A new board |\n|---|--:|--:|--:|");
    for (name, disturbance) in DISTURBANCES.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let runs = [(); RUNS].map(|()| disturbance(&Bench::start()));
        let cells = [0, 1, 2].map(|request| cell(runs.iter().filter_map(|run| run[request]).collect()));
        println!("| {name} | {} |", cells.join(" | "));
    }
}
