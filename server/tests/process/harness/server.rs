//! A `hunchless serve` process on a database of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use super::{Scratch, Socket, eventually, run, wait_until};

/// The binary, with none of the developer's own settings.
pub fn hunchless() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hunchless"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("HUNCHLESS_")) {
        command.env_remove(name);
    }
    command
}

/// What the binary says when it refuses to run with these arguments.
#[track_caller]
pub fn refused_start(arguments: &[&str]) -> String {
    let ports = ["HUNCHLESS_LISTEN", "HUNCHLESS_ADMIN_LISTEN"].map(|name| (name, "127.0.0.1:0"));
    let mut command = hunchless();
    let mut process =
        command.envs(ports).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut printed = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let has_started = printed.any(|line| line.contains("is ready"));
    if has_started {
        process.kill().unwrap();
    }
    let output = process.wait_with_output().unwrap();
    assert!(!has_started, "the server started");
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// Runs `hunchless copy`, which must succeed, and returns what it said.
#[track_caller]
pub fn copy(from: &Scratch, to: &Scratch) -> String {
    let output = hunchless().args(["copy", "--from", &from.url, "--to", &to.url]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn in_new_york(time: &str) -> jiff::Timestamp {
    time.parse::<jiff::civil::DateTime>().unwrap().in_tz("America/New_York").unwrap().timestamp()
}

/// The setting that puts a server's clock at a time in New York.
pub fn clock_at(time: &str) -> String {
    let wanted = in_new_york(time);
    format!("HUNCHLESS_TEST_CLOCK_SHIFT={}", wanted.duration_since(jiff::Timestamp::now()).as_millis())
}

pub struct Server {
    pub database: Arc<Scratch>,
    pub address: String,
    pub admin: String,
    /// For the next start. An item such as `NAME=value` sets a variable of the environment.
    pub flags: Vec<String>,
    pub process: Child,
    /// All that it has written to standard error.
    pub log: Arc<Mutex<String>>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    /// The status of a refusal, and its most specific cause.
    pub fn cause(&self) -> (u16, String) {
        let body = self.json();
        (self.status, body["reason"].as_str().or(body["code"].as_str()).unwrap_or_default().into())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {}", self.text))
    }
}

/// Returns the process and its two addresses.
fn launch(database: &Scratch, flags: &[String], kept: &Arc<Mutex<String>>) -> (Child, String, String) {
    let is_variable = |flag: &&String| flag.starts_with(char::is_uppercase) && flag.contains('=');
    let mut command = hunchless();
    command.envs(["LISTEN", "ADMIN_LISTEN"].map(|name| (format!("HUNCHLESS_{name}"), "127.0.0.1:0")));
    command
        .env("HUNCHLESS_DATABASE", &database.url)
        .envs(flags.iter().filter(is_variable).filter_map(|flag| flag.split_once('=')));
    command.arg("serve").args(flags.iter().filter(|flag| !is_variable(flag)));
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let kept = Arc::clone(kept);
    let lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut log = lines.inspect(move |line| {
        eprintln!("{line}");
        kept.lock().unwrap().push_str(&format!("{line}\n"));
    });
    let line = log.find(|line| line.contains("Listening on")).unwrap();
    let address = |index| {
        let port = line.split("127.0.0.1:").nth(index).unwrap().split(['.', '/']).next().unwrap();
        format!("127.0.0.1:{port}")
    };
    std::thread::spawn(move || log.for_each(drop));
    (process, address(1), address(2))
}

pub fn send(method: &str, url: String, headers: &[(&str, &str)], body: &str) -> Reply {
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let request = Request::builder().method(method).uri(url).header("Content-Type", "application/json");
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let mut reply = if matches!(method, "GET" | "HEAD" | "DELETE") {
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
        Self::on(Scratch::new().into(), flags)
    }

    pub fn on(database: Arc<Scratch>, flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect::<Vec<_>>();
        let log = Arc::default();
        let (process, address, admin) = launch(&database, &flags, &log);
        Self { database, address, admin, flags, process, log }
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Stops the process as an operator would.
    pub fn stop(&mut self) {
        self.signal("TERM");
        assert!(self.exit().success());
    }

    /// Kills the process with no chance to tidy up, and starts another on the same database.
    pub fn crash_and_restart(&mut self) {
        self.kill();
        (self.process, self.address, self.admin) = launch(&self.database, &self.flags, &self.log);
    }

    /// Restarts with the clock at a time in New York, such as `2027-02-10T12:00`.
    pub fn restart_at(&mut self, time: &str) {
        self.flags.push(clock_at(time));
        self.crash_and_restart();
    }

    /// Restarts at a later time, as if the server had been running until then.
    pub fn age_to(&mut self, time: &str) {
        self.stop();
        self.start_aged_to(time);
    }

    /// The same for a server that has been stopped.
    pub fn start_aged_to(&mut self, time: &str) {
        let then = in_new_york(time).as_millisecond();
        let mark = json!({ "latest": then, "trusted": then, "leap": null });
        self.database.execute(&format!("UPDATE settings SET value = '{mark}' WHERE name = 'clock'"));
        self.restart_at(time);
    }

    /// Runs `hunchless switch`, and waits until the server has read it.
    pub fn switch(&self, arguments: &[&str]) {
        let before = self.request("GET", "/api/status", &[], "").text;
        let clock = self
            .flags
            .iter()
            .filter_map(|flag| flag.split_once('='))
            .filter(|(name, _)| name.ends_with("SHIFT"));
        let status = hunchless()
            .envs(clock)
            .arg("switch")
            .args(arguments)
            .args(["--database", &self.database.url])
            .status();
        assert!(status.unwrap().success());
        eventually!(|| self.request("GET", "/api/status", &[], "").text != before);
    }

    /// Waits for the process to end by itself.
    pub fn exit(&mut self) -> ExitStatus {
        eventually!(|| self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap()
    }

    pub fn signal(&self, name: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]));
    }

    /// Returns once every thread has stopped. They run on for a while after the signal has been sent.
    pub fn freeze(&self) {
        self.signal("STOP");
        waitid(WaitId::Pid(Pid::from_child(&self.process)), WaitIdOptions::STOPPED).unwrap();
    }

    /// A request to the admin listener, with the token that the server showed at its first start or was given.
    pub fn operate(&self, method: &str, path: &str, body: &Value) -> Reply {
        let shown = self.log.lock().unwrap().split_once("token is ").map(|(_, rest)| rest[..32].to_owned());
        let given = self.flags.iter().skip_while(|flag| *flag != "--operator-token").nth(1).cloned();
        let bearer = format!("Bearer {}", given.or(shown).unwrap());
        send(method, format!("http://{}{path}", self.admin), &[("Authorization", &bearer)], &body.to_string())
    }

    /// What the console shows of a lone server.
    pub fn node_report(&self) -> Value {
        self.operate("GET", "/api/overview", &Value::Null).ok()["nodes"][0].take()
    }

    /// How often `text` is in the log, over every start.
    pub fn logged(&self, text: &str) -> usize {
        self.log.lock().unwrap().matches(text).count()
    }

    #[track_caller]
    pub fn await_log(&self, text: &str, count: usize) {
        wait_until(text, || self.logged(text) >= count);
    }

    /// Waits until the log, the console and the metrics all report damage, and returns the report.
    #[track_caller]
    pub fn await_damage(&self) -> String {
        eventually!(|| self.node_report()["damage"].as_str().is_some_and(|damage| damage.contains("backup")));
        let damage = self.node_report()["damage"].as_str().unwrap().to_owned();
        self.await_log(&damage, 1);
        assert_eq!(self.gauge("database_damaged"), 1);
        damage
    }

    pub fn status_of(&self, path: &str) -> u16 {
        self.request("GET", path, &[], "").status
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.request("POST", path, &[], &body.to_string())
    }

    /// The reply to a request that must succeed.
    #[track_caller]
    pub fn get(&self, token: &str, path: &str) -> Value {
        self.request_as(token, "GET", path, &Value::Null).ok()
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
        Socket {
            insists: self.flags.iter().any(|flag| flag == "--nats-url"),
            ..Socket::open(&self.address, token)
        }
    }

    /// The socket of a new guest.
    pub fn player(&self, name: &str) -> Socket {
        self.connect(&self.guest(name))
    }

    /// A new socket of `player`, which has joined their room.
    pub fn rejoin(&self, player: &Socket) -> Socket {
        let mut back = self.connect(&player.token);
        back.ok(json!({ "type": "join", "room": player.room["room"] }));
        back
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

    pub fn metrics(&self) -> String {
        send("GET", format!("http://{}/metrics", self.admin), &[], "").text
    }

    pub fn gauge(&self, name: &str) -> u64 {
        self.metrics()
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
