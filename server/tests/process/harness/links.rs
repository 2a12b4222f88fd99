//! Making a board's link, and calling its routes.

use serde_json::{Value, json};

use super::{Reply, Server, Socket};

/// The command that starts a link's board.
pub fn by_link(board: &str) -> Value {
    json!({ "type": "start", "mode": "shared", "board": board })
}

impl Server {
    pub fn post_board(&self, owner: &Socket, body: &Value) -> Reply {
        self.request_as(&owner.token, "POST", "/api/boards", body)
    }

    #[track_caller]
    pub fn make_board(&self, owner: &Socket, body: &Value) -> String {
        self.post_board(owner, body).ok()["board"].as_str().unwrap().into()
    }

    /// A link to the board of the play that `player` has last seen.
    #[track_caller]
    pub fn share(&self, player: &Socket) -> String {
        self.make_board(player, &json!({ "play": player.play["play"] }))
    }

    /// `route` is a method and what follows the board in the path, such as `GET /results`.
    pub fn on_board(&self, asker: &Socket, board: &str, route: &str, body: &Value) -> Reply {
        let (method, rest) = route.split_once(' ').unwrap_or((route, ""));
        self.request_as(&asker.token, method, &format!("/api/boards/{board}{rest}"), body)
    }

    /// One field of each row of a link's table.
    #[track_caller]
    pub fn column(&self, asker: &Socket, board: &str, field: &str) -> Value {
        let results = self.on_board(asker, board, "GET /results", &Value::Null).ok();
        results["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    /// A new guest who has finished a link's board.
    pub fn finisher(&self, name: &str, board: &str) -> Socket {
        let mut player = self.player(name);
        player.ok(by_link(board));
        player.finish();
        player
    }
}
