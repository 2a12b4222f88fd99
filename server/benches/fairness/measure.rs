//! The other players, and how long their requests take.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Relay, Scratch, Server, Socket};

pub const DISTANCE: Duration = Duration::from_millis(2);
pub const QUIET: Duration = Duration::from_secs(4);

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

pub struct Bystander {
    request: Request,
    socket: Socket,
    /// A tap that is a mistake, so that it is stored and can be made again.
    mistake: Value,
}

impl Bystander {
    /// Taps on the board that `socket` is following.
    pub fn tapping(socket: Socket) -> Self {
        Self { request: Request::Tap, mistake: socket.guess(0), socket }
    }

    fn new(server: &Server, request: Request) -> Self {
        let mut socket = server.player("Bystander");
        socket.start_free();
        Self { request, ..Self::tapping(socket) }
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

pub struct Bench {
    pub server: Server,
    pub link: Relay,
}

impl Bench {
    pub fn start() -> Self {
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

    pub fn measure(&self, disturbance: impl FnOnce()) -> Slowdowns {
        let hire =
            |request: Request| (0..request.load().0).map(move |_| Bystander::new(&self.server, request));
        self.measure_for(Request::ALL.into_iter().flat_map(hire).collect(), disturbance)
    }

    /// Runs `disturbance` with the database at its distance.
    pub fn measure_for(&self, mut bystanders: Vec<Bystander>, disturbance: impl FnOnce()) -> Slowdowns {
        self.server.database.execute("ANALYZE; CHECKPOINT");
        self.link.delay_by(DISTANCE);
        let mut quiet = self.times_during(&mut bystanders, || std::thread::sleep(QUIET));
        let disturbed = self.times_during(&mut bystanders, disturbance);
        quiet.extend(self.times_during(&mut bystanders, || std::thread::sleep(QUIET)));
        Request::ALL.map(|request| {
            Some(Slowdown { quiet: p99(&quiet, request)?, disturbed: p99(&disturbed, request)? })
        })
    }
}

/// One kind of request's p99, in milliseconds.
#[derive(Clone, Copy)]
pub struct Slowdown {
    pub quiet: f64,
    pub disturbed: f64,
}

impl Slowdown {
    pub fn ratio(self) -> f64 {
        self.disturbed / self.quiet
    }
}

/// For a tap, a read and a new board, where bystanders make them.
pub type Slowdowns = [Option<Slowdown>; 3];
