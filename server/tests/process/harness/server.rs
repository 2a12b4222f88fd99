//! A `hunchless serve` process on a database of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use super::{Scratch, Socket};

/// The binary, with none of the developer's own settings.
pub fn hunchless() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hunchless"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("HUNCHLESS_")) {
        command.env_remove(name);
    }
    command
}

pub struct Server {
    pub database: Scratch,
    pub address: String,
    admin: String,
    flags: Vec<String>,
    process: Child,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }
}

/// Returns the process and its two addresses.
fn launch(database: &Scratch, flags: &[String]) -> (Child, String, String) {
    let ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
    let mut command = hunchless();
    command.arg("serve").args(ports).args(["--database", &database.url]).args(flags);
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
    let line =
        log.by_ref().inspect(|line| eprintln!("{line}")).find(|line| line.contains("Listening on")).unwrap();
    let address = |index| {
        let port = line.split("127.0.0.1:").nth(index).unwrap().split(['.', '/']).next().unwrap();
        format!("127.0.0.1:{port}")
    };
    std::thread::spawn(move || log.for_each(|line| eprintln!("{line}")));
    (process, address(1), address(2))
}

fn send(method: &str, url: String, headers: &[(&str, &str)], body: &str) -> Reply {
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let request = Request::builder().method(method).uri(url).header("Content-Type", "application/json");
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let mut reply = if method == "GET" {
        agent.run(request.body(()).unwrap())
    } else {
        agent.run(request.body(body).unwrap())
    }
    .unwrap();
    Reply {
        status: reply.status().as_u16(),
        headers: reply.headers().clone(),
        text: reply.body_mut().read_to_string().unwrap(),
    }
}

impl Server {
    /// A server that puts no rate limit on the tests.
    pub fn start() -> Self {
        Self::with(&["--rate-limit-exempt", "127.0.0.0/8"])
    }

    pub fn with(flags: &[&str]) -> Self {
        let (database, flags) = (Scratch::new(), flags.iter().map(ToString::to_string).collect::<Vec<_>>());
        let (process, address, admin) = launch(&database, &flags);
        Self { database, address, admin, flags, process }
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Kills the process with no chance to tidy up, and starts another on the same database.
    pub fn crash_and_restart(&mut self) {
        self.kill();
        (self.process, self.address, self.admin) = launch(&self.database, &self.flags);
    }

    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        send(method, format!("http://{}{path}", self.address), headers, body)
    }

    pub fn request_as(&self, token: &str, method: &str, path: &str, body: &Value) -> Reply {
        self.request(method, path, &[("Authorization", &format!("Bearer {token}"))], &body.to_string())
    }

    /// The token of a new guest.
    pub fn guest(&self, name: &str) -> String {
        let reply = self.request("POST", "/api/auth/guest", &[], &json!({ "name": name }).to_string());
        reply.json()["token"].as_str().unwrap_or_else(|| panic!("{}", reply.text)).into()
    }

    pub fn connect(&self, token: &str) -> Socket {
        Socket::open(&self.address, token)
    }

    /// The socket of a new guest.
    pub fn player(&self, name: &str) -> Socket {
        self.connect(&self.guest(name))
    }

    /// A room that `host` has opened but not yet joined.
    pub fn open_room(&self, host: &Socket, mode: &str, seats: usize) -> String {
        let setup = json!({ "game": "deduction", "mode": mode, "seats": seats });
        self.request_as(&host.token, "POST", "/api/rooms", &setup).json()["code"].as_str().unwrap().into()
    }

    /// A room of 8 seats, and `N` players who have joined it. The first is the host.
    pub fn room_of<const N: usize>(&self, mode: &str) -> (String, [Socket; N]) {
        let mut players = std::array::from_fn(|seat| self.player(&format!("Player {seat}")));
        let code = self.open_room(&players[0], mode, 8);
        for player in &mut players {
            player.ok(json!({ "type": "join", "room": code }));
        }
        (code, players)
    }

    pub fn gauge(&self, name: &str) -> u64 {
        let metrics = send("GET", format!("http://{}/metrics", self.admin), &[], "").text;
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&format!("hunchless_{name} ")))
            .unwrap()
            .parse()
            .unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
