//! One websocket, with every message it has had and the play that they add up to.

use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};

use hunchless_engine::solver::Budget;
use hunchless_engine::{ClueId, Constraint, Grid, Known, Position};
use serde_json::{Value, from_value, json};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{TIMEOUT, eventually};

pub struct Socket {
    pub token: String,
    pub wire: WebSocket<TcpStream>,
    pub heard: Vec<Value>,
    /// The latest snapshot of a play, with the events since folded in.
    pub play: Value,
    /// The latest snapshot of a room.
    pub room: Value,
    pub pulse: Value,
    /// Whether `ok` and `refused` send a command again while it is `unavailable`, as between nodes it may be.
    pub insists: bool,
}

impl Socket {
    pub fn open(address: &str, token: &str) -> Self {
        let wire = Self::upgrade(address, &[("Authorization", &format!("Bearer {token}"))]).unwrap();
        Self {
            token: token.into(),
            wire,
            heard: Vec::new(),
            play: Value::Null,
            room: Value::Null,
            pulse: Value::Null,
            insists: false,
        }
    }

    /// The connection, or the status that refused it.
    pub fn upgrade(address: &str, headers: &[(&str, &str)]) -> Result<WebSocket<TcpStream>, u16> {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.set_nodelay(true).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{address}/api/ws").parse().unwrap());
        let request =
            headers.iter().fold(request, |request, (name, value)| request.with_header(*name, *value));
        match tungstenite::client(request, stream) {
            Ok((wire, _)) => Ok(wire),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    /// Sends a command, with a new id unless it has one, and returns it as sent.
    pub fn send(&mut self, mut command: Value) -> Value {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        if command.get("id").is_none() {
            command["id"] = format!("c{}", NEXT.fetch_add(1, Ordering::Relaxed)).into();
        }
        self.wire.send(command.to_string().into()).unwrap();
        command
    }

    /// The next message. Events must follow the snapshot with no gap and no repeat.
    pub fn hear(&mut self) -> Value {
        self.try_hear().unwrap()
    }

    /// The next message, or how the connection ended.
    pub fn try_hear(&mut self) -> Result<Value, String> {
        let message: Value = loop {
            match self.wire.read().map_err(|cause| cause.to_string())? {
                Message::Text(text) => break serde_json::from_str(&text).unwrap(),
                Message::Close(frame) => return Err(format!("closed: {frame:?}")),
                _ => {}
            }
        };
        match message["type"].as_str().unwrap() {
            "play" => self.play = message.clone(),
            "room" => self.room = message.clone(),
            "pulse" => self.pulse = message.clone(),
            kind if message["seq"].is_number() && message["play"] == self.play["play"] => {
                self.fold(kind, &message)
            }
            _ => {}
        }
        self.heard.push(message.clone());
        Ok(message)
    }

    fn fold(&mut self, kind: &str, event: &Value) {
        assert_eq!(event["seq"], self.seq() + 1, "{event}");
        self.play["seq"] = event["seq"].clone();
        let mut fields = event.as_object().unwrap().clone();
        fields.retain(|key, _| !["type", "play", "seq", "ends_hint"].contains(&key.as_str()));
        match kind {
            "revealed" => self.play["revealed"].as_array_mut().unwrap().push(fields.into()),
            "mistake" => self.play["mistakes"] = (self.play["mistakes"].as_u64().unwrap() + 1).into(),
            "guessed" => {
                let hint = fields.remove("hint").filter(|hint| !hint.is_null());
                self.play["hints"].as_array_mut().unwrap().extend(hint);
                self.play["guesses"].as_array_mut().unwrap().push(fields.into());
            }
            "shared" => {
                let squares = self.play["revealed"].as_array_mut().unwrap();
                let square = squares.iter_mut().find(|square| square["cell"] == event["cell"]).unwrap();
                (square["clue"], square["shared_by"]) = (event["clue"].clone(), event["seat"].clone());
            }
            "finished" => self.play["outcome"] = fields.into(),
            _ => {}
        }
    }

    pub fn hear_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.hear();
        }
    }

