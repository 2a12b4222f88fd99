//! A link to Postgres that a test can watch, slow down and break. It reads the wire protocol, so it takes no TLS.

use std::io::{BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// What happens to the next transaction that stores an event.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    /// Its commit gets through, and the whole link is cut before the answer can.
    CutInCommit,
    /// From its commit on, its connection carries nothing either way, and stays open.
    SilenceAtCommit,
    /// The same, from the last bytes of its insert on.
    SilenceInInsert,
}

/// One request that the game server has waited for the answer to.
#[derive(Clone)]
pub struct RoundTrip {
    pub connection: usize,
    /// The statement, and whatever of its parameters is text.
    pub text: String,
}

#[derive(Default)]
struct State {
    is_cut: bool,
    fault: Option<Fault>,
    delay: Duration,
    paused_until: Option<Instant>,
    /// The text of the request that is to be held back.
    hold_at: Option<String>,
    is_holding: bool,
    /// The ends towards the game server.
    near_ends: Vec<TcpStream>,
    /// The ends towards Postgres of connections that have been silenced, which must stay open.
    silenced: Vec<TcpStream>,
    round_trips: Vec<RoundTrip>,
}

impl State {
    fn cut(&mut self) {
        self.is_cut = true;
        self.near_ends.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

pub struct Relay {
    /// The database's URL, through this link.
    pub url: String,
    state: Arc<Mutex<State>>,
}

/// Reads messages up to one that Postgres will answer.
fn read_request(near: &mut impl Read) -> std::io::Result<Vec<u8>> {
    let mut request = Vec::new();
    loop {
        let start = request.len();
        request.resize(start + 5, 0);
        near.read_exact(&mut request[start..])?;
        // Only the messages that open a connection have no type, and they begin with their length.
        let kind = request[start];
        let length_at = start + usize::from(kind != 0);
        let length = u32::from_be_bytes(request[length_at..length_at + 4].try_into().unwrap());
        request.resize(length_at + length as usize, 0);
        near.read_exact(&mut request[start + 5..])?;
        if !b"PBDEC".contains(&kind) {
            return Ok(request);
        }
    }
}

struct Connection {
    number: usize,
    near: TcpStream,
    far: TcpStream,
    is_silenced: AtomicBool,
}

impl Connection {
    fn pass_requests(&self, state: &Mutex<State>) {
        let mut near = BufReader::new(&self.near);
        let mut has_event = false;
        while let Ok(mut request) = read_request(&mut near) {
            let text = String::from_utf8_lossy(&request).into_owned();
            let is_insert = text.contains("INSERT INTO \"events\"") && !text.contains("probe");
            has_event = is_insert || has_event && !text.contains("BEGIN");
            let is_commit = has_event && text.contains("COMMIT");
            let mut state = state.lock().unwrap();
            if state.hold_at.take_if(|held| text.contains(&**held)).is_some() {
                state.is_holding = true;
                drop(state);
                drop(std::io::copy(&mut near, &mut std::io::sink()));
                break;
            }
            if matches!(request[0], b'Q' | b'P' | b'B') {
                state.round_trips.push(RoundTrip { connection: self.number, text });
            }
            let is_due =
                |fault: &mut Fault| if *fault == Fault::SilenceInInsert { is_insert } else { is_commit };
            match state.fault.take_if(is_due) {
                None => {}
                Some(Fault::CutInCommit) => state.cut(),
                Some(silence) => {
                    self.is_silenced.store(true, Ordering::Relaxed);
                    request.truncate(if silence == Fault::SilenceInInsert { request.len() - 3 } else { 0 });
                    (&self.far).write_all(&request).unwrap();
                    return state.silenced.push(self.far.try_clone().unwrap());
                }
            }
            let pause = state.paused_until.map(|end| end.saturating_duration_since(Instant::now()));
            let delay = state.delay + pause.unwrap_or_default();
            drop(state);
            std::thread::sleep(delay);
            if (&self.far).write_all(&request).is_err() {
                break;
            }
        }
        drop(self.far.shutdown(Shutdown::Write));
    }

    fn pass_answers(&self) {
        let mut buffer = [0; 65_536];
        while let Ok(count @ 1..) = (&self.far).read(&mut buffer) {
            if !self.is_silenced.load(Ordering::Relaxed) && (&self.near).write_all(&buffer[..count]).is_err()
            {
                break;
            }
        }
        if !self.is_silenced.load(Ordering::Relaxed) {
            drop(self.near.shutdown(Shutdown::Both));
        }
    }
}

impl Relay {
    pub fn to(database: &str) -> Self {
        let mut url = database.parse::<url::Url>().unwrap();
        let postgres = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for (number, near) in listener.incoming().map(Result::unwrap).enumerate() {
                let mut state = shared.lock().unwrap();
                if state.is_cut {
                    continue;
                }
                let far = TcpStream::connect(&postgres[..]).unwrap();
                [&near, &far].into_iter().for_each(|stream| stream.set_nodelay(true).unwrap());
                state.near_ends.push(near.try_clone().unwrap());
                let connection = Connection { number, near, far, is_silenced: AtomicBool::new(false) };
                let shared = Arc::clone(&shared);
                std::thread::spawn(move || {
                    std::thread::scope(|scope| {
                        scope.spawn(|| connection.pass_answers());
                        connection.pass_requests(&shared);
                    });
                });
            }
        });
        Self { url: format!("{url}&sslmode=disable"), state }
    }

    pub fn cut(&self) {
        self.state.lock().unwrap().cut();
    }

    pub fn is_cut(&self) -> bool {
        self.state.lock().unwrap().is_cut
    }

    pub fn mend(&self) {
        self.state.lock().unwrap().is_cut = false;
    }

    pub fn cut_in_next_commit(&self) {
        self.state.lock().unwrap().fault = Some(Fault::CutInCommit);
    }

    pub fn silence_at_next_commit(&self) {
        self.state.lock().unwrap().fault = Some(Fault::SilenceAtCommit);
    }

    pub fn silence_in_next_insert(&self) {
        self.state.lock().unwrap().fault = Some(Fault::SilenceInInsert);
    }

    pub fn has_silenced(&self) -> bool {
        !self.state.lock().unwrap().silenced.is_empty()
    }

    /// The next request that has `text` in it gets no further, and its connection stays open until its client goes.
    pub fn hold_at(&self, text: &str) {
        self.state.lock().unwrap().hold_at = Some(text.into());
    }

    pub fn is_holding(&self) -> bool {
        self.state.lock().unwrap().is_holding
    }

    /// Makes every round trip take this much longer.
    #[allow(dead_code, reason = "a benchmark shares this file")]
    pub fn delay_by(&self, delay: Duration) {
        self.state.lock().unwrap().delay = delay;
    }

    /// Holds every request back until `length` from now.
    pub fn pause_for(&self, length: Duration) {
        self.state.lock().unwrap().paused_until = Some(Instant::now() + length);
    }

    /// Those since the last call.
    pub fn take_round_trips(&self) -> Vec<RoundTrip> {
        std::mem::take(&mut self.state.lock().unwrap().round_trips)
    }

    /// How often the game server has sent `text`.
    pub fn count(&self, text: &str) -> usize {
        self.state.lock().unwrap().round_trips.iter().map(|trip| trip.text.matches(text).count()).sum()
    }
}
