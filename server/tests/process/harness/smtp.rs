//! A real mail server, and signing in through it.

use std::process::Command;

use serde_json::{Value, json};

use super::{Reply, Server, Service, eventually, free_port};

pub struct Smtp {
    pub port: u16,
    _service: Service,
    folder: tempfile::TempDir,
}

impl Smtp {
    pub fn start(flags: &[&str]) -> Self {
        let (port, folder) = (free_port(), tempfile::tempdir().unwrap());
        let mut command = Command::new("aiosmtpd");
        command.args(flags).args([
            "-n",
            "-l",
            &format!("127.0.0.1:{port}"),
            "-c",
            "aiosmtpd.handlers.Mailbox",
        ]);
        Self { port, _service: Service::start(command.arg(folder.path().join("mail")), port), folder }
    }

    /// A mail server, and a game server that uses it.
    pub fn with_server(flags: &[&str]) -> (Self, Server) {
        let smtp = Self::start(&[]);
        let server =
            Server::with(&[flags, &["--smtp-url", &format!("smtp://127.0.0.1:{}", smtp.port)]].concat());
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
        eventually(|| {
            mails = self.collect();
            !mails.is_empty()
        });
        assert_eq!(mails.len(), 1);
        mails.remove(0)
    }

    pub fn code_for(&self, server: &Server, email: &str) -> String {
        server.post("/api/auth/request", &json!({ "email": email })).ok();
        self.mail().split_once("Subject: ").unwrap().1[..6].into()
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