    pub fn answer_to(&mut self, command: &Value) -> Value {
        loop {
            let message = self.hear();
            if message["id"] == command["id"] {
                return message;
            }
        }
    }

    pub fn ask(&mut self, command: Value) -> Value {
        let sent = self.send(command);
        self.answer_to(&sent)
    }

    /// Sends a command again until its answer is final.
    pub fn insist(&mut self, command: Value) -> Value {
        let command = self.send(command);
        let mut answer = self.answer_to(&command);
        eventually!(|| {
            if answer["retry_after_ms"].is_number() {
                answer = self.ask(command.clone());
            }
            answer["retry_after_ms"].is_null()
        });
        answer
    }

    #[track_caller]
    pub fn ok(&mut self, command: Value) -> Value {
        let answer = if self.insists { self.insist(command) } else { self.ask(command) };
        assert_eq!(answer["type"], "ok", "{answer}");
        answer
    }

    #[track_caller]
    pub fn refused(&mut self, command: Value, code: &str) -> Value {
        let answer = if self.insists { self.insist(command) } else { self.ask(command) };
        assert_eq!(answer["code"], code, "{answer}");
        answer
    }

    /// Hears all that the server has sent so far.
    pub fn catch_up(&mut self) {
        self.ok(json!({ "type": "ping" }));
    }

    /// Reads on to the server's close frame, and returns its code and reason.
    pub fn closed(&mut self) -> (u16, String) {
        loop {
            if let Message::Close(Some(frame)) = self.wire.read().unwrap() {
                return (frame.code.into(), frame.reason.to_string());
            }
        }
    }

    pub fn seq(&self) -> u64 {
        self.play["seq"].as_u64().unwrap()
    }

    /// What every viewer of a play should agree on.
    pub fn view(&self) -> Value {
        ["play", "seq", "revealed", "mistakes", "outcome"].map(|key| self.play[key].clone()).into()
    }

    /// The hidden squares, each with its state if the visible clues force one.
    pub fn hidden(&self) -> Vec<(usize, Option<i64>)> {
        let grid: Grid = from_value(self.play.clone()).unwrap();
        let squares = self.play["revealed"].as_array().unwrap();
        let pair = |square: &Value| {
            (from_value(square["cell"].clone()).unwrap(), from_value(square["state"].clone()).unwrap())
        };
        let known: Known = squares.iter().map(pair).collect();
        let clues =
            squares.iter().map(|square| &square["clue"]).chain(self.play["opening"].as_array().unwrap());
        let constraints =
            clues.filter_map(|clue| from_value::<Vec<Constraint>>(clue["constraints"].clone()).ok());
        let constraints: Vec<Constraint> = constraints.flatten().collect();
        let forced = Position::new(grid, known, [(ClueId::Opening(0), &constraints[..])])
            .forced(Budget::FILE)
            .unwrap();
        (grid.all() - known.cells())
            .into_iter()
            .map(|cell| (cell.index(), forced.state(cell).map(i64::from)))
            .collect()
    }

    pub fn tap(&self, cell: usize, state: i64) -> Value {
        json!({ "type": "tap", "play": self.play["play"], "cell": cell, "state": state })
    }

    /// A command to the room that this socket has joined.
    pub fn order(&self, order: &str, mut fields: Value) -> Value {
        (fields["type"], fields["do"], fields["room"]) =
            ("room".into(), order.into(), self.room["room"].clone());
        fields
    }

    pub fn forced_tap(&self) -> Value {
        self.hidden().into_iter().find_map(|(cell, state)| Some(self.tap(cell, state?))).unwrap()
    }

    pub fn guess(&self, state: i64) -> Value {
        self.tap(self.hidden().into_iter().find(|(_, state)| state.is_none()).unwrap().0, state)
    }

    pub fn tap_forced(&mut self) {
        self.ok(self.forced_tap());
    }

    pub fn finish(&mut self) {
        while self.play["outcome"].is_null() {
            self.tap_forced();
        }
    }

    pub fn start_free(&mut self) {
        self.ok(json!({ "type": "start", "mode": "free" }));
    }

    pub fn resume(&mut self, play: &Value) {
        self.ok(json!({ "type": "resume", "play": play["play"] }));
    }
}
