//! A link to Postgres that a test can cut.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Default)]
struct State {
    is_cut: bool,
    /// Whether to cut once the next commit of an event has been passed on.
    is_armed: bool,
    /// The ends towards the game server.
    open: Vec<TcpStream>,
    /// All that the game server has sent.
    requests: String,
}

impl State {
    fn cut(&mut self) {
        (self.is_cut, self.is_armed) = (true, false);
        self.open.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

pub struct Relay {
    /// The database's URL, through this link.
    pub url: String,
    state: Arc<Mutex<State>>,
}

fn pass_requests(mut near: TcpStream, mut far: TcpStream, state: &Mutex<State>) {
    let (mut buffer, mut has_event) = ([0; 65_536], false);
    while let Ok(count @ 1..) = near.read(&mut buffer) {
        let text = String::from_utf8_lossy(&buffer[..count]);
        has_event = !text.contains("BEGIN") && (has_event || text.contains("INSERT INTO \"events\""));
        let mut state = state.lock().unwrap();
        state.requests.push_str(&text);
        // Cut first, so that Postgres commits and its answer cannot get through.
        if state.is_armed && has_event && text.contains("COMMIT") {
            state.cut();
        }
        drop(state);
        if far.write_all(&buffer[..count]).is_err() {
            break;
        }
    }
    drop(far.shutdown(Shutdown::Write));
}

impl Relay {
    pub fn to(database: &str) -> Self {
        let (mut url, listener) =
            (database.parse::<url::Url>().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let (postgres, state) = (url.socket_addrs(|| Some(5432)).unwrap(), Arc::<Mutex<State>>::default());
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let mut state = shared.lock().unwrap();
                if state.is_cut {
                    continue;
                }
                let far = TcpStream::connect(&postgres[..]).unwrap();
                [&near, &far].into_iter().for_each(|stream| stream.set_nodelay(true).unwrap());
                let [kept, mut to_near, mut from_far] =
                    [&near, &near, &far].map(|stream| stream.try_clone().unwrap());
                state.open.push(kept);
                let shared = Arc::clone(&shared);
                std::thread::spawn(move || pass_requests(near, far, &shared));
                std::thread::spawn(move || {
                    drop(std::io::copy(&mut from_far, &mut to_near));
                    drop(to_near.shutdown(Shutdown::Both));
                });
            }
        });
        Self { url: url.into(), state }
    }

    pub fn cut(&self) {
        self.state.lock().unwrap().cut();
    }

    pub fn cut_in_next_commit(&self) {
        self.state.lock().unwrap().is_armed = true;
    }

    /// How often the game server has sent `text`.
    pub fn count(&self, text: &str) -> usize {
        self.state.lock().unwrap().requests.matches(text).count()
    }

    pub fn is_cut(&self) -> bool {
        self.state.lock().unwrap().is_cut
    }

    pub fn mend(&self) {
        self.state.lock().unwrap().is_cut = false;
    }
}
