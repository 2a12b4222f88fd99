//! A real mail server, and signing in through it.

use super::Scratch;
use std::process::Command;

use serde_json::{Value, json};

use super::{Reply, Server, Service, eventually, free_port};

pub struct Smtp {
    pub port: u16,
    _service: Service,
    folder: tempfile::TempDir,
}

/// What a mail holds, and whom it is for.
pub struct Codes {
    pub to: String,
    pub short: String,
    pub long: String,
}

impl Codes {
    pub fn of(mail: &str) -> Self {
        let header = |name: &str| mail.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        let is_long = |line: &&str| line.split('-').map(str::len).eq([4, 4, 4]);
        let long = mail.lines().map(str::trim).find(is_long).unwrap();
        Self { to: header("X-RcptTo: ").into(), short: header("Subject: ")[..6].into(), long: long.into() }
    }
}

impl Smtp {
    /// `flags` are aiosmtpd's, and `options` those of `provider.py`.
    pub fn start(flags: &[&str], options: &[&str]) -> Self {
        let port = free_port();
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("aiosmtpd");
        command.env("PYTHONPATH", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/process/harness"));
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command.args(flags).args(["-n", "-l", &format!("127.0.0.1:{port}"), "-c", "provider.Provider"]);
        command.arg(folder.path().join("mail")).args(options);
        Self { port, _service: Service::start(&mut command, port), folder }
    }

    /// A game server that uses this mail server.
    pub fn server(&self, flags: &[&str]) -> Server {
        self.server_on(Scratch::new(), flags)
    }

    pub fn server_on(&self, database: Scratch, flags: &[&str]) -> Server {
        let url = format!("smtp://127.0.0.1:{}", self.port);
        Server::on(database.into(), &[flags, &["--smtp-url", &url]].concat())
    }

    /// A mail server, and a game server that uses it.
    pub fn with_server(flags: &[&str]) -> (Self, Server) {
        let smtp = Self::start(&[], &[]);
        let server = smtp.server(flags);
        (smtp, server)
    }

    /// The mails that have come since the last look.
    pub fn collect(&self) -> Vec<String> {
        let take = |entry: std::io::Result<std::fs::DirEntry>| {
            let path = entry.unwrap().path();
            let mail = std::fs::read_to_string(&path).unwrap();
            std::fs::remove_file(path).map(|()| mail).unwrap()
        };
        std::fs::read_dir(self.folder.path().join("mail/new")).unwrap().map(take).collect()
    }

    /// Waits for one mail, which must be the only one.
    pub fn mail(&self) -> String {
        let mut mails = Vec::new();
        eventually!(|| {
            mails = self.collect();
            !mails.is_empty()
        });
        assert_eq!(mails.len(), 1);
        mails.remove(0)
    }

    /// Waits for so many mails, and no more.
    pub fn codes(&self, count: usize) -> Vec<Codes> {
        let mut mails = Vec::new();
        eventually!(|| {
            mails.extend(self.collect());
            mails.len() >= count
        });
        assert_eq!(mails.len(), count);
        mails.iter().map(|mail| Codes::of(mail)).collect()
    }

    pub fn code_for(&self, server: &Server, email: &str) -> String {
        server.post("/api/auth/request", &json!({ "email": email })).ok();
        Codes::of(&self.mail()).short
    }

    /// Sends a fresh code, beside the session of `token` if that is one.
    pub fn verify(&self, server: &Server, token: &str, email: &str) -> Reply {
        let body: Value = json!({ "email": email, "code": self.code_for(server, email) });
        server.request_as(token, "POST", "/api/auth/verify", &body)
    }

    /// The token of a new session.
    pub fn sign_in(&self, server: &Server, token: &str, email: &str) -> String {
        self.verify(server, token, email).ok()["token"].as_str().unwrap().into()
    }
}
