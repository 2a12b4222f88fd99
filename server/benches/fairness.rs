//! How much one player's heaviest requests slow everyone else down, with Postgres 2 ms away.
//!
//! Other players tap, read and start boards at a steady rate. Each disturbance is repeated for a few seconds,
//! between two quiet stretches, and each kind of request's p99 during it is set against its p99 in those two.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/process/harness/mod.rs"]
mod harness;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use harness::{Relay, Scratch, Server, Socket, eventually, postgres};
use serde_json::{Value, json};

const DISTANCE: Duration = Duration::from_millis(2);
const QUIET: Duration = Duration::from_secs(4);
/// How often a disturbance is repeated, where it uses something up.
const REPEATS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    Tap,
    Read,
    Start,
}

impl Request {
    const ALL: [Self; 3] = [Self::Tap, Self::Read, Self::Start];

    /// How many players make it, and how often each does.
    const fn load(self) -> (u32, Duration) {
        match self {
            Self::Tap => (20, Duration::from_millis(100)),
            Self::Read => (5, Duration::from_millis(100)),
            Self::Start => (5, Duration::from_millis(200)),
        }
    }
}

struct Bystander {
    request: Request,
    socket: Socket,
    /// A tap that is a mistake, so that it is stored and can be made again.
    mistake: Value,
}

impl Bystander {
    fn new(server: &Server, request: Request) -> Self {
        let mut socket = server.player("Bystander");
        socket.start_free();
        Self { request, mistake: socket.guess(0), socket }
    }

    fn act(&mut self, server: &Server) {
        match self.request {
            Request::Tap => drop(self.socket.refused(self.mistake.clone(), "not_forced")),
            Request::Read => drop(server.get(&self.socket.token, "/api/me")),
            Request::Start => drop(self.socket.ok(json!({ "type": "start", "mode": "free", "level": 1 }))),
        }
        self.socket.heard.clear();
    }

    /// Each time is from when the request was due, so a stall shows in all that it delayed.
    fn run(&mut self, server: &Server, is_over: &AtomicBool) -> Vec<(Request, Duration)> {
        let (_, period) = self.request.load();
        let mut times = Vec::new();
        let mut due = Instant::now();
        loop {
            due += period.mul_f64(rand::random_range(0.5..1.5));
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            if is_over.load(Ordering::Relaxed) {
                return times;
            }
            self.act(server);
            times.push((self.request, due.elapsed()));
        }
    }
}

fn p99(times: &[(Request, Duration)], request: Request) -> Option<f64> {
    let mut own: Vec<_> = times.iter().filter(|(kind, _)| *kind == request).map(|(_, time)| *time).collect();
    own.sort();
    Some(own[(own.len() * 99).div_ceil(100).checked_sub(1)?].as_secs_f64() * 1000.0)
}

struct Bench {
    server: Server,
    link: Relay,
}

impl Bench {
    fn start() -> Self {
        let database = Arc::new(Scratch::new());
        let link = Relay::to(&database.url);
        Self {
            server: Server::on(database, &["--database", &link.url, "--rate-limit-exempt", "127.0.0.1"]),
            link,
        }
    }

