//! Reading the admin API, and reporting to it.

use serde_json::{Value, json};

use super::{Reply, Server, Socket};

/// One field of each item of a list.
pub fn pluck(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(&format!("/{field}")).unwrap().clone()).collect()
}

impl Server {
    #[track_caller]
    pub fn admin_get(&self, path: &str) -> Value {
        self.operate("GET", path, &Value::Null).ok()
    }

    /// Whether the action changed anything. `route` is a method and a path.
    #[track_caller]
    pub fn act(&self, route: &str, body: &Value) -> bool {
        let (method, path) = route.split_once(' ').unwrap();
        self.operate(method, path, body).ok()["changed"].as_bool().unwrap()
    }

    pub fn id_of(&self, player: &Socket) -> String {
        self.get(&player.token, "/api/me")["player"]["id"].as_str().unwrap().into()
    }

    pub fn set_banned(&self, id: &str, banned: bool) -> bool {
        self.act(&format!("PUT /api/players/{id}/ban"), &json!({ "banned": banned }))
    }

    pub fn report(&self, reporter: &Socket, body: &Value) -> Reply {
        self.request_as(&reporter.token, "POST", "/api/reports", body)
    }

    /// Latest first.
    pub fn open_reports(&self) -> Value {
        self.admin_get("/api/reports")["reports"].clone()
    }
}

impl Socket {
    /// Says a line in the room, and returns its number.
    #[track_caller]
    pub fn say(&mut self, text: &str) -> Value {
        let is_it = |frame: &Value| frame["type"] == "said" && frame["text"] == text;
        self.ok(self.order("say", json!({ "text": text })));
        self.hear_until(|speaker| speaker.heard.iter().any(is_it));
        self.heard.iter().rfind(|frame| is_it(frame)).unwrap()["number"].clone()
    }
}
