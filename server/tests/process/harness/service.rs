//! Another program that a test runs on loopback, and that ends with the test.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use super::eventually;

/// A port from below the range that the system hands out, so that nothing takes it before it is used.
pub fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next =
        || (20_000 + (std::process::id() * 100 + TRIED.fetch_add(1, Ordering::Relaxed)) % 10_000) as u16;
    std::iter::repeat_with(next).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub struct Service(Child);

impl Service {
    /// Returns once the program listens on `port`.
    pub fn start(command: &mut Command, port: u16) -> Self {
        // Debian keeps servers in a folder that is not on an ordinary user's PATH.
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
        let child = command.env("PATH", path).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let mut service =
            Self(child.unwrap_or_else(|cause| panic!("{command:?}: {cause}; `make tools` installs it")));
        eventually!(|| {
            assert!(service.0.try_wait().unwrap().is_none(), "{command:?} stopped");
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        service
    }

    /// An nginx that works in the folder of `files`, with `http` as the contents of its block of that name.
    pub fn nginx(files: &Identity, http: &str, port: u16) -> Self {
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = folders.map(|purpose| format!("{purpose}_temp_path {purpose};")).concat();
        let whole = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{ access_log off; {folders} {http} }}"
        );
        std::fs::write(files.folder.path().join("nginx.conf"), whole).unwrap();
        let mut command = Command::new("nginx");
        Self::start(command.args(["-c", "nginx.conf", "-e", "stderr", "-p"]).arg(files.folder.path()), port)
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A self-signed certificate for 127.0.0.1 and its key, as files that any user can read.
pub struct Identity {
    pub certificate: String,
    pub key: String,
    pub folder: tempfile::TempDir,
}

impl Identity {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [certificate, key] =
            ["certificate", "key"].map(|name| folder.path().join(name).display().to_string());
        let options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
        run(Command::new("openssl").args(options.split(' ')).args(["-out", &certificate, "-keyout", &key]));
        run(Command::new("chmod").args(["-R", "a+rX"]).arg(folder.path()));
        Self { certificate, key, folder }
    }
}

/// Runs a program to its end, which must be a success.
#[track_caller]
pub fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
}