    fn times_during(&self, bystanders: &mut [Bystander], work: impl FnOnce()) -> Vec<(Request, Duration)> {
        let is_over = &AtomicBool::new(false);
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                bystanders.iter_mut().map(|one| scope.spawn(|| one.run(&self.server, is_over))).collect();
            work();
            is_over.store(true, Ordering::Relaxed);
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        })
    }

    fn measure(&self, name: &str, disturbance: impl FnOnce()) {
        let hire =
            |request: Request| (0..request.load().0).map(move |_| Bystander::new(&self.server, request));
        self.measure_for(Request::ALL.into_iter().flat_map(hire).collect(), name, disturbance);
    }

    /// Runs `disturbance` with the database at its distance, and prints one row of the table.
    fn measure_for(&self, mut bystanders: Vec<Bystander>, name: &str, disturbance: impl FnOnce()) {
        self.server.database.execute("ANALYZE; CHECKPOINT");
        self.link.delay_by(DISTANCE);
        let mut quiet = self.times_during(&mut bystanders, || std::thread::sleep(QUIET));
        let began = Instant::now();
        let disturbed = self.times_during(&mut bystanders, disturbance);
        let length = began.elapsed();
        quiet.extend(self.times_during(&mut bystanders, || std::thread::sleep(QUIET)));
        let cells = Request::ALL.map(|request| {
            let Some((before, during)) = p99(&quiet, request).zip(p99(&disturbed, request)) else {
                return String::new();
            };
            format!("{before:.0} → {during:.0} ({:.1})", during / before)
        });
        println!("| {name} | {length:.0?} | {} |", cells.join(" | "));
    }

    fn veteran(&self) -> Socket {
        let mut player = self.server.player("Veteran");
        self.server.give_dailies(&mut player, 730);
        player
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

fn sign_ins(bench: &Bench) {
    let owner = bench.veteran();
    let guests: Vec<_> = (0..60).map(|_| bench.server.guest("Guest")).collect();
    bench.measure("Signing in to an account with 730 dailies", || {
        for guest in guests {
            let code = bench.post(&owner.token, "/api/auth/link", &json!({}))["code"].clone();
            bench.post(&guest, "/api/auth/claim", &json!({ "code": code }));
        }
    });
}

fn bans(bench: &Bench) {
    let me = bench.server.get(&bench.veteran().token, "/api/me");
    let path = format!("/api/players/{}/ban", me["player"]["id"].as_str().unwrap());
    let set = |banned: bool| drop(bench.server.operate("PUT", &path, &json!({ "banned": banned })).ok());
    bench.measure("Banning it, and lifting the ban", || {
        keep_doing(|| [true, false].into_iter().for_each(set))
    });
}

fn deletions(bench: &Bench) {
    let mut players: Vec<_> = (0..REPEATS).map(|_| bench.veteran()).collect();
    for player in &mut players {
        (0..100).for_each(|_| drop(player.ok(json!({ "type": "start", "mode": "mystery" }))));
    }
    bench.measure("Deleting accounts with 730 dailies and 100 Mysteries", || {
        players.iter().for_each(|player| drop(bench.post(&player.token, "/api/me/delete", &json!({}))));
    });
}

/// A sweep runs when a server starts, so a second node is started beside the one that is measured.
fn sweeps(_: &Bench) {
    let mut nodes = harness::Nodes::start(2, &["--rate-limit-exempt", "127.0.0.1"]).unwrap();
    let mut sweeper = nodes.servers.pop().unwrap();
    sweeper.stop();
    nodes.links[1].delay_by(DISTANCE);
    let bench = Bench { server: nodes.servers.remove(0), link: nodes.links.remove(0) };
    (0..REPEATS).for_each(|_| drop(bench.pupil()));
    bench.measure("Sweeping rooms of 700 plays, from another node", || {
        bench.server.database.execute("UPDATE rooms SET seen_at = 0");
        sweeper.crash_and_restart();
        while bench.server.database.count("rooms") > 0 {
            std::thread::sleep(Duration::from_millis(500));
        }
    });
}

fn races(bench: &Bench) {
    let mut racers: Vec<_> = (0..64).map(|_| bench.server.player("Racer")).collect();
    let code = bench.server.open_room(&racers[0], "race", 64);
    racers.iter_mut().for_each(|racer| drop(racer.ok(json!({ "type": "join", "room": code }))));
    let mut host = racers.remove(0);
    racers.into_iter().for_each(|racer| drop(discard_all(racer)));
    bench.measure("Starting and ending races of 64", || {
        keep_doing(|| {
            host.ok(json!({ "type": "start", "room": code }));
            host.ok(host.order("end_round", json!({})));
        });
    });
}

fn exports(bench: &Bench) {
    let mut pupil = bench.pupil();
    bench.server.give_dailies(&mut pupil, 730);
    bench.measure("Exporting 730 dailies and 700 plays in a room", || {
        keep_doing(|| {
            assert_eq!(
                bench.server.request_as(&pupil.token, "GET", "/api/me/export", &Value::Null).status,
                200
            )
        });
    });
}

fn replays(bench: &Bench) {
    let mut player = bench.server.player("Clumsy");
    let path = bench.server.give_mistakes(&mut player, 50_000);
    let ask = || assert_eq!(bench.server.request_as(&player.token, "GET", &path, &Value::Null).status, 200);
    let before = bench.peak_memory();
    bench.measure("119 replays at once of a play with 50,000 mistakes", || {
        std::thread::scope(|scope| (0..119).for_each(|_| drop(scope.spawn(ask))));
    });
    eprintln!("Peak memory went from {before} to {} during the replays.", bench.peak_memory());
}

fn large_boards(bench: &Bench) {
    let mut player = bench.server.player("Greedy");
    bench.measure("Six boards at once of 8×8 at level 7", || {
        keep_doing(|| {
            player.heard.clear();
            for _ in 0..6 {
                player.send(json!({ "type": "start", "mode": "free", "size": "8x8", "level": 7 }));
            }
            player.hear_until(|player| {
                player.heard.iter().filter(|message| message["type"] == "ok").count() == 6
            });
        });
    });
}

/// Reads and drops all that a socket is sent, until the result is shut down.
fn discard_all(socket: Socket) -> std::net::TcpStream {
    let mut stream = socket.wire.get_ref().try_clone().unwrap();
    let handle = stream.try_clone().unwrap();
    std::thread::spawn(move || std::io::copy(&mut stream, &mut std::io::sink()));
    handle
}

fn spectators(bench: &Bench) {
    let (code, [mut host]) = bench.server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let tokens: Vec<_> = (0..2000).map(|_| bench.server.guest("Spectator")).collect();
    let watch = |token: &String| {
        let mut socket = bench.server.connect(token);
        socket.ok(json!({ "type": "join", "room": code, "spectate": true }));
        discard_all(socket)
    };
    let come_and_go = || {
        let sockets_before = bench.server.gauge("sockets");
        let crowd: Vec<_> = std::thread::scope(|scope| {
            let doors =
                tokens.chunks(250).map(|some| scope.spawn(|| some.iter().map(watch).collect::<Vec<_>>()));
            doors.collect::<Vec<_>>().into_iter().flat_map(|door| door.join().unwrap()).collect()
        });
        crowd.iter().for_each(|stream| stream.shutdown(std::net::Shutdown::Both).unwrap());
        eventually(|| bench.server.gauge("sockets") <= sockets_before);
        std::thread::sleep(Duration::from_secs(1));
    };
    let host = Bystander { request: Request::Tap, mistake: host.guess(0), socket: host };
    bench.measure_for(
        vec![host],
        "2,000 spectators join and then leave at once, for the room's own host",
        come_and_go,
    );
    bench.measure("The same crowd comes back and leaves, for everyone else", come_and_go);
}

impl Bench {
    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.server.process.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim().into()
    }
}

type Disturbance = fn(&Bench);

fn main() {
    postgres().expect("run this under .ci/with-postgres");
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("The p99 of other players in ms, quiet → disturbed (ratio)\n");
    println!("| Disturbance | For | A tap | A read | A new board |\n|---|--:|--:|--:|--:|");
    let disturbances: [(&str, Disturbance); 9] = [
        ("sign_ins", sign_ins),
        ("bans", bans),
        ("deletions", deletions),
        ("sweeps", sweeps),
        ("races", races),
        ("exports", exports),
        ("replays", replays),
        ("large_boards", large_boards),
        ("spectators", spectators),
    ];
    for (name, disturbance) in disturbances {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            disturbance(&Bench::start());
        }
    }
}
