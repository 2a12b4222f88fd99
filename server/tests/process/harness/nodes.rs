//! Several servers on one Postgres and one NATS, each with a link to the database that can be cut.

use std::process::Command;
use std::sync::Arc;

use super::{Relay, Scratch, Server, Service, free_port, postgres};

pub struct Nodes {
    pub servers: Vec<Server>,
    pub links: Vec<Relay>,
    pub database: Arc<Scratch>,
    nats: Option<Service>,
    nats_port: u16,
}

impl Nodes {
    /// This needs Postgres.
    pub fn start(count: usize, flags: &[&str]) -> Self {
        postgres();
        let database = Arc::new(Scratch::new());
        let mut nodes =
            Self { servers: Vec::new(), links: Vec::new(), database, nats: None, nats_port: free_port() };
        nodes.start_nats();
        (0..count).for_each(|_| nodes.add(flags));
        nodes
    }

    pub fn add(&mut self, flags: &[&str]) {
        let nats = format!("nats://game:p%40ss@127.0.0.1:{}", self.nats_port);
        let link = Relay::to(&format!("{}&application_name=node{}", self.database.url, self.servers.len()));
        let own = ["--database", &link.url, "--nats-url", &nats, "--operator-token", "sixteen characters"];
        self.servers.push(Server::on(Arc::clone(&self.database), &[&own, flags].concat()));
        self.links.push(link);
    }

    pub fn stop_nats(&mut self) {
        self.nats = None;
    }

    pub fn start_nats(&mut self) {
        let flags =
            ["-a", "127.0.0.1", "-p", &self.nats_port.to_string(), "--user", "game", "--pass", "p@ss"];
        self.nats = Some(Service::start(Command::new("nats-server").args(flags), self.nats_port));
    }

    /// Which server the database has as a room's owner.
    pub fn owner(&self, room: &str) -> Option<usize> {
        self.servers.iter().position(|server| {
            let id =
                server.log.lock().unwrap().rsplit_once("node=").unwrap().1.lines().next().unwrap().to_owned();
            self.database.count(&format!("rooms WHERE code = '{room}' AND owner = '{id}'")) == 1
        })
    }
}
